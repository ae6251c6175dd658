package analysis_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/internal/dmntest"
)

func ofKind(report *analysis.Report, kind analysis.Kind) []analysis.Finding {
	return slices.DeleteFunc(report.All(), func(f analysis.Finding) bool { return f.Kind != kind })
}

func gaveUp(f analysis.Finding) bool { return strings.Contains(f.Message, "too intricate") }

func exampleOf(f analysis.Finding) dmn.Inputs { return maps.Collect(f.Example.All()) }

func TestFindings(t *testing.T) {
	table := dmntest.Table
	for _, c := range []struct {
		name  string
		table *dmn.Table
		kind  analysis.Kind
		want  []string // parts of "level rules example message", one for each finding
	}{
		{"overlap", table("U", "Distress | First Visit | Move", "≥ 8 | any | Steady", "< 8 | no | Build", "≤ 8 | yes | Listen"),
			analysis.Overlap, []string{`error [1 3] {"Distress": 8, "First Visit": true}`}},
		{"a point", table("U", "x | out", "null | 1", "<0 | 2", ">0 | 3"), analysis.Gap, []string{`error [] {"x": 0}`}},
		{"null where named", table("U", "x | y | out", "null | yes | 1", "not(null) | any | 2"), analysis.Gap, []string{"x is null and y is false"}},
		{"null where not named", table("U", "x | out", "< 0 | 1", ">= 0 | 2"), analysis.Gap, nil},
		{"either side", table("U", "x | out", "[0..10] | 1"), analysis.Gap, []string{"x is < 0", "x is > 10"}},
		{"adjacent gaps merge", table("U", "x | y | out", "< 5 | a | 1", "< 5 | not(a) | 1", "> 9 | any | 2"), analysis.Gap, []string{"when x is [5..9]"}},
		{"open strings", table("U", "x | out", "a, other | 1"), analysis.Gap, []string{`{"x": "other?"} no rule matches when x is not("a", "other")`}},
		{"listed strings", table("U", "x: string: a, b, c | out", "a | 1"), analysis.Gap, []string{`x is "b", "c"`}},
		{"whole numbers", table("U", "x: integer | out", "<= 4 | 1", ">= 5 | 2"), analysis.Gap, nil},
		{"decimals", table("U", "x | out", "<= 0.1 | 1", ">= 0.10000000000000000001 | 2"), analysis.Gap, []string{`{"x": 0.100000000000000000001}`}},
		{"days", table("U", "x | out", "<= 2024-02-28 | 1", ">= 2024-03-01 | 2"), analysis.Gap, []string{`date("2024-02-29")`}},
		{"no rules", table("U", "x | out"), analysis.Gap, []string{"any input"}},
		{"collect has no gaps", table("C", "x | out", "1 | 1", "1 | 2"), analysis.Gap, nil},
		{"collect has no overlaps", table("R", "x | out", "1 | 1", "1 | 2"), analysis.Overlap, nil},
		{"FAIL fills a gap", table("U", "x | out", "< 1 | FAIL", ">= 1 | 2"), analysis.Gap, nil},
		{"any", table("A", "x | out", "< 5 | 1", "> 0 | 1", "3 | 2"), analysis.Overlap, []string{"[1 3]", "[2 3]"}},
		{"shadowed", table("F", "x | out", "< 5 | 1", ">= 5 | 2", "[4..6] | 3"), analysis.Unreachable, []string{`warning [3] {"x": 4} rule 3 can never win over rules 1 and 2`}},
		{"only for null", table("F", "x | out", "< 5 | 1", ">= 5 | 2", "any | 3"), analysis.Unreachable, []string{"unless an input is null"}},
		{"outranked", table("P", "x | out: string: hi, lo", "1 | lo", "any | hi"), analysis.Unreachable, []string{"[1]"}},
		{"backwards", table("C", "x | out", "[5..3] | 1"), analysis.Unreachable, []string{"matches no allowed input"}},
		{"subsumed", table("A", "x | out", "[1..2] | 1", "any | 1"), analysis.Subsumed, []string{"[1 2]"}},
		{"an exception is not subsumed", table("F", "x | out", "1 | 1", "< 5 | 2", "any | 1"), analysis.Subsumed, nil},
		{"mergeable", table("U", "x | y | out", "< 5 | a | 1", "[5..7] | a | 1", "> 9 | a | 1"), analysis.Mergeable, []string{"[1 2]"}},
		{"outside", table("C", "x: string: a, b | out: string: c", "a, z | c", "b | d"), analysis.OutsideList, []string{`error [1] {"x": "z"}`, `error [2] {"x": "b"}`}},
		{"outside a range", table("C", "x: number: [0..10] | out", "> 10 | 1", ">= 0 | 1"), analysis.OutsideList, []string{`[1] {"x": 11}`}},
		{"unused", table("C", "x: string: a, b | out: string: c, d", "a | c"), analysis.UnusedValue, []string{`x lists "b"`, `out lists "d"`}},
		{"type", table("C", "x: number | out: boolean", "high | 3"), "type", []string{"high is a string", "3 is a number"}},
		{"mixed outputs", table("C", "x | out", "1 | 2", "2 | 3 kg"), "type", []string{"warning"}},
		{"syntax", table("C", "x: number | out", "[1.. | 3"), "syntax", []string{"error [1]"}},
		{"not analysed", table("U", "x: number | y: number | out", "> y | any | 1"), analysis.NotAnalysed, []string{"warning [1]"}},
		{"no false gap beside it", table("U", "x: number | y: number | out", "> y | > 0 | 1"), analysis.Gap, []string{"when y is <= 0"}},
		{"empty output", table("C", "x | out", "1 | "), analysis.NoOutput, []string{"[1]"}},
		{"first fits", table("U", "x | out", "1 | 1", "any | 2"), analysis.PolicyAdvice, []string{"F (First) fits"}},
		{"any fits", table("U", "x | out", "1 | 1", "any | 1"), analysis.PolicyAdvice, []string{"A (Any) fits"}},
		{"unique fits", table("F", "x | out", "yes | 1", "no | 2"), analysis.PolicyAdvice, []string{"U (Unique) fits"}},
	} {
		var got []string
		for _, f := range ofKind(analysis.Check(dmntest.Compile(t, c.table), analysis.Options{}), c.kind) {
			example := ""
			if f.Example != nil {
				example = f.Example.String()
			}
			got = append(got, fmt.Sprint(f.Level, " ", f.Rules, " ", example, " ", f.Message))
		}
		if !slices.EqualFunc(got, c.want, strings.Contains) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestColumnsOfOneInputAreNotIndependent(t *testing.T) {
	table := dmntest.Table(dmn.Unique, "From | To | out", ">= 18 | - | 1", "- | < 18 | 2")
	table.Inputs[0].Expression, table.Inputs[1].Expression = "age", "age"
	if report := analysis.Check(dmntest.Compile(t, table), analysis.Options{}); report.Count(analysis.Error) > 0 {
		t.Errorf("got %v", report.All())
	}
}

func TestAMissingAnnotationIsAWarning(t *testing.T) {
	table := dmntest.Table(dmn.Unique, "x | out", "yes | 1", "no | 2")
	table.Rules[1].Annotation = ""
	found := analysis.Check(dmntest.Compile(t, table), analysis.Options{}).All()
	if len(found) != 1 || found[0].Level != analysis.Warning || !slices.Equal(found[0].Rules, []int{2}) || found[0].Line != 3 {
		t.Errorf("got %v", found)
	}
}

func TestAMissingRuleIsOneGap(t *testing.T) {
	boxes := partition(rand.New(rand.NewPCG(3, 4)), 300)
	report := analysis.Check(dmntest.Compile(t, boxTable(dmn.Unique, boxes[1:])), analysis.Options{})
	gaps := ofKind(report, analysis.Gap)
	if len(gaps) != 1 {
		t.Fatalf("got %v", gaps)
	}
	mended := boxTable(dmn.Unique, boxes)
	mended.Rules[0].Conditions = gaps[0].Cells
	if report = analysis.Check(dmntest.Compile(t, mended), analysis.Options{}); report.Count(analysis.Error) > 0 {
		t.Errorf("the cells %q do not fill the gap: %v", gaps[0].Cells, report.All())
	}
}

// Thirteen pigeons cannot sit apart in twelve holes, so this table has no gap; but no short proof shows that.
func TestATableThatWouldBlowUpIsRefused(t *testing.T) {
	const holes = 12
	header := ""
	for pigeon := range holes + 1 {
		header += fmt.Sprintf("p%d: integer: [1..%d] | ", pigeon, holes)
	}
	lines := []string{header + "out"}
	for hole := range holes {
		for a := range holes + 1 {
			for b := range a {
				cells := slices.Repeat([]string{"-"}, holes+1)
				cells[a], cells[b] = fmt.Sprint(hole+1), fmt.Sprint(hole+1)
				lines = append(lines, strings.Join(cells, " | ")+" | 1")
			}
		}
	}
	report := analysis.Check(dmntest.Compile(t, dmntest.Table(dmn.Any, lines...)), analysis.Options{})
	if first := report.All()[0]; first.Level != analysis.Error || !gaveUp(first) {
		t.Errorf("got %v", first)
	}
}
