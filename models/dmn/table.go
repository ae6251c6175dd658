package dmn

import (
	"fmt"
	"slices"
)

// These are far past what a person can review, and keep memory under about a gigabyte.
const (
	MaxRules     = 20_000
	MaxColumns   = 50
	MaxDecisions = 5000 // in a model
)

type Table struct {
	HitPolicy HitPolicy
	// Bare is set where a file had only a grid of cells, and no word of the decision or its hit policy.
	Bare bool `json:"-"`
	// Strict is set where cells are FEEL and nothing else, as in DMN XML.
	// Otherwise they may also be what people type; see package plain.
	Strict  bool
	Inputs  []Column
	Outputs []Column
	Rules   []Rule
	Line    int
}

type Column struct {
	Name string
	Type string
	// Values are all that the column may hold. For an output, the first has the highest priority.
	Values []string
	// Expression gives an input its value. If it is empty, the input of the column's Name does.
	Expression string
	// Alias is what an input's cells may call its value, besides "?".
	Alias string
	// Default is an output's cell for when no rule matches.
	Default string
	// Language names the language of Expression, if that is not FEEL.
	Language string
	Line     int
	// Ref is the column in a spreadsheet, such as "C" or "Prices!C".
	Ref string
}

// Rule is a row. It has one cell for each of its table's columns, as the author wrote it.
type Rule struct {
	ID         string `json:",omitempty"`
	Conditions []string
	Outputs    []string
	Annotation string `json:",omitempty"`
	Line       int    `json:"-"`
	// These two are by the number of a cell, counting conditions and then outputs from 0.
	CellLines []int          `json:"-"`          // where cells have lines of their own
	Languages map[int]string `json:",omitempty"` // of the cells that are not FEEL
}

// Columns lists the inputs and then the outputs.
func (t *Table) Columns() []Column { return slices.Concat(t.Inputs, t.Outputs) }

// Cells lists the conditions and then the outputs.
func (r *Rule) Cells() []string { return slices.Concat(r.Conditions, r.Outputs) }

// ColumnCells gives one column's cells, by its index in Columns.
func (t *Table) ColumnCells(column int) []string {
	cells := make([]string, len(t.Rules))
	for i := range t.Rules {
		if column < len(t.Inputs) {
			cells[i] = t.Rules[i].Conditions[column]
		} else {
			cells[i] = t.Rules[i].Outputs[column-len(t.Inputs)]
		}
	}
	return cells
}

// Place finds a cell in the file, by the indexes of its rule and column.
func (t *Table) Place(rule, column int) Place {
	r := &t.Rules[rule]
	if column < len(r.CellLines) && r.CellLines[column] > 0 {
		return t.column(column).At(r.CellLines[column])
	}
	return t.column(column).At(r.Line)
}

// At is the place of the column's cell on a line.
func (c *Column) At(line int) Place {
	if c.Ref == "" {
		return Place{Line: line}
	}
	return Place{Line: line, Cell: fmt.Sprint(c.Ref, line)}
}

func (t *Table) column(i int) *Column {
	if i < len(t.Inputs) {
		return &t.Inputs[i]
	}
	return &t.Outputs[i-len(t.Inputs)]
}

// CheckSize refuses a table past the limits. Readers call it before they build one.
func CheckSize(line, rules, columns int) error {
	switch {
	case rules > MaxRules:
		return Errorf(line, "a table may have at most 20,000 rules")
	case columns > MaxColumns:
		return Errorf(line, "a table may have at most %d columns", MaxColumns)
	}
	return nil
}

// CheckDecisions is CheckSize for a model.
func CheckDecisions(line, decisions int) error {
	if decisions > MaxDecisions {
		return Errorf(line, "a model may have at most 5,000 decisions")
	}
	return nil
}

// validate checks the shape that everything else relies on.
func (t *Table) validate() error {
	if err := CheckSize(t.Line, len(t.Rules), len(t.Inputs)+len(t.Outputs)); err != nil {
		return err
	}
	switch _, known := hitPolicyNames[t.HitPolicy]; {
	case !known && t.HitPolicy != "":
		return Errorf(t.Line, "%q is not a hit policy", t.HitPolicy)
	case len(t.Outputs) == 0:
		return Errorf(t.Line, "a table needs an output column")
	case t.HitPolicy.Aggregates() && len(t.Outputs) > 1:
		return Errorf(t.Line, "%s needs a table with one output column", t.HitPolicy.Name())
	}
	for i, rule := range t.Rules {
		if len(rule.Conditions) != len(t.Inputs) || len(rule.Outputs) != len(t.Outputs) {
			return Errorf(rule.Line, "rule %d has %d input and %d output cells, but the table has %d and %d columns",
				i+1, len(rule.Conditions), len(rule.Outputs), len(t.Inputs), len(t.Outputs))
		}
	}
	for i, output := range t.Outputs {
		if slices.ContainsFunc(t.Outputs[:i], func(c Column) bool { return c.Name == output.Name }) {
			return Errorf(output.Line, "two output columns are named %q", output.Name)
		}
	}
	return nil
}
