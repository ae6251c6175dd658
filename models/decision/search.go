package decision

import (
	"context"
	"slices"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/memory"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// Status is a way to filter the log.
type Status string

const (
	Standing   Status = "standing"
	Due        Status = "due"
	Reviewed   Status = "reviewed"
	Superseded Status = "superseded"
)

var Statuses = []Status{Standing, Due, Reviewed, Superseded}

// Filter narrows the log. A zero field is no condition.
type Filter struct {
	Query   string
	Project string
	Status  Status
	Skip    int
}

const perPage = 30

type Listing struct {
	Decisions []Decision // one page, newest first
	Found     int
	// Next is the Skip of the next page, or zero if this is the last.
	Next int
	// The rest describe the whole log.
	Total    int
	Due      []Decision
	Projects []string
}

// Search runs in Go, because the two databases don't fold case alike beyond ASCII.
func (l Log) Search(ctx context.Context, member account.Account, filter Filter) (Listing, error) {
	all, err := l.All(ctx, member)
	listing := Listing{Total: len(all)}
	wanted := strings.Fields(memory.Fold(filter.Query))
	var found []Decision
	for _, d := range all {
		if d.Project != "" {
			listing.Projects = append(listing.Projects, d.Project)
		}
		if d.Due {
			listing.Due = append(listing.Due, d)
		}
		if (filter.Project == "" || filter.Project == d.Project) && d.is(filter.Status) && d.holds(wanted) {
			found = append(found, d)
		}
	}
	slices.Sort(listing.Projects)
	listing.Projects, listing.Found = slices.Compact(listing.Projects), len(found)
	listing.Decisions = found[min(filter.Skip, len(found)):]
	if len(listing.Decisions) > perPage {
		listing.Decisions, listing.Next = listing.Decisions[:perPage], filter.Skip+perPage
	}
	return listing, err
}

func (d Decision) is(status Status) bool {
	switch status {
	case Standing:
		return d.SupersededBy == nil
	case Due:
		return d.Due
	case Reviewed:
		return d.Outcome != ""
	case Superseded:
		return d.SupersededBy != nil
	}
	return true
}

func (d Decision) holds(wanted []string) bool {
	if len(wanted) == 0 {
		return true
	}
	texts := slices.Concat([]string{d.Name, d.Project, d.DecidedBy, d.Source, d.Rationale, d.Lesson}, d.Aliases, d.TradeOffs, d.Evidence)
	text := memory.Fold(strings.Join(texts, " "))
	return !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
}

// All returns the whole log, newest first.
func (l Log) All(ctx context.Context, member account.Account) ([]Decision, error) {
	return loadAll(l.View(ctx, member), "")
}

// Shared is the log as a clinician may see it: without what was said of a decision in chat or to another assistant.
func Shared(scene *turn.Scene) ([]Decision, error) { return loadAll(scene, logSource) }

// loadAll reads the facts of one source, or with none given, of all.
func loadAll(scene *turn.Scene, source string) ([]Decision, error) {
	rows, err := scene.Data.Decisions(store.DecisionFilter{})
	if err != nil {
		return nil, err
	}
	names, err := scene.Data.EntityNames(store.NameFilter{Kinds: []string{string(memory.Decision)}})
	if err != nil {
		return nil, err
	}
	facts, err := memory.Facts(scene, store.FactFilter{Predicate: string(memory.MentionedIn), Source: source})
	aliases, mentions := map[int64][]string{}, map[int64][]memory.Fact{}
	for _, name := range names {
		if name.Alias {
			aliases[name.EntityID] = append(aliases[name.EntityID], name.Text)
		}
	}
	for _, fact := range facts {
		mentions[fact.SubjectID] = append(mentions[fact.SubjectID], fact)
	}
	all, today := make([]Decision, len(rows)), memory.Today(scene)
	for i, row := range rows {
		all[i] = decisionOf(row, today)
		all[i].Aliases = append(all[i].Aliases, aliases[row.ID]...)
		all[i].absorb(mentions[row.ID])
	}
	return all, err
}

// Precedents finds the logged decisions that share most with a text, best first.
func Precedents(scene *turn.Scene, text string, most int) ([]Decision, error) {
	all, err := loadAll(scene, "")
	gist, shared := GistOf(text), map[int64]int{}
	for _, d := range all {
		shared[d.ID] = gist.SharedWith(GistOf(strings.Join(append([]string{d.Name, d.Project, d.Rationale}, d.Aliases...), " ")))
	}
	all = slices.DeleteFunc(all, func(d Decision) bool { return shared[d.ID] == 0 })
	slices.SortStableFunc(all, func(a, b Decision) int { return shared[b.ID] - shared[a.ID] })
	return all[:min(len(all), most)], err
}
