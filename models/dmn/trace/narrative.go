// Package trace ties decision tables to the process narrative that they serve:
// it scores a narrative, scaffolds tables from it, checks tables against it and
// packs both for hand-off.
package trace

import (
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/internal/yamltree"
)

// Narrative is a process narrative (PNS).
type Narrative struct {
	ProcessID  string
	Name       string
	Activities []Activity
	Points     []Point
	Score      Score
}

type Activity struct {
	ID          string
	Description string
}

// Point is a place in the process where something is decided.
type Point struct {
	ID          string
	ActivityID  string
	Description string
	Criteria    string
	Outcomes    []Outcome
	// Ruled is set if a business rule applies to the point or to its activity.
	Ruled bool
	Line  int
}

type Outcome struct {
	Label        string
	NextActivity string
}

// ReadNarrative reads a narrative's YAML. Its error is a *dmn.Error.
func ReadNarrative(data []byte) (*Narrative, error) {
	root, err := yamltree.Parse(data)
	if err != nil {
		return nil, err
	}
	if root.Get("activity_sequence", "decision_points") == nil {
		return nil, dmn.Errorf(1, "this is not a process narrative: it has neither activity_sequence nor decision_points")
	}
	if points := root.Get("decision_points"); !points.Empty() && points.Shape != yamltree.List {
		return nil, dmn.Errorf(points.Line, "decision_points should be a list")
	}
	n := &Narrative{ProcessID: root.Get("process_id").Text(), Name: root.Get("process_name").Text(), Score: score(root)}
	for _, node := range activities(root) {
		n.Activities = append(n.Activities, Activity{node.Get("id").Text(), node.Get("description").Text()})
	}
	ruled := map[string]bool{}
	for _, rule := range root.Get("business_rules").Items() {
		targets := rule.Get("applies_to")
		for _, target := range append(slices.Clip(targets.Items()), targets) {
			for id := range strings.SplitSeq(target.Text(), ",") {
				ruled[strings.TrimSpace(id)] = target.Text() != ""
			}
		}
	}
	seen := map[string]bool{}
	for _, node := range root.Get("decision_points").Items() {
		point := readPoint(node)
		if point.ID == "" || seen[point.ID] {
			return nil, dmn.Errorf(node.Line, "each decision point needs an id of its own")
		}
		seen[point.ID], point.Ruled = true, ruled[point.ID] || ruled[point.ActivityID]
		n.Points = append(n.Points, point)
	}
	return n, nil
}

func activities(root *yamltree.Node) []*yamltree.Node {
	sequence := root.Get("activity_sequence")
	return append(slices.Clip(sequence.Items()), sequence.Get("activities").Items()...)
}

func readPoint(node *yamltree.Node) Point {
	point := Point{
		ID: node.Get("id").Text(), ActivityID: node.Get("activity_id").Text(), Line: node.Line,
		Description: node.Get("description").Text(), Criteria: node.Get("criteria").Text(),
	}
	for _, outcome := range node.Get("outcomes").Items() {
		if label := outcome.Text() + outcome.Get("label").Text(); label != "" {
			point.Outcomes = append(point.Outcomes, Outcome{label, outcome.Get("next_activity").Text()})
		}
	}
	return point
}

func (p *Point) labels() []string {
	labels := make([]string, len(p.Outcomes))
	for i, outcome := range p.Outcomes {
		labels[i] = outcome.Label
	}
	return labels
}

// plainYesOrNo reports whether the point is too simple to need a table.
func (p *Point) plainYesOrNo() bool {
	labels := strings.ToLower(strings.Join(slices.Sorted(slices.Values(p.labels())), "/"))
	return !p.Ruled && (labels == "no/yes" || labels == "yes/no" || labels == "false/true")
}
