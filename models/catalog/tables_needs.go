package catalog

import (
	"slices"

	"evenkeel/models/dmn"
)

// needed are the inputs that each table exists to weigh. Without one, a table can
// still be complete, but the coach would go on asking it a question that it no longer hears.
var needed = map[Table][]string{
	TableBudget:         {"Minutes"},
	TableFocus:          {"Daily Minutes"},
	TableCautions:       {"Practice", "Cautious"},
	TableReadiness:      {"Stage", "Readiness"},
	TableLine:           {"Cycle", "Practice"},
	TableDistress:       {"Distress", "Practice"},
	TableChecking:       {"Checking", "Practice"},
	TableProcessFirst:   {"Process First"},
	TableBehaviourFirst: {"Cycle", "Practice"},
	TableRegister:       {"Tender", "Distress"},
	TableContinuation:   {"Questionnaire", "Total"},
	TableSpecialist:     {"Questionnaire", "Total"},
	TableRepeat:         {"Questionnaire"},
	TableStall:          {"Stalled Sessions"},
	TableDecline:        {"Weeks Worse"},
}

func (l *loader) requireColumns(file source, name Table, table *dmn.Table) {
	for _, input := range needed[name] {
		if !slices.ContainsFunc(table.Inputs, func(c dmn.Column) bool { return c.Name == input }) {
			l.tableFault(file, dmn.Errorf(table.Line, "the coach needs this table to have the column %q", input))
		}
	}
}
