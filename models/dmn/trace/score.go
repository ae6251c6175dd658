package trace

import (
	"slices"

	"evenkeel/models/dmn/internal/yamltree"
)

// PassMark is the score, out of 100, that scaffolding needs.
const PassMark = 75

// Score is how complete a narrative is, section by section.
type Score []SectionScore

type SectionScore struct {
	Section      string
	Points, Most int
}

func (s Score) Total() (total int) {
	for _, section := range s {
		total += section.Points
	}
	return total
}

type node = *yamltree.Node

// score ignores the score that a narrative gives itself.
func score(root node) Score {
	box, steps, raci := root.Get("process_box"), activities(root), root.Get("roles_and_raci")
	matrix := raci.Get("raci_matrix").Items()
	s := Score{
		{"process_box", award(3, has("trigger")(box)) +
			award(3, slices.ContainsFunc(box.Get("inputs").Items(), has("source"))) +
			award(3, slices.ContainsFunc(box.Get("outputs").Items(), has("consumer"))) +
			award(2, has("criteria")(box)) + award(2, has("responsibilities")(box)) + award(2, has("risks")(box)), 15},
		{"activity_sequence", []int{0, 2, 5, 10}[min(len(steps), 3)] + award(5, all(steps, func(step node) bool {
			return has("description")(step) && !step.Get("actor_role_id", "actor").Empty()
		})), 15},
		{"roles_and_raci", award(3, len(raci.Get("roles").Items()) >= 2) + award(4, len(matrix) > 0) + award(3, all(matrix, has("accountable"))), 10},
	}
	listed := func(section string, complete func(node) bool) {
		items := root.Get(section).Items()
		s = append(s, SectionScore{section, award(5, len(items) > 0) + award(5, all(items, complete)), 10})
	}
	listed("business_rules", has("source"))
	listed("decision_points", func(point node) bool { return len(point.Get("outcomes").Items()) >= 2 })
	listed("exception_paths", has("handling"))
	listed("kpis", has("formula", "data_source"))
	for _, section := range []string{"systems_and_integrations", "controls_and_compliance", "apqc_pcf_mapping"} {
		s = append(s, SectionScore{section, award(5, has(section)(root)), 5})
	}
	filled := 0
	for _, concept := range []string{"change", "need", "solution", "stakeholders", "value", "context"} {
		filled += award(1, has(concept)(root.Get("babok_core_concepts")))
	}
	return append(s, SectionScore{"babok_core_concepts", award(filled-1, filled >= 4), 5})
}

func award(points int, earned bool) int {
	if earned {
		return points
	}
	return 0
}

func has(keys ...string) func(node) bool {
	return func(n node) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return n.Get(key).Empty() })
	}
}

// all is false for no items: an empty section earns nothing.
func all(items []node, complete func(node) bool) bool {
	return len(items) > 0 && !slices.ContainsFunc(items, func(item node) bool { return !complete(item) })
}
