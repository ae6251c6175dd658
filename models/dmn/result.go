package dmn

import (
	"fmt"
	"slices"

	"evenkeel/models/dmn/feel"
)

// Inputs are values by name, or by the snake_case form of a name. An input left
// out is null. A string stands in for a boolean, number or date where one is needed.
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
	// Reason says why the status is FAIL, or why the value is null.
	Reason string
	// Broken marks a FAIL that is not the model's answer: its logic has a fault or ran past a limit.
	Broken bool

	// fallback holds the default outputs, if those gave the result.
	fallback *Match
}

func failure(rules []*Match, format string, args ...any) Result {
	return Result{Status: Fail, Rules: rules, Reason: fmt.Sprintf(format, args...)}
}

// Output is a column's value in the first rule that gave the result.
func (r Result) Output(column string) feel.Value {
	switch {
	case r.fallback != nil:
		return r.fallback.Output(column)
	case r.Status != OK || len(r.Rules) == 0:
		return nil
	}
	return r.Rules[0].Output(column)
}

// Numbers lists the numbers of the Rules.
func (r Result) Numbers() []int {
	numbers := make([]int, len(r.Rules))
	for i, m := range r.Rules {
		numbers[i] = m.Number
	}
	return numbers
}

// Match is a rule that matched, and what it gave.
type Match struct {
	value feel.Value
	fails bool

	Number     int // from 1
	ID         string
	Annotation string
	Outputs    []feel.Value

	columns []*Output
	ranks   []int // of each output among its column's listed values
}

// Output is the rule's value for a column, by its name or snake_case form.
func (m *Match) Output(name string) feel.Value {
	if i := slices.IndexFunc(m.columns, func(c *Output) bool { return c.Name == name || c.snake == name }); i >= 0 {
		return m.Outputs[i]
	}
	return nil
}

func (m *Match) SameOutputs(other *Match) bool {
	return m.fails == other.fails && feel.Equal(m.value, other.value)
}

// ComparePriority is negative if m comes first under Priority and Output order.
func (m *Match) ComparePriority(other *Match) int { return slices.Compare(m.ranks, other.ranks) }
