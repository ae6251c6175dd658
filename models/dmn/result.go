package dmn

import (
	"slices"

	"evenkeel/models/dmn/feel"
)

// Inputs are values by name. A table's column is found by its name or by the
// snake_case form of that. An input left out is null.
type Inputs map[string]feel.Value

type Status string

const (
	OK   Status = "ok"
	Fail Status = "FAIL"
)

// Result is a decision's answer. Its parts are shared and must not be changed.
type Result struct {
	Status Status
	// Value is a bare value for one output column and a context for several.
	// A table that can give several hits gives a list of those.
	Value feel.Value
	// Rules gave the result or, on FAIL, broke the hit policy.
	Rules []*Match
	// Reason says why the status is FAIL.
	Reason string
}

// Output is a column's value in the first rule that gave the result.
func (r Result) Output(column string) feel.Value {
	if r.Status != OK || len(r.Rules) == 0 {
		return nil
	}
	return r.Rules[0].Output(column)
}

// Match is a rule that matched, and what it gave.
type Match struct {
	Number     int // from 1
	ID         string
	Annotation string
	Outputs    []feel.Value

	columns []column
}

// Output is the rule's value for a column, by its name or snake_case form.
func (m *Match) Output(name string) feel.Value {
	if i := slices.IndexFunc(m.columns, func(c column) bool { return c.Name == name || c.key == name }); i >= 0 {
		return m.Outputs[i]
	}
	return nil
}
