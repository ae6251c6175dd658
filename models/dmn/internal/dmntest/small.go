package dmntest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

// Small is a random table that is small enough to try on every input.
type Small struct {
	*dmn.Table
	// Domains has, for each input, a value from every class that a cell could tell apart, null last.
	Domains [][]feel.Value
}

// columnKind says how to make a column, and the values to try on it.
type columnKind struct {
	typeName  string
	values    []string
	constants []string
	ordered   bool
	domain    string
}

var columnKinds = []columnKind{
	{"number", nil, []string{"1", "2", "3"}, true, "[0, 1, 1.5, 2, 2.5, 3, 4]"},
	{"integer", nil, []string{"1", "2", "4"}, true, "[0, 1, 2, 3, 4, 5]"},
	{"number", []string{"[1..3]"}, []string{"1", "2", "3"}, true, "[1, 1.5, 2, 2.5, 3]"},
	{"boolean", nil, []string{"true", "false"}, false, "[true, false]"},
	{"string", nil, []string{`"a"`, `"b, c"`, `"other"`}, false, `["a", "b, c", "other", "z"]`},
	{"string", []string{"a", "no", "7"}, []string{`"a"`, `"no"`, `"7"`}, false, `["a", "no", "7"]`},
	{"date", nil, []string{`date("2024-02-28")`, `date("2024-02-29")`}, true, `for d in @"2024-02-27"..@"2024-03-01" return d`},
}

var Policies = []dmn.HitPolicy{
	dmn.Unique, dmn.First, dmn.Any, dmn.Priority, dmn.RuleOrder, dmn.OutputOrder,
	dmn.Collect, dmn.CollectSum, dmn.CollectMin, dmn.CollectMax, dmn.CollectCount,
}

func DrawSmall(t *rapid.T, policies []dmn.HitPolicy) Small {
	small := Small{Table: &dmn.Table{HitPolicy: rapid.SampledFrom(policies).Draw(t, "policy"), Strict: rapid.Bool().Draw(t, "strict")}}
	small.Outputs = []dmn.Column{{Name: "Out", Type: "number", Values: []string{"2", "3", "1"}}}
	kinds := rapid.SliceOfN(rapid.SampledFrom(columnKinds), 1, 3).Draw(t, "columns")
	for i, kind := range kinds {
		column := dmn.Column{Name: fmt.Sprint("In ", i+1), Type: kind.typeName, Values: kind.values}
		if small.Strict && kind.typeName == "string" && kind.values != nil {
			column.Values = kind.constants
		}
		domain, _ := feel.Parse(kind.domain, nil)
		small.Inputs = append(small.Inputs, column)
		small.Domains = append(small.Domains, append(domain.Eval(feel.NewEnv(nil)).(feel.List), nil))
	}
	for range rapid.IntRange(1, 7).Draw(t, "rules") {
		rule := dmn.Rule{Outputs: []string{fmt.Sprint(rapid.IntRange(1, 3).Draw(t, "output"))}, Annotation: "because"}
		for _, kind := range kinds {
			rule.Conditions = append(rule.Conditions, kind.drawCell(t))
		}
		small.Rules = append(small.Rules, rule)
	}
	return small
}

func (k columnKind) drawCell(t *rapid.T) string {
	shapes := []string{"-", "-", "A", "A, B", "not(A)", "not(A, B)", "null", "A, null", "not(null)", "!= A"}
	if k.ordered {
		shapes = append(shapes, "< A", "<= A", "> A", ">= A", "[A..B]", "(A..B]", "[A..B)", "< A, > B", "not([A..B])", "? > A and ? != B")
	}
	constant := rapid.SampledFrom(k.constants)
	return strings.NewReplacer("A", constant.Draw(t, "a"), "B", constant.Draw(t, "b")).Replace(rapid.SampledFrom(shapes).Draw(t, "shape"))
}

// EveryInput combines the domains.
func (s Small) EveryInput() []dmn.Inputs {
	all := []dmn.Inputs{{}}
	for i, domain := range s.Domains {
		var longer []dmn.Inputs
		for _, start := range all {
			for _, v := range domain {
				inputs := maps.Clone(start)
				inputs[s.Inputs[i].Name] = v
				longer = append(longer, inputs)
			}
		}
		all = longer
	}
	return all
}

// Scan gives the numbers of the matching rules by evaluating every cell, with no index and no sets.
func Scan(table *dmn.CompiledTable, inputs dmn.Inputs) []int {
	matching := []int{}
	for rule := range table.Rules {
		env := feel.NewEnv(nil)
		if !slices.ContainsFunc(table.Inputs, func(in *dmn.Input) bool { return !in.Cells[rule].Tests.Match(env, inputs[in.Key]) }) {
			matching = append(matching, rule+1)
		}
	}
	return matching
}
