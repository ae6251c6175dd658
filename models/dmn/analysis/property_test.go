package analysis_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/internal/dmntest"
)

// trial is a small table, its report, and the inputs that the report is about.
type trial struct {
	*rapid.T
	dmntest.Small
	engine *dmn.Engine
	table  *dmn.CompiledTable
	report *analysis.Report
	inputs []dmn.Inputs
}

func eachTrial(t *testing.T, policies []dmn.HitPolicy, property func(trial)) {
	dmntest.Check(t, func(t *rapid.T) {
		tr := trial{T: t, Small: dmntest.DrawSmall(t, policies)}
		tr.engine = dmntest.Compile(t, tr.Table)
		tr.table, tr.report = tr.engine.Tables()[0], analysis.Check(tr.engine, analysis.Options{})
		tr.inputs = slices.DeleteFunc(tr.EveryInput(), tr.hasUnnamedNull)
		if skipped := ofKind(tr.report, analysis.NotAnalysed); len(skipped) > 0 {
			t.Fatal(skipped)
		}
		property(tr)
	})
}

func (tr trial) hasUnnamedNull(inputs dmn.Inputs) bool {
	for i, column := range tr.Inputs {
		named := slices.ContainsFunc(tr.ColumnCells(i), func(cell string) bool {
			return cell == "null" || cell == "not(null)" || strings.HasSuffix(cell, ", null")
		})
		if inputs[column.Name] == nil && !named {
			return true
		}
	}
	return false
}

var singleHit = []dmn.HitPolicy{dmn.Unique, dmn.First, dmn.Any, dmn.Priority}

func TestGapsAreExactlyTheUnmatchedInputs(t *testing.T) {
	eachTrial(t, singleHit, func(tr trial) {
		gaps := &dmn.Table{HitPolicy: dmn.Collect, Strict: true, Outputs: tr.Outputs}
		for _, column := range tr.Inputs {
			gaps.Inputs = append(gaps.Inputs, dmn.Column{Name: column.Name, Type: column.Type})
		}
		for _, gap := range ofKind(tr.report, analysis.Gap) {
			if result := tr.engine.Evaluate(dmntest.Name, exampleOf(gap)); result.Reason != "no rule matches" {
				tr.Fatalf("the example %v gives %+v", gap.Example, result)
			}
			gaps.Rules = append(gaps.Rules, dmn.Rule{Conditions: gap.Cells, Outputs: []string{"1"}})
		}
		reported := dmntest.Compile(tr, gaps).Tables()[0]
		for _, inputs := range tr.inputs {
			if rules, inGaps := dmntest.Scan(tr.table, inputs), dmntest.Scan(reported, inputs); (len(rules) == 0) != (len(inGaps) > 0) {
				tr.Fatalf("%v matches rules %v and gaps %v of %v", inputs, rules, inGaps, gaps.Rules)
			}
		}
	})
}

func TestOverlapsAreExactlyThePairsThatBreakThePolicy(t *testing.T) {
	eachTrial(t, []dmn.HitPolicy{dmn.Unique, dmn.Any}, func(tr trial) {
		var want, got [][]int
		for _, inputs := range tr.inputs {
			matching := dmntest.Scan(tr.table, inputs)
			for i, b := range matching {
				for _, a := range matching[:i] {
					if tr.HitPolicy == dmn.Unique || tr.Rules[a-1].Outputs[0] != tr.Rules[b-1].Outputs[0] {
						want = append(want, []int{a, b})
					}
				}
			}
		}
		for _, overlap := range ofKind(tr.report, analysis.Overlap) {
			result := tr.engine.Evaluate(dmntest.Name, exampleOf(overlap))
			if result.Status != dmn.Fail || !slices.Contains(result.Numbers(), overlap.Rules[0]) || !slices.Contains(result.Numbers(), overlap.Rules[1]) {
				tr.Fatalf("the example %v of %v gives %s", overlap.Example, overlap.Rules, dmntest.Outcome(result))
			}
			got = append(got, overlap.Rules)
		}
		slices.SortFunc(want, slices.Compare)
		if want = slices.CompactFunc(want, slices.Equal); !slices.EqualFunc(got, want, slices.Equal) {
			tr.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestUnreachableRulesAreExactlyThoseThatNeverWin(t *testing.T) {
	eachTrial(t, []dmn.HitPolicy{dmn.First, dmn.Priority}, func(tr trial) {
		wins, reported := make([]bool, len(tr.Rules)), make([]bool, len(tr.Rules))
		for _, inputs := range tr.inputs {
			for _, winner := range tr.engine.Evaluate(dmntest.Name, inputs).Numbers() {
				wins[winner-1] = true
			}
		}
		for _, f := range ofKind(tr.report, analysis.Unreachable) {
			reported[f.Rules[0]-1] = true
			if matchable := slices.ContainsFunc(tr.inputs, tr.matches(f.Rules[0])); matchable && !tr.matches(f.Rules[0])(exampleOf(f)) {
				tr.Fatalf("rule %d does not match its example %v", f.Rules[0], f.Example)
			}
		}
		if !slices.EqualFunc(wins, reported, func(won, unreachable bool) bool { return won != unreachable }) {
			tr.Fatalf("these win: %v; these are reported: %v", wins, reported)
		}
	})
}

func (tr trial) matches(rule int) func(dmn.Inputs) bool {
	return func(inputs dmn.Inputs) bool { return slices.Contains(dmntest.Scan(tr.table, inputs), rule) }
}

// sameAnswers holds a changed table against the original, also on null inputs.
func (tr trial) sameAnswers(f analysis.Finding, rules []dmn.Rule) {
	changed := *tr.Table
	changed.Rules = rules
	engine := dmntest.Compile(tr, &changed)
	for _, inputs := range tr.EveryInput() {
		if before, after := tr.engine.Evaluate(dmntest.Name, inputs), engine.Evaluate(dmntest.Name, inputs); !feel.Equal(before.Value, after.Value) {
			tr.Fatalf("%s, yet acting on it turns %s into %s for %v", f.Message, dmntest.Outcome(before), dmntest.Outcome(after), inputs)
		}
	}
}

func TestSubsumedRulesCanBeDeleted(t *testing.T) {
	eachTrial(t, []dmn.HitPolicy{dmn.First, dmn.Any, dmn.Priority, dmn.CollectMax}, func(tr trial) {
		for _, f := range ofKind(tr.report, analysis.Subsumed) {
			if !tr.matches(f.Rules[0])(exampleOf(f)) || !tr.matches(f.Rules[1])(exampleOf(f)) {
				tr.Fatalf("%v does not match both of %v", f.Example, f.Rules)
			}
			tr.sameAnswers(f, slices.Delete(slices.Clone(tr.Rules), f.Rules[0]-1, f.Rules[0]))
		}
	})
}

// A merged rule is the later one moved up beside the earlier.
func TestMergeableRulesCanStandTogether(t *testing.T) {
	eachTrial(t, dmntest.Policies, func(tr trial) {
		for _, f := range ofKind(tr.report, analysis.Mergeable) {
			earlier, later := f.Rules[0]-1, f.Rules[1]-1
			if tr.Rules[earlier].Outputs[0] != tr.Rules[later].Outputs[0] {
				tr.Fatalf("%s, but their outputs differ", f.Message)
			}
			tr.sameAnswers(f, slices.Insert(slices.Delete(slices.Clone(tr.Rules), later, later+1), earlier+1, tr.Rules[later]))
		}
	})
}
