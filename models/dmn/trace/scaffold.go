package trace

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/plain"
)

// Scaffold starts a table for each decision point, in the order of the
// activities. Each has a rule for every outcome, whose conditions the author
// fills in; until then the rules overlap, so the table cannot pass for finished.
func (n *Narrative) Scaffold() (*dmn.Model, error) {
	if total := n.Score.Total(); total < PassMark {
		var lacking []string
		for _, section := range n.Score {
			if section.Points < section.Most {
				lacking = append(lacking, fmt.Sprintf("%s (%d of %d)", section.Section, section.Points, section.Most))
			}
		}
		return nil, fmt.Errorf("the narrative scores %d, and scaffolding needs %d; complete %s", total, PassMark, strings.Join(lacking, ", "))
	}
	if len(n.Points) == 0 {
		return nil, errors.New("the narrative has no decision points")
	}
	position := map[string]int{}
	for i, activity := range n.Activities {
		position[activity.ID] = i - len(n.Activities) // below 0, so that unknown activities come last
	}
	points := slices.Clone(n.Points)
	slices.SortStableFunc(points, func(a, b Point) int { return position[a.ActivityID] - position[b.ActivityID] })
	model, taken := &dmn.Model{Name: n.Name, ProcessID: n.ProcessID}, map[string]bool{}
	for _, point := range points {
		name := cmp.Or(oneLine(point.Description), point.ID)
		if taken[name] {
			name += " " + point.ID
		}
		taken[name] = true
		model.Decisions = append(model.Decisions, dmn.Decision{ID: point.ID, Name: name, ActivityID: point.ActivityID, Logic: point.scaffold()})
	}
	return model, nil
}

func (p *Point) scaffold() *dmn.Table {
	labels := p.labels()
	table := &dmn.Table{
		HitPolicy: dmn.Unique,
		Inputs:    []dmn.Column{{Name: cmp.Or(oneLine(p.Criteria), "Criterion")}},
		Outputs:   []dmn.Column{{Name: "Outcome", Type: string(feel.KindString), Values: labels}},
	}
	cells := plain.NewColumn(feel.KindString, labels, nil, func(string) bool { return false })
	for i, label := range labels {
		output, _ := cells.WriteExpression(feel.String(label).String())
		table.Rules = append(table.Rules, dmn.Rule{ID: fmt.Sprint(p.ID, "-", i+1), Conditions: []string{plain.Any}, Outputs: []string{output}})
	}
	return table
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
