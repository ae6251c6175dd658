package catalog

import (
	"errors"
	"slices"

	"evenkeel/models/catalog/yamlfile"
	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/trace"
)

// Unusable is the kind of finding for what only the coach objects to.
const Unusable analysis.Kind = "coach"

// TableProof checks one file of tables as Load would, without loading the rest.
type TableProof struct {
	PracticeIDs []string
	Narrative   *trace.Narrative // nil if it can't be read
}

func (p TableProof) loader() *loader {
	l := &loader{snapshot: &Snapshot{}}
	for _, id := range p.PracticeIDs {
		l.snapshot.Practices = append(l.snapshot.Practices, &Practice{ID: id})
	}
	return l
}

// Check gives as errors all that would keep the file from loading. The model's lines must be its file's.
func (p TableProof) Check(engine *dmn.Engine) *analysis.Report {
	report := analysis.Check(engine, analysis.Options{Nullable: unknowable})
	for i := range report.Decisions {
		found := &report.Decisions[i]
		found.Findings = slices.DeleteFunc(found.Findings, func(f analysis.Finding) bool { return isMoot(f, found.Table) })
		for j, finding := range found.Findings {
			if disproves(finding) {
				found.Findings[j].Level = analysis.Error
			}
		}
		if decision, ok := engine.Decision(found.Name); ok && found.Table != nil {
			found.Findings = append(found.Findings, p.objections(*found)...)
			if p.Narrative != nil {
				found.Findings = append(found.Findings, untraced(p.Narrative, decision, found.Table)...)
			}
		}
	}
	return report
}

// isMoot reports advice that is sound for tables in general, and not for the coach's.
func isMoot(f analysis.Finding, table *dmn.CompiledTable) bool {
	switch f.Kind {
	case analysis.UnusedValue: // an input has to list all that the coach may give it, whether or not a rule asks
		return f.Example != nil
	case analysis.NoOutput: // it is an error here, among the objections
		return true
	case analysis.Subsumed, analysis.Mergeable: // members read the annotation, so rules that differ in it aren't alike
		rules := table.Source.Rules
		return slices.ContainsFunc(f.Rules, func(n int) bool { return rules[n-1].Annotation != rules[f.Rules[0]-1].Annotation })
	}
	return false
}

func (p TableProof) objections(found analysis.Decision) (findings []analysis.Finding) {
	table := found.Table
	wanted, consulted := contracts[Table(table.Name)]
	if !consulted {
		return []analysis.Finding{{Kind: Unusable, Level: analysis.Error, Message: "the coach consults no table of this name"}}
	}
	l := p.loader()
	l.checkContract(source{}, table.Source, wanted)
	l.requireColumns(source{}, Table(table.Name), table.Source)
	l.checkAnswers(source{}, found)
	for _, err := range l.problems {
		finding := analysis.Finding{Kind: Unusable, Level: analysis.Error, Message: err.Error()}
		if problem, ok := errors.AsType[*yamlfile.Problem](err); ok {
			finding.Line, finding.Message = problem.Line, problem.Message
			finding.Column = 1 + slices.IndexFunc(table.Source.Columns(), func(c dmn.Column) bool { return c.Line == problem.Line })
			if rule := slices.IndexFunc(table.Source.Rules, func(r dmn.Rule) bool { return r.Line == problem.Line || slices.Contains(r.CellLines, problem.Line) }); rule >= 0 {
				finding.Rules = []int{rule + 1}
			}
		}
		findings = append(findings, finding)
	}
	return findings
}

// Supplied lists the inputs that the coach gives a table.
func (t Table) Supplied() []string { return slices.Clone(contracts[t].inputs) }

// Choices lists what the coach may give a table for an input, unless that is a number.
func (p TableProof) Choices(table Table, input string) []feel.Value {
	if !slices.Contains(contracts[table].inputs, input) {
		return nil
	}
	return slices.DeleteFunc(p.loader().samples(input), func(v feel.Value) bool { return v.Kind() == feel.KindNumber })
}
