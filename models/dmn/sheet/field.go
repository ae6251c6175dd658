package sheet

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/formats"
)

// Part is a kind of field.
type Part string

const (
	// Cell is a rule's text in a column. The column after the last is its annotation.
	Cell Part = "cell"

	ColumnName   Part = "name"
	ColumnType   Part = "type"
	ColumnValues Part = "values"
	// ColumnSource is an input's expression, or an output's default.
	ColumnSource Part = "source"

	Policy     Part = "policy"
	Title      Part = "title"
	DecisionID Part = "id"
	Activity   Part = "activity"
	Requires   Part = "requires"
	Expression Part = "expression"
)

var partNames = map[Part]string{
	Cell: "cell", ColumnName: "name", ColumnType: "type", ColumnValues: "values", ColumnSource: "expression or default",
	Policy: "hit policy", Title: "name", DecisionID: "decision id", Activity: "activity id", Requires: "requirements", Expression: "expression",
}

// Field is one piece of text that an author can change. Rule and Column are 0 where its Part has none.
type Field struct {
	Part         Part
	Rule, Column int
}

// String is the field's name in a form, such as "cell.3.2".
func (f Field) String() string { return fmt.Sprintf("%s.%d.%d", f.Part, f.Rule, f.Column) }

func ParseField(name string) (Field, bool) {
	part, numbers, _ := strings.Cut(name, ".")
	rule, column, _ := strings.Cut(numbers, ".")
	f := Field{Part: Part(part)}
	f.Rule, _ = strconv.Atoi(rule)
	f.Column, _ = strconv.Atoi(column)
	return f, partNames[f.Part] != "" && f.String() == name
}

// Entry is text that was typed into a field.
type Entry struct {
	Field
	Text string
}

// Has reports whether the field is on the sheet.
func (s Sheet) Has(f Field) bool {
	switch f.Part {
	case Cell:
		return f.Rule >= 1 && f.Rule <= s.Height() && f.Column >= 1 && f.Column <= s.Width()+1
	case ColumnName, ColumnType, ColumnValues, ColumnSource:
		return f.Column >= 1 && f.Column <= s.Width()
	case Policy:
		return s.Table != nil
	case Expression:
		return s.Literal() != nil
	}
	return true
}

// Describe names a field for a person: "rule 3, Distress".
func (s Sheet) Describe(f Field) string {
	switch {
	case f.Column == 0:
		return "the " + partNames[f.Part]
	case f.Part != Cell:
		return fmt.Sprintf("the %s of column %d", partNames[f.Part], f.Column)
	case !s.Has(f):
		return fmt.Sprintf("rule %d, column %d", f.Rule, f.Column)
	}
	return fmt.Sprintf("rule %d, %s", f.Rule, s.Heading(f.Column))
}

// Heading names a column. DMN XML may leave one without a name.
func (s Sheet) Heading(column int) string {
	if column > s.Width() {
		return "Annotation"
	}
	return cmp.Or(s.Column(column).Name, s.Column(column).Expression, fmt.Sprint("column ", column))
}

// Text is a field as an author sees it, or nothing if the sheet lacks it.
func (s Sheet) Text(f Field) string {
	switch {
	case !s.Has(f):
		return ""
	case f.Part == Policy:
		return string(cmp.Or(s.Table.HitPolicy, dmn.Unique))
	case f.Part == Requires:
		return formats.JoinValues(s.Decision.Requires, true)
	case f.Part == ColumnValues:
		values := s.Column(f.Column).Values
		return f.tidy(formats.JoinValues(values, len(values) > 0 && !s.Table.Strict && formats.HoldsStrings(s.Table, f.Column-1)))
	}
	return f.tidy(*s.text(f))
}

// text finds a field that is stored just as it is typed.
func (s Sheet) text(f Field) *string {
	switch f.Part {
	case Cell:
		return s.cell(f.Rule, f.Column)
	case ColumnName:
		return &s.Column(f.Column).Name
	case ColumnType:
		return &s.Column(f.Column).Type
	case ColumnSource:
		if s.IsOutput(f.Column) {
			return &s.Column(f.Column).Default
		}
		return &s.Column(f.Column).Expression
	case DecisionID:
		return &s.Decision.ID
	case Activity:
		return &s.Decision.ActivityID
	case Expression:
		return &s.Literal().Text
	}
	return &s.Decision.Name
}

func (s Sheet) cell(rule, column int) *string {
	r := &s.Table.Rules[rule-1]
	switch {
	case column > s.Width():
		return &r.Annotation
	case s.IsOutput(column):
		return &r.Outputs[column-1-len(r.Conditions)]
	}
	return &r.Conditions[column-1]
}

// Line makes text fit a field of one line.
func Line(text string) string { return Field{}.tidy(text) }

// tidy makes text what a field can show and a file can hold. Only an expression has several lines.
func (f Field) tidy(text string) string {
	return strings.TrimSpace(norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\r' || r == '\ufeff':
			return -1
		case unicode.IsControl(r) && (r != '\n' || f.Part != Expression):
			return ' '
		}
		return r
	}, text)))
}
