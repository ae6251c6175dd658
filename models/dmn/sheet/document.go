// Package sheet edits a decision model as a spreadsheet would: a field, a rule or a block at a time.
//
// A cell takes any text, and what is wrong with it is a finding. Only an edit
// that would leave the model without a shape is refused.
package sheet

import (
	"slices"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/trace"
)

// Document is a model, with the narrative that it is traced to, if any.
type Document struct {
	Model     *dmn.Model
	Narrative *trace.Narrative
}

// Sheet is one table of a model, or a decision that has none.
type Sheet struct {
	Decision *dmn.Decision
	Table    *dmn.Table // nil for other logic
	// Knowledge is set if Decision is a knowledge model, which can only be called.
	Knowledge bool
}

// Nested reports whether the table is only a part of its decision's logic.
func (s Sheet) Nested() bool { return s.Table != nil && s.Decision.Table() != s.Table }

// Literal is the decision's logic, if that is one expression.
func (s Sheet) Literal() *dmn.Literal {
	literal, _ := s.Decision.Logic.(*dmn.Literal)
	return literal
}

// Width counts the inputs and outputs. The annotation comes after them.
func (s Sheet) Width() int {
	if s.Table == nil {
		return 0
	}
	return len(s.Table.Inputs) + len(s.Table.Outputs)
}

func (s Sheet) Height() int {
	if s.Table == nil {
		return 0
	}
	return len(s.Table.Rules)
}

func (s Sheet) IsOutput(column int) bool { return column > len(s.Table.Inputs) }

// Column counts from 1.
func (s Sheet) Column(column int) *dmn.Column {
	if s.IsOutput(column) {
		return &s.Table.Outputs[column-1-len(s.Table.Inputs)]
	}
	return &s.Table.Inputs[column-1]
}

// Sheets lists every table, also those inside other logic, and each decision that has none.
func (d *Document) Sheets() (sheets []Sheet) {
	for group, decisions := range [][]dmn.Decision{d.Model.Decisions, d.Model.Knowledge} {
		for i := range decisions {
			tables := tablesIn(decisions[i].Logic)
			if tables == nil {
				tables = []*dmn.Table{nil}
			}
			for _, table := range tables {
				sheets = append(sheets, Sheet{Decision: &decisions[i], Table: table, Knowledge: group == 1})
			}
		}
	}
	return sheets
}

func tablesIn(logic dmn.Logic) (tables []*dmn.Table) {
	if table, ok := logic.(*dmn.Table); ok {
		return []*dmn.Table{table}
	}
	for _, part := range dmn.Parts(logic) {
		tables = append(tables, tablesIn(part)...)
	}
	return tables
}

// Cursor is where an author is. Its numbers count from 1; a Rule of 0 is the headings, and a Column of 0 is none.
type Cursor struct {
	Sheet, Rule, Column int
}

// Locate finds the cursor's sheet, and brings the cursor inside it. A document has at least one.
func (d *Document) Locate(at Cursor) (Sheet, Cursor) {
	sheets := d.Sheets()
	at.Sheet = min(max(at.Sheet, 1), len(sheets))
	s := sheets[at.Sheet-1]
	at.Rule, at.Column = min(max(at.Rule, 0), s.Height()), min(max(at.Column, 0), s.Width()+1)
	return s, at
}

// New starts a model with one small table.
func New(name string) *Document {
	return &Document{Model: &dmn.Model{Name: name, Decisions: []dmn.Decision{newDecision(name)}}}
}

func newDecision(name string) dmn.Decision {
	s := Sheet{Table: &dmn.Table{HitPolicy: dmn.Unique, Inputs: []dmn.Column{{Name: "Input 1"}}, Outputs: []dmn.Column{{Name: "Output 1"}}}}
	s.insertRules(0, s.blankRule())
	return dmn.Decision{Name: name, Logic: s.Table}
}

func (d *Document) hasDecision(name string) bool {
	return slices.ContainsFunc(d.Sheets(), func(s Sheet) bool { return s.Decision.Name == name })
}
