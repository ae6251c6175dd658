// Package analysis proves decision tables complete and consistent, or finds an
// input that shows they are not.
//
// The constants in a column cut its values into finitely many atoms that no
// cell tells apart (space.go). A rule is then a region of a finite space
// (region.go), and each question is one of exact geometry (search.go).
package analysis

import (
	"cmp"
	"fmt"
	"slices"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

// Kind is the kind of a finding: one of these, or a dmn.FaultKind.
type Kind string

const (
	Gap          Kind = "gap"
	Overlap      Kind = "overlap"
	Unreachable  Kind = "unreachable"
	Subsumed     Kind = "subsumed"
	Mergeable    Kind = "mergeable"
	OutsideList  Kind = "outside-values"
	UnusedValue  Kind = "unused-value"
	NoAnnotation Kind = "annotation"
	NoOutput     Kind = "empty-output"
	PolicyAdvice Kind = "hit-policy"
	FailedTest   Kind = "failed-test"
	// NotAnalysed marks what the other findings do not cover.
	NotAnalysed Kind = "not-analysed"
)

type Level string

const (
	Error   Level = "error"
	Warning Level = "warning"
)

type Finding struct {
	dmn.Place
	Kind    Kind
	Level   Level
	Message string
	Rules   []int // from 1
	// Column counts inputs and then outputs from 1. It is 0 unless one column is at fault.
	Column int
	// Example is an input that shows the finding. It is nil where none can.
	Example *feel.Context
	// Cells are the conditions of a rule that would fill a gap, in FEEL.
	Cells []string
}

// Decision is what was found in one table, or in logic that has none.
type Decision struct {
	Name string
	// Table is nil for logic that is not a table.
	Table *dmn.CompiledTable
	// Suggested is a hit policy that fits the rules. It may be the one that the table has.
	Suggested dmn.HitPolicy
	Findings  []Finding
}

type Report struct {
	Decisions []Decision
	// Findings are those about the model as a whole.
	Findings []Finding
}

// All lists every finding.
func (r *Report) All() []Finding {
	all := slices.Clone(r.Findings)
	for _, d := range r.Decisions {
		all = append(all, d.Findings...)
	}
	return all
}

func (r *Report) Count(level Level) int {
	return len(slices.DeleteFunc(r.All(), func(f Finding) bool { return f.Level != level }))
}

type Options struct {
	// Nullable names the inputs for which null counts as a gap, even if no cell names it.
	Nullable []string
}

// Check analyses every table of a model, and reports the faults of all its logic.
func Check(engine *dmn.Engine, options Options) *Report {
	type part struct {
		owner string
		table *dmn.CompiledTable
	}
	faults := map[part][]Finding{}
	for _, fault := range engine.Faults() {
		if at := (part{fault.Owner, fault.Table}); len(faults[at]) < maxFindings || levelOf(fault) == Error && faults[at][len(faults[at])-1].Level != Error {
			faults[at] = append(faults[at], faultFinding(fault))
		}
	}
	tables := map[string][]*dmn.CompiledTable{}
	for _, table := range engine.Tables() {
		tables[table.Owner] = append(tables[table.Owner], table)
	}
	report := &Report{Findings: faults[part{}]}
	shared := &budgets{proof: budget{proofSteps}, advice: budget{adviceSteps}}
	for _, d := range slices.Concat(engine.Model().Decisions, engine.Model().Knowledge) {
		own := slices.Concat(faults[part{owner: d.Name}], failedTests(engine, &d))
		if len(tables[d.Name]) == 0 || len(own) > 0 && tables[d.Name][0].Name != d.Name {
			report.Decisions, own = append(report.Decisions, Decision{Name: d.Name, Findings: own}), nil
		}
		for _, table := range tables[d.Name] {
			c := &checker{table: table, budgets: shared, findings: append(own, faults[part{d.Name, table}]...), counts: map[Kind]int{}}
			report.Decisions, own = append(report.Decisions, c.run(options)), nil
		}
	}
	return report
}

func levelOf(fault *dmn.Fault) Level {
	if fault.Kind == dmn.FaultUnsupported || fault.Kind == dmn.FaultUndeclared {
		return Warning
	}
	return Error
}

func faultFinding(fault *dmn.Fault) Finding {
	f := Finding{Place: fault.Place, Kind: Kind(fault.Kind), Level: levelOf(fault), Message: fault.Message, Column: fault.Column}
	if fault.Rule > 0 {
		f.Rules = []int{fault.Rule}
	}
	return f
}

// maxFindings of one kind in one table are more than anyone mends at a sitting.
const maxFindings = 200

// checker analyses one table. Rules are counted from 0 until they are reported.
type checker struct {
	*space
	*budgets
	near     *neighbours
	table    *dmn.CompiledTable
	findings []Finding
	counts   map[Kind]int
}

func (c *checker) run(options Options) Decision {
	c.space = newSpace(c.table, options.Nullable)
	c.near = newNeighbours(c.space)
	c.grant(len(c.rules))
	suggested := c.table.Policy
	if c.table.Policy.SingleHit() {
		c.findGaps()
		suggested = c.findOverlaps()
	}
	c.checkCells()
	c.checkValues()
	c.findRedundancy()
	c.checkRules()
	for i, f := range c.findings {
		if f.Example == nil && len(f.Rules) > 0 {
			c.findings[i].Example = c.exampleOf(f.Rules[0] - 1)
		}
	}
	slices.SortStableFunc(c.findings, func(a, b Finding) int { return cmp.Compare(a.Level, b.Level) })
	return Decision{Name: c.table.Name, Table: c.table, Suggested: suggested, Findings: c.findings}
}

// report adds a finding, and says whether there is room for another of its kind.
func (c *checker) report(f Finding) bool {
	if f.Line == 0 {
		if f.Line = c.table.Source.Line; len(f.Rules) > 0 {
			f.Line = c.table.Source.Rules[f.Rules[0]-1].Line
		}
	}
	c.counts[f.Kind]++
	switch count := c.counts[f.Kind]; {
	case count <= maxFindings:
		c.findings = append(c.findings, f)
		return true
	case count == maxFindings+1:
		message := fmt.Sprintf("only the first %d findings of the kind %q are listed", maxFindings, f.Kind)
		c.findings = append(c.findings, Finding{Place: dmn.Place{Line: c.table.Source.Line}, Kind: NotAnalysed, Level: Warning, Message: message})
	}
	return false
}

// full reports whether findings of a kind are no longer listed, so that looking for more is in vain.
func (c *checker) full(kind Kind) bool { return c.counts[kind] > maxFindings }

func (c *checker) gaveUp(level Level, what string) {
	c.report(Finding{Kind: NotAnalysed, Level: level, Message: "the table is too intricate to search for " + what + "; split it into smaller ones"})
}

func numbers(rules ...int) []int {
	for i := range rules {
		rules[i]++
	}
	return rules
}
