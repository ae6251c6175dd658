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
		// An input has to list all that the coach may give it, whether or not a rule asks.
		found.Findings = slices.DeleteFunc(found.Findings, func(f analysis.Finding) bool { return f.Kind == analysis.UnusedValue && f.Example != nil })
		for j, finding := range found.Findings {
			if disproves(finding) {
				found.Findings[j].Level = analysis.Error
			}
		}
		if decision, ok := engine.Decision(found.Name); ok && found.Table != nil {
			found.Findings = append(found.Findings, p.objections(found.Table)...)
			if p.Narrative != nil {
				found.Findings = append(found.Findings, untraced(p.Narrative, decision, found.Table)...)
			}
		}
	}
	return report
}

func (p TableProof) objections(table *dmn.CompiledTable) (findings []analysis.Finding) {
	wanted, consulted := contracts[Table(table.Name)]
	if !consulted {
		return []analysis.Finding{{Kind: Unusable, Level: analysis.Error, Message: "the coach consults no table of this name"}}
	}
	l := p.loader()
	l.checkContract(source{}, table.Source, wanted)
	l.requireColumns(source{}, Table(table.Name), table.Source)
	l.checkAnswers(source{}, table)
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
