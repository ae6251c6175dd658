package memory

import (
	"context"

	"evenkeel/models/account"
	"evenkeel/models/store"
)

const (
	MaxFacts     = 500
	MaxDecisions = 200
)

type Recollection struct {
	Entity *Entity `json:"entity"` // nil when nothing matches
	Match  Match   `json:"match"`
	Facts  []Fact  `json:"facts"`
}

// RecallEntity returns an entity and its newest facts. Overrides are left out,
// because what it returns goes to other services.
func (g Graph) RecallEntity(ctx context.Context, member account.Account, reference string) (Recollection, error) {
	check := Check{}
	check.Given("name_or_alias", reference, "Give a name, an alias or an id.")
	check.Name("name_or_alias", reference)
	if err := check.Err(); err != nil {
		return Recollection{}, err
	}
	scene := g.View(ctx, member)
	id, match, err := resolve(scene, reference)
	if id == 0 || err != nil {
		return Recollection{Match: NoMatch, Facts: []Fact{}}, err
	}
	entity, err := Load(scene, id)
	if err != nil {
		return Recollection{}, err
	}
	facts, err := Facts(scene, store.FactFilter{About: id, Except: &store.FactPrefix{Predicate: string(Tagged), Prefix: OverrideTag}, Limit: MaxFacts})
	return Recollection{&entity, match, facts}, err
}

// Decided is a decision in brief.
type Decided struct {
	ID         int64    `json:"id"`
	Name       string   `json:"name"`
	DecidedOn  string   `json:"decided_on"`
	DecidedBy  string   `json:"decided_by"`
	Source     string   `json:"source"`
	Confidence *float64 `json:"confidence"`
	Supersedes *int64   `json:"supersedes"`
}

func DecidedOf(row store.Decision) Decided {
	return Decided{row.ID, row.Name, row.DecidedOn, row.DecidedBy, row.Source, row.Confidence, row.SupersedesID}
}

// RecallDecisions returns the newest first. An empty project or date is no condition.
func (g Graph) RecallDecisions(ctx context.Context, member account.Account, project, since string) ([]Decided, error) {
	check := Check{}
	check.Name("project", project)
	check.Date("since", since)
	if err := check.Err(); err != nil {
		return nil, err
	}
	scene := g.View(ctx, member)
	projectID, _, err := Find(scene, project, Project)
	if err != nil || project != "" && projectID == 0 {
		return []Decided{}, err
	}
	rows, err := scene.Data.Decisions(store.DecisionFilter{ProjectID: projectID, Since: since, Limit: MaxDecisions})
	decided := make([]Decided, len(rows))
	for i, row := range rows {
		decided[i] = DecidedOf(row)
	}
	return decided, err
}
