package catalog

import (
	"fmt"
	"maps"
	"slices"

	"evenkeel/models/account"
	"evenkeel/models/catalog/yamlfile"
	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/trace"
	"evenkeel/models/understand"
)

// NarrativeFile describes the coaching turn that the tables beside it serve.
const NarrativeFile = "tables/narrative.yaml"

// unknowable are the inputs that are null until the member tells them, so a table has to cover null.
var unknowable = []string{"Distress", "Minutes", "Daily Minutes", "Mood Screen"}

// samples gives values that the coach supplies for an input: all of them, where they can be listed.
func (l *loader) samples(input string) []feel.Value {
	switch input {
	case "Cycle":
		return append(asStrings(understand.Cycles), feel.String("none"))
	case "Readiness", "Stage":
		return asStrings(account.Readinesses)
	case "Category":
		return asStrings(Categories)
	case "Practice":
		var ids []feel.Value
		for _, practice := range l.snapshot.Practices {
			ids = append(ids, feel.String(practice.ID))
		}
		return ids
	case "Distress":
		return wholeNumbers(0, 10)
	case "Minutes", "Daily Minutes", "Runs Today", "Dodges":
		return append(wholeNumbers(0, 10), feel.Int(24*60))
	case "Questionnaire":
		return asStrings(questionnaireIDs)
	case "Total", "Stalled Sessions", "Weeks Worse":
		return wholeNumbers(0, 27)
	case "Mood Screen":
		return wholeNumbers(0, 6)
	case "Budget", "Line":
		return wholeNumbers(2, 2) // the other tables give these, so only their type is known
	}
	return []feel.Value{feel.Boolean(true), feel.Boolean(false)}
}

func asStrings[S ~string](words []S) (values []feel.Value) {
	for _, word := range words {
		values = append(values, feel.String(word))
	}
	return values
}

func wholeNumbers(first, last int) (values []feel.Value) {
	for n := first; n <= last; n++ {
		values = append(values, feel.Int(n))
	}
	return values
}

// prove shows that each table of a file has exactly one answer for whatever the coach can ask.
func (l *loader) prove(file source, engine *dmn.Engine) {
	report := analysis.Check(engine, analysis.Options{Nullable: unknowable})
	for _, finding := range report.All() {
		if disproves(finding) {
			l.reportFinding(file, finding)
		}
	}
	for _, found := range report.Decisions {
		if found.Table != nil {
			l.checkAnswers(file, found)
		}
	}
}

func (l *loader) checkAnswers(file source, found analysis.Decision) {
	table := found.Table
	if !table.Policy.SingleHit() || table.HasDefault() {
		l.tableFault(file, dmn.Errorf(table.Source.Line, "the coach needs one rule to cite for each answer: use the hit policy U, F, A or P, and no default"))
	}
	for _, input := range table.Inputs {
		l.checkSupplied(file, input)
	}
	for i, cell := range table.Outputs[0].Cells {
		explains := func(f analysis.Finding) bool {
			return disproves(f) && f.Column == len(table.Inputs)+1 && slices.Contains(f.Rules, i+1)
		}
		if cell.Value == nil && !slices.ContainsFunc(found.Findings, explains) {
			l.tableFault(file, table.Source.Place(i, len(table.Inputs)).Errorf("rule %d: the coach needs a plain value for %s", i+1, table.Outputs[0].Name))
		}
	}
}

// disproves counts what is not analysed as not proved.
func disproves(finding analysis.Finding) bool {
	return finding.Level == analysis.Error || finding.Kind == analysis.NotAnalysed || finding.Kind == analysis.Kind(dmn.FaultUnsupported)
}

// checkSupplied keeps a column's type and values from shutting out what the coach passes, which the proof would not see.
func (l *loader) checkSupplied(file source, input *dmn.Input) {
	for _, v := range l.samples(input.Name) {
		if input.Expression != "" || input.Kind != "" && input.Kind != v.Kind() || input.Allowed != nil && !input.Allowed.Match(feel.NewEnv(nil), v) {
			l.tableFault(file, dmn.Errorf(input.Line, "the coach may give %s the %s %s, which this column does not take", input.Name, v.Kind(), v))
			return
		}
	}
}

func (l *loader) reportFinding(file source, finding analysis.Finding) {
	message := finding.Message
	if finding.Kind == analysis.Gap || finding.Kind == analysis.Overlap {
		message = fmt.Sprintf("%s: %s (for example: %s)", finding.Kind, message, dmn.AnswersOf(finding.Example))
	}
	l.tableFault(file, finding.Errorf("%s", message))
}

func isNarrative(file source) bool { return file.Name == NarrativeFile }

func untraced(narrative *trace.Narrative, decision *dmn.Decision, table *dmn.CompiledTable) []analysis.Finding {
	return slices.DeleteFunc(narrative.CheckTable(decision, table), func(finding analysis.Finding) bool {
		if finding.Level != analysis.Error || len(finding.Rules) == 0 {
			return finding.Level != analysis.Error
		}
		// A rank or a number of minutes is a degree, not a path, so an author may tune it freely.
		// A cell with no value is checkAnswers' to report.
		output := table.Outputs[0]
		return output.Kind == feel.KindNumber || output.Cells[finding.Rules[0]-1].Value == nil
	})
}

// traceTables checks the loaded tables against the narrative among files.
func (l *loader) traceTables(files []source) {
	at := slices.IndexFunc(files, isNarrative)
	if at < 0 {
		l.problems = append(l.problems, fmt.Errorf("%s: the file is missing", NarrativeFile))
		return
	}
	narrative, err := trace.ReadNarrative(files[at].Data)
	if err != nil {
		l.tableFault(files[at], err)
		return
	}
	var ids []string
	for _, name := range slices.Sorted(maps.Keys(l.snapshot.tables)) {
		loaded := l.snapshot.tables[name]
		decision, _ := loaded.engine.Decision(string(name))
		table := loaded.engine.Tables()[slices.IndexFunc(loaded.engine.Tables(), func(t *dmn.CompiledTable) bool { return t.Source == loaded.table })]
		for _, finding := range untraced(narrative, decision, table) {
			l.reportFinding(source{File: yamlfile.File{Name: loaded.file}}, finding)
		}
		ids = append(ids, decision.ID)
	}
	for _, finding := range narrative.CheckCoverage(ids) {
		if finding.Level == analysis.Error {
			l.reportFinding(files[at], finding)
		}
	}
}
