package sheet

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/plain"
)

func (s Sheet) blankRule() dmn.Rule {
	return dmn.Rule{Conditions: make([]string, len(s.Table.Inputs)), Outputs: make([]string, len(s.Table.Outputs))}
}

// insertRules gives each an id of its own, since a reply cites a rule by that.
func (s Sheet) insertRules(after int, rules ...dmn.Rule) {
	taken := map[string]bool{}
	for _, rule := range s.Table.Rules {
		taken[rule.ID] = true
	}
	for i := range rules {
		rules[i].ID = unused("rule-", s.Height()+i+1, func(id string) bool { return taken[id] })
		taken[rules[i].ID] = true
	}
	s.Table.Rules = slices.Insert(s.Table.Rules, after, rules...)
}

// addRule goes beneath the cursor, which from the headings is the top, or with no cursor at the end.
func (e *editor) addRule() (string, error) {
	if e.At.Rule == 0 && e.At.Column == 0 {
		e.At.Rule = e.Height()
	}
	e.insertRules(e.At.Rule, e.blankRule())
	e.At.Rule, e.At.Column = e.At.Rule+1, 1
	return fmt.Sprint("add rule ", e.At.Rule), nil
}

// selection is the selected rules, as the bounds of a slice.
type selection struct{ start, end int }

func (s selection) String() string {
	if s.end-s.start == 1 {
		return fmt.Sprint("rule ", s.end)
	}
	return fmt.Sprintf("rules %d to %d", s.start+1, s.end)
}

func (e *editor) selected() (selection, error) {
	if e.At.Rule == 0 {
		return selection{}, errors.New("choose a rule first")
	}
	return selection{e.At.Rule - 1, e.At.Rule + min(max(e.Rules, 1)-1, e.Height()-e.At.Rule)}, nil
}

func (e *editor) copyRules() (string, error) {
	rules, err := e.selected()
	if err != nil {
		return "", err
	}
	var copies []dmn.Rule
	for _, r := range e.Table.Rules[rules.start:rules.end] {
		copies = append(copies, dmn.Rule{Conditions: slices.Clone(r.Conditions), Outputs: slices.Clone(r.Outputs), Annotation: r.Annotation, Languages: maps.Clone(r.Languages)})
	}
	e.insertRules(rules.end, copies...)
	e.At.Rule = rules.end + 1
	return fmt.Sprint("copy ", rules), nil
}

func (e *editor) deleteRules() (string, error) {
	rules, err := e.selected()
	if err == nil {
		e.Table.Rules = slices.Delete(e.Table.Rules, rules.start, rules.end)
	}
	return fmt.Sprint("delete ", rules), err
}

// moveRules takes the neighbouring rule to the selection's other side.
func (e *editor) moveRules(by int) (string, error) {
	rules, err := e.selected()
	from, to, way := rules.end, rules.start, "down"
	if by < 0 {
		from, to, way = rules.start-1, rules.end-1, "up"
	}
	switch {
	case err != nil:
		return "", err
	case from < 0 || from >= e.Height():
		return "", fmt.Errorf("%s can't move further %s", rules, way)
	}
	neighbour := e.Table.Rules[from]
	e.Table.Rules = slices.Insert(slices.Delete(e.Table.Rules, from, from+1), to, neighbour)
	e.At.Rule += by
	return fmt.Sprintf("move %s %s", rules, way), nil
}

// fillGap adds the rule last, where it can take nothing from another, and leaves the cursor on its output.
func (e *editor) fillGap() (string, error) {
	if len(e.Texts) != len(e.Table.Inputs) {
		return "", errors.New("the columns have changed since that gap was found")
	}
	rule := e.blankRule()
	for i, source := range e.Texts {
		if source != "-" {
			rule.Conditions[i] = e.writer(i + 1)(source)
		}
	}
	e.insertRules(e.Height(), rule)
	e.At.Rule, e.At.Column = e.Height(), len(e.Table.Inputs)+1
	return fmt.Sprintf("add rule %d for a gap", e.At.Rule), nil
}

// writer turns FEEL into a column's cell: as people would type it, unless the table is strict.
func (s Sheet) writer(column int) func(source string) string {
	if s.Table.Strict {
		return func(source string) string { return source }
	}
	c := s.Column(column)
	var kind feel.Kind
	if t := feel.BuiltinType(c.Type); t != nil {
		kind = t.Kind
	} else {
		kind = plain.Infer(s.Table.ColumnCells(column-1), c.Values, s.IsOutput(column))
	}
	cells := plain.NewColumn(kind, c.Values, nil, s.hasColumn)
	write := cells.WriteTests
	if s.IsOutput(column) {
		write = cells.WriteExpression
	}
	return func(source string) string {
		if word := yesOrNo[source]; word != "" && kind == feel.KindBoolean {
			return word
		}
		cell, _ := write(source) // failing that it is the source, which the findings then judge
		return cell
	}
}

var yesOrNo = map[string]string{"true": "yes", "false": "no"}
