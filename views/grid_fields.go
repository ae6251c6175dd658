package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"evenkeel/models/catalog"
	"evenkeel/models/dmn"
	"evenkeel/models/dmn/sheet"
)

// text is what a field shows. Drawing it notes what it held, for changedEntries.
func (g *Grid) text(f sheet.Field) string {
	stored := sheet.Entry{Field: f, Text: g.sheet.Text(f)}
	g.seen = append(g.seen, checksum(stored))
	return cmp.Or(entryFor(g.Unsaved, f), &stored).Text
}

// control gives a field's attributes, other than its text.
func (g *Grid) control(f sheet.Field) templ.Attributes {
	all := templ.Attributes{"name": f.String(), "data-field": true}
	if f.Column > 0 {
		all["aria-label"] = g.sheet.Describe(f)
	}
	if f.Part == sheet.Cell {
		all["aria-describedby"] = markID(f.Rule)
	}
	if entryFor(g.Unsaved, f) != nil {
		all["data-unsaved"] = true
	}
	if f.Part == sheet.Cell || f.Part == sheet.ColumnName {
		if slices.Contains(g.marks[f.Rule].Wrong, f.Column) {
			all["aria-invalid"] = "true"
		}
		all["autofocus"] = g.focus() == "" && f.Rule == g.At.Rule && f.Column == g.At.Column
	}
	if list := g.listOf(f); list != "" {
		all["list"] = list
	}
	if hint := g.placeholder(f); hint != "" {
		all["placeholder"] = hint
	}
	return all
}

// focus is the id of what takes the focus after the command, or empty for the cursor's cell.
func (g *Grid) focus() string {
	switch command := g.form.Command; {
	case g.problem != "":
		return "grid-problem"
	case slices.Contains([]string{gridTry, gridExample, string(sheet.SaveTest), string(sheet.DeleteTest)}, command):
		return "grid-result"
	case command == gridListAll:
		return "grid-findings"
	}
	return ""
}

func (g *Grid) placeholder(f sheet.Field) string {
	switch {
	case f.Part == sheet.Cell && !g.sheet.IsOutput(f.Column), f.Part == sheet.ColumnValues:
		return "any"
	case f.Part == sheet.ColumnType:
		return "auto"
	case f.Part == sheet.ColumnSource && g.sheet.IsOutput(f.Column):
		return "no default"
	case f.Part == sheet.ColumnSource:
		return "its name"
	}
	return ""
}

var columnTypes = []string{"string", "number", "integer", "boolean", "date", "time", "date and time"}

// listOf gives the id of a field's pick list, if it has one.
func (g *Grid) listOf(f sheet.Field) string {
	switch {
	case f.Part == sheet.ColumnType:
		return "list-types"
	case f.Part == sheet.ColumnName && g.Book.Coach != nil && !g.sheet.IsOutput(f.Column):
		return "list-inputs"
	case f.Part == sheet.Cell && f.Column <= g.sheet.Width() && g.pickList(f.Column) != nil:
		return fmt.Sprint("list-", f.Column)
	}
	return ""
}

func (g *Grid) pickList(column int) []string {
	if _, made := g.choices[column]; !made {
		supplied := g.Book.Supplied(g.sheet, g.sheet.Column(column).Name)
		if g.sheet.IsOutput(column) {
			supplied = nil
		}
		g.choices[column] = g.review.Choices(g.sheet, column, supplied)
	}
	return g.choices[column]
}

func (g *Grid) suppliedInputs() []string { return catalog.Table(g.sheet.Decision.Name).Supplied() }

// headingRows are the rows beneath the columns' names. The coach takes no expression or default.
func (g *Grid) headingRows() []option {
	rows := []option{{string(sheet.ColumnType), "Type"}, {string(sheet.ColumnValues), "Values"}}
	if g.Book.Coach == nil {
		rows = append(rows, option{string(sheet.ColumnSource), "From, default"})
	}
	return rows
}

func (g *Grid) columnClass(column int) string {
	switch {
	case column > g.sheet.Width():
		return "note"
	case column == len(g.sheet.Table.Inputs)+1:
		return "output first"
	case g.sheet.IsOutput(column):
		return "output"
	}
	return "condition"
}

var policyMeanings = []struct {
	policy  dmn.HitPolicy
	meaning string
}{
	{dmn.Unique, "exactly one rule matches"}, {dmn.First, "the first match wins"}, {dmn.Any, "all matches must agree"},
	{dmn.Priority, "the output listed first wins"}, {dmn.Collect, "every match"}, {dmn.RuleOrder, "every match, in order"},
	{dmn.OutputOrder, "every match, by output"}, {dmn.CollectSum, "outputs added up"}, {dmn.CollectMin, "the least output"},
	{dmn.CollectMax, "the greatest output"}, {dmn.CollectCount, "how many match"},
}

// policies leaves out, for the coach, those that can give several rules.
func (g *Grid) policies() (options []option) {
	for _, p := range policyMeanings {
		if g.Book.Coach == nil || p.policy.SingleHit() || p.policy == g.sheet.Table.HitPolicy {
			options = append(options, option{string(p.policy), p.policy.Name() + ": " + p.meaning})
		}
	}
	return options
}

func (g *Grid) checksums() string { return strings.Join(g.seen, " ") }
