package sheet

import (
	"errors"
	"fmt"

	"evenkeel/models/dmn"
)

// Verb is a change to the shape of a sheet.
type Verb string

const (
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

// Edit is what an author typed, and then what they asked for, if anything.
type Edit struct {
	At      Cursor
	Entries []Entry
	Verb    Verb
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
	AddTable: (*editor).addTable, DeleteTable: (*editor).deleteTable, SaveTest: (*editor).saveTest, DeleteTest: (*editor).deleteTest,
}

// Apply changes the document in place. Its error is for the author to read,
// and leaves the document half changed, so that it must be read afresh.
func (d *Document) Apply(edit Edit) (Outcome, error) {
	e := &editor{Document: d, Edit: edit}
	e.Sheet, e.At = d.Locate(edit.At)
	outcome, err := e.enterAll()
	if err != nil || edit.Verb == "" {
		return outcome, err
	}
	act := decisionVerbs[edit.Verb]
	if act == nil && e.Table != nil {
		act = tableVerbs[edit.Verb]
	}
	if act == nil {
		return outcome, errors.New("that can't be done to this decision")
	}
	label, err := act(e)
	if outcome.Label != "" {
		label = outcome.Label + ", and " + label
	}
	_, at := d.Locate(e.At)
	return Outcome{Label: label, At: at, Reshaped: true}, err
}

func (e *editor) enterAll() (Outcome, error) {
	outcome, count := Outcome{At: e.At}, 0
	for _, entry := range e.Entries {
		changed, err := e.enter(e.Sheet, entry)
		if err != nil {
			return outcome, err
		}
		if changed {
			count++
			outcome.Label = "change " + e.Describe(entry.Field)
			outcome.At.Rule, outcome.At.Column = entry.Rule, entry.Column
			outcome.Reshaped = outcome.Reshaped || entry.Part != Cell
		}
	}
	if count > 1 {
		outcome.Label = fmt.Sprintf("change %d cells", count)
	}
	return outcome, nil
}

// unused gives the first of "Input 1", "Input 2" and so on, from a number up, that isn't taken.
func unused(start string, number int, taken func(string) bool) string {
	for taken(fmt.Sprint(start, number)) {
		number++
	}
	return fmt.Sprint(start, number)
}
