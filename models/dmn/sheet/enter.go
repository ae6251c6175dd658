package sheet

import (
	"errors"
	"fmt"
	"slices"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/formats"
)

func (e *editor) enterAll() (label string, err error) {
	count := 0
	for _, entry := range e.Entries {
		changed, err := e.enter(e.Sheet, entry)
		if err != nil {
			return "", err
		}
		if changed {
			count++
			label, e.At.Rule, e.At.Column = "change "+e.Describe(entry.Field), entry.Rule, entry.Column
		}
	}
	if count > 1 {
		label = fmt.Sprintf("change %d cells", count)
	}
	return label, nil
}

func (e Entry) reshapes() bool { return e.Part != Cell }

// enter puts text in a field, and reports whether that changed it.
func (d *Document) enter(s Sheet, entry Entry) (changed bool, err error) {
	f, text := entry.Field, entry.tidy(entry.Text)
	switch {
	case !s.Has(f):
		return false, fmt.Errorf("there is no longer a place for %s", s.Describe(f))
	case text == s.Text(f):
		return false, nil
	}
	switch f.Part {
	case Cell:
		s.setCell(f.Rule, f.Column, text)
	case ColumnName:
		err = s.renameColumn(f.Column, text)
	case ColumnValues:
		s.setValues(f.Column, text)
	case Policy:
		s.Table.HitPolicy, err = dmn.ParseHitPolicy(text)
	case Title:
		err = d.renameDecision(s.Decision, text)
	case Requires:
		s.Decision.Requires = listOf(text, "string")
	default:
		*s.text(f) = text
	}
	return true, err
}

// setCell takes the text for FEEL, whatever language the cell was in.
func (s Sheet) setCell(rule, column int, text string) {
	*s.cell(rule, column) = text
	delete(s.Table.Rules[rule-1].Languages, column-1)
}

func listOf(text, typeName string) []string {
	return slices.DeleteFunc(formats.SplitValues(text, typeName), func(item string) bool { return item == "" })
}

func (s Sheet) setValues(column int, text string) {
	c := s.Column(column)
	if c.Values = listOf(text, c.Type); s.Table.Strict && text != "" {
		c.Values = []string{text}
	}
}

// renameColumn takes the saved tests along, where the name is what they give.
func (s Sheet) renameColumn(column int, name string) error {
	c := s.Column(column)
	switch {
	case name == "":
		return errors.New("a column needs a name")
	case s.hasColumn(name):
		return fmt.Errorf("another column is named %.60q", name)
	}
	if !s.IsOutput(column) && (c.Expression == "" || c.Expression == c.Name) {
		for _, test := range s.Decision.Tests {
			if answer, given := test.Given[c.Name]; given {
				delete(test.Given, c.Name)
				test.Given[name] = answer
			}
		}
		if c.Expression != "" && !slices.Contains(s.Decision.Requires, c.Expression) {
			c.Expression = name
		}
	}
	c.Name = name
	return nil
}

func (s Sheet) hasColumn(name string) bool {
	return slices.ContainsFunc(s.Table.Columns(), func(c dmn.Column) bool { return c.Name == name })
}

// renameDecision keeps other logic working: it still requires the decision, and still knows its value by the old name.
func (d *Document) renameDecision(decision *dmn.Decision, name string) error {
	switch {
	case name == "":
		return errors.New("a decision needs a name")
	case d.hasDecision(name):
		return fmt.Errorf("another decision is named %.60q", name)
	}
	for _, other := range d.Sheets() {
		if i := slices.Index(other.Decision.Requires, decision.Name); i >= 0 {
			if other.Decision.Requires[i] = name; decision.Variable == "" {
				decision.Variable = decision.Name
			}
		}
	}
	if decision.Name = name; decision.Variable == name {
		decision.Variable = ""
	}
	return nil
}
