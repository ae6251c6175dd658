package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/formats"
	"evenkeel/models/dmn/plain"
)

// ReadFile reads a model in any format. It refuses one that has no shape, or nothing to show.
func ReadFile(name string, data []byte) (*Document, error) {
	model, err := formats.Read(name, data)
	if err != nil {
		return nil, err
	}
	if len(model.Decisions)+len(model.Knowledge) == 0 {
		return nil, errors.New("the file has no decision")
	}
	if _, err := dmn.Compile(model); err != nil {
		return nil, err
	}
	return &Document{Model: model}, nil
}

// Replace takes a table's columns and rules from another document: from its decision of the
// same id or name, or its only one. It says what couldn't come along.
func (s Sheet) Replace(from *Document) (formats.Losses, error) {
	decisions := from.Model.Decisions
	at := slices.IndexFunc(decisions, func(d dmn.Decision) bool { return d.Name == s.Decision.Name || d.ID != "" && d.ID == s.Decision.ID })
	switch {
	case s.Table == nil:
		return nil, fmt.Errorf("%s is not a table", s.Decision.Name)
	case at < 0 && len(decisions) != 1:
		return nil, fmt.Errorf("the file has %d decisions, and none is named %s", len(decisions), s.Decision.Name)
	}
	source := decisions[max(at, 0)]
	if source.Table() == nil {
		return nil, fmt.Errorf("%s in the file is not a table", source.Name)
	}
	table, losses, err := plainTable(from.Model, &source)
	if err != nil {
		return nil, err
	}
	blankAny(table)
	s.adopt(table)
	if len(source.Tests) > 0 {
		s.Decision.Tests = source.Tests
	}
	return losses, nil
}

// blankAny undoes an export's "any" for an empty cell, so that a round trip changes only what was edited.
func blankAny(table *dmn.Table) {
	for _, rule := range table.Rules {
		for i, cell := range rule.Conditions {
			if cell == plain.Any {
				rule.Conditions[i] = ""
			}
		}
	}
}

// plainTable gives a decision's table with cells as people type them, which needs nothing else of its model.
func plainTable(model *dmn.Model, d *dmn.Decision) (*dmn.Table, formats.Losses, error) {
	if !d.Table().Strict {
		return d.Table(), nil, nil
	}
	engine, err := dmn.Compile(model)
	if err != nil {
		return nil, nil, err
	}
	table, losses := formats.PlainTable(engine, d)
	return table, losses, nil
}

// adopt puts another table's content in the sheet's. What a bare grid of cells
// doesn't say stays as it was: the hit policy, and each column's type and values.
func (s Sheet) adopt(table *dmn.Table) {
	if table.Bare {
		table.HitPolicy = s.Table.HitPolicy
	}
	if table.Bare && !s.Table.Strict {
		inherit(table.Inputs, s.Table.Inputs)
		inherit(table.Outputs, s.Table.Outputs)
	}
	rules := table.Rules
	*s.Table = dmn.Table{HitPolicy: table.HitPolicy, Inputs: table.Inputs, Outputs: table.Outputs, Rules: rules}
	if !slices.ContainsFunc(rules, func(r dmn.Rule) bool { return r.ID != "" }) {
		s.Table.Rules = nil
		s.insertRules(0, rules...)
	}
}

func inherit(columns, before []dmn.Column) {
	for i := range columns {
		c := &columns[i]
		if at := slices.IndexFunc(before, func(old dmn.Column) bool { return old.Name == c.Name }); at >= 0 && c.Type == "" && c.Values == nil {
			c.Type, c.Values, c.Expression = before[at].Type, before[at].Values, cmp.Or(c.Expression, before[at].Expression)
		}
	}
}
