package sheet

import (
	"errors"
	"fmt"
	"slices"

	"evenkeel/models/dmn"
)

// Verb is a kind of edit.
type Verb string

const (
	// Enter puts the edit's Entries in their fields.
	Enter Verb = "enter"

	AddRule    Verb = "add-rule"
	CopyRule   Verb = "copy-rule"
	RuleUp     Verb = "rule-up"
	RuleDown   Verb = "rule-down"
	DeleteRule Verb = "delete-rule"
	// FillGap adds a rule whose conditions, in FEEL, are the edit's Texts.
	FillGap Verb = "fill-gap"
	// Paste writes the edit's one text, a block of cells, from the cursor on.
	Paste Verb = "paste"

	AddInput     Verb = "add-input"
	AddOutput    Verb = "add-output"
	CopyColumn   Verb = "copy-column"
	ColumnLeft   Verb = "column-left"
	ColumnRight  Verb = "column-right"
	DeleteColumn Verb = "delete-column"

	AddTable    Verb = "add-table"
	DeleteTable Verb = "delete-table"

	SaveTest Verb = "save-test"
	// DeleteTest takes the test's name as the edit's one text.
	DeleteTest Verb = "delete-test"
)

// Edit is one change, at a cursor. Its verb says which of the other fields count.
type Edit struct {
	At      Cursor
	Verb    Verb
	Entries []Entry
	// Rules counts the selected rules, from the cursor down. Less than 1 is 1.
	Rules int
	Texts []string
	// Test is the one to save. With nothing to Expect, it expects what it gives now.
	Test dmn.Test
}

func (e Edit) onlyText() string {
	if len(e.Texts) == 0 {
		return ""
	}
	return e.Texts[0]
}

// Outcome is what an edit did.
type Outcome struct {
	// Label follows "Undo:" or "Saved:". It is empty if nothing changed.
	Label string
	At    Cursor
	// Reshaped is set unless all that changed is the cells that were typed in.
	Reshaped bool
}

// editor carries out one verb. Each of its methods moves the cursor, and gives the outcome's label.
type editor struct {
	*Document
	Sheet
	Edit
}

var tableVerbs = map[Verb]func(*editor) (string, error){
	AddRule: (*editor).addRule, CopyRule: (*editor).copyRules, DeleteRule: (*editor).deleteRules,
	RuleUp:   func(e *editor) (string, error) { return e.moveRules(-1) },
	RuleDown: func(e *editor) (string, error) { return e.moveRules(1) },
	FillGap:  (*editor).fillGap, Paste: (*editor).paste,

	AddInput:    func(e *editor) (string, error) { return e.addColumn(false) },
	AddOutput:   func(e *editor) (string, error) { return e.addColumn(true) },
	ColumnLeft:  func(e *editor) (string, error) { return e.moveColumn(-1) },
	ColumnRight: func(e *editor) (string, error) { return e.moveColumn(1) },
	CopyColumn:  (*editor).copyColumn, DeleteColumn: (*editor).deleteColumn,
}

var decisionVerbs = map[Verb]func(*editor) (string, error){
	Enter:    (*editor).enterAll,
	AddTable: (*editor).addTable, DeleteTable: (*editor).deleteTable, SaveTest: (*editor).saveTest, DeleteTest: (*editor).deleteTest,
}

// Apply changes the document in place. Its error is for the author to read,
// and leaves the document half changed, so that it must be read afresh.
func (d *Document) Apply(edit Edit) (Outcome, error) {
	e := &editor{Document: d, Edit: edit}
	e.Sheet, e.At = d.Locate(edit.At)
	act := decisionVerbs[edit.Verb]
	if act == nil && e.Table != nil {
		act = tableVerbs[edit.Verb]
	}
	if act == nil {
		return Outcome{}, errors.New("that can't be done to this decision")
	}
	label, err := act(e)
	_, at := d.Locate(e.At)
	return Outcome{Label: label, At: at, Reshaped: edit.Verb != Enter || slices.ContainsFunc(edit.Entries, Entry.reshapes)}, err
}

// unused gives the first of "Input 1", "Input 2" and so on, from a number up, that isn't taken.
func unused(start string, number int, taken func(string) bool) string {
	for taken(fmt.Sprint(start, number)) {
		number++
	}
	return fmt.Sprint(start, number)
}
