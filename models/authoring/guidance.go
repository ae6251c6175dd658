package authoring

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/authoring/forms"
	"evenkeel/models/catalog"
	"evenkeel/models/dmn"
	"evenkeel/models/fault"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// Guidance is a rule of the Line table that puts a practice forward for a cycle.
type Guidance struct {
	Cycle understand.Cycle
	// Rank is 1 for the cycle's first choices and 2 for its second; 0 comes ahead of both.
	Rank   int
	Reason string
}

const lastRank = 2

// Guide drafts a guidance row for a practice, in place of one added earlier for the same cycle.
func (s *Service) Guide(ctx context.Context, who account.Account, practice string, row Guidance) error {
	problems := fault.Fields{}
	if !slices.Contains(understand.Cycles, row.Cycle) {
		problems["cycle"] = "Choose a pattern."
	}
	if row.Rank < 0 || row.Rank > lastRank {
		problems["rank"] = "Choose a place."
	}
	if row.Reason = turn.Clean(row.Reason); row.Reason == "" {
		problems["reason"] = "Give the reason that a member will see."
	}
	file, err := s.Read(ctx, who, practice)
	if err != nil || len(problems) > 0 {
		return cmp.Or(err, problems.Err())
	}
	if file.PracticeID() == "" {
		return fault.New(fault.Invalid, "The practice needs an id first.")
	}
	table, err := s.Read(ctx, who, s.Live().TableFile(catalog.TableLine))
	if err != nil {
		return err
	}
	tree, err := forms.Parse(table.YAML())
	at := slices.IndexFunc(tree.Get("decisions").Items(), func(d *forms.Node) bool { return d.Text("decision_name") == string(catalog.TableLine) })
	if err != nil || at < 0 || tree.Get("decisions").Children[at].Get("rules") == nil {
		return fault.New(fault.Invalid, "The Line table's draft can't be read. Mend or discard it first.")
	}
	decision := tree.Get("decisions").Children[at]
	rules, id := decision.Get("rules"), strings.ToLower(file.PracticeID())+"-"+string(row.Cycle)
	rules.Drop(func(rule *forms.Node) bool { return rule.Text("id") == id })
	rule := fmt.Sprintf("id: %s\nconditions: {cycle: %s, practice: %q}\noutput: {%q: %d}\nannotation: %q", id, row.Cycle, file.PracticeID(), outputKey(decision), row.Rank, row.Reason)
	// The first rule that matches decides, so a row for one practice goes above the general ones.
	rules.Children = slices.Insert(rules.Children, 0, forms.Snippet(rule))
	_, err = s.Save(ctx, who, table.Path, tree.Bytes(), table.Revision)
	return err
}

func outputKey(decision *forms.Node) string {
	for _, output := range decision.Get("outputs").Items() {
		return dmn.SnakeCase(output.Text("name"))
	}
	return "rank"
}
