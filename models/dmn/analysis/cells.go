package analysis

import (
	"fmt"
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

// checkCells says which cells the other findings do not cover.
func (c *checker) checkCells() {
	for column, input := range c.table.Inputs {
		var rules []int
		for i, cell := range input.Cells {
			if cell.Set == nil {
				rules = append(rules, i)
			}
		}
		if len(rules) > 0 {
			place, text := c.table.Source.Place(rules[0], column), oneLine(c.table.Source.Rules[rules[0]].Conditions[column])
			rules = numbers(rules...)
			c.report(Finding{Place: place, Kind: NotAnalysed, Level: Warning, Rules: rules, Message: fmt.Sprintf(
				"%s is not analysed in %s, since %.60q is no comparison with constants of the column's type; gaps and overlaps may hide there",
				input.Name, dmn.RuleList(rules), text)})
		}
		if input.Allowed != nil && input.AllowedSet() == nil {
			c.report(Finding{Kind: NotAnalysed, Level: Warning, Message: fmt.Sprintf("the values of %s are not analysed, so an example may lie outside them", input.Name)})
		}
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// checkValues compares each column's cells with its list of values.
func (c *checker) checkValues() {
	for column, input := range c.table.Inputs {
		if input.AllowedSet() != nil {
			c.checkInputValues(column, input)
		}
	}
	for i, output := range c.table.Outputs {
		if output.Mixed && output.Type == "" {
			c.report(Finding{Kind: Kind(dmn.FaultType), Level: Warning, Message: output.Name + " has no type, and its cells are not all of one; is one of them a slip?"})
		}
		if output.AllowedSet() != nil {
			c.checkOutputValues(len(c.table.Inputs)+i, output)
		}
	}
}

// valueList tells whether values are among a column's.
type valueList struct {
	axis    *feel.Axis
	allowed atoms
}

func newValueList(domain *dmn.Domain, axis *feel.Axis) valueList {
	return valueList{axis, atoms(axis.Spans(domain.AllowedSet())).intersect(span(0, axis.Null()))}
}

func (l valueList) in(set atoms, v feel.Value) bool {
	segment, onAxis := l.axis.Locate(v)
	_, found := slices.BinarySearchFunc(set, segment, func(s feel.Span, segment int32) int {
		return int(max(s.Start-segment, 0) + min(s.End-1-segment, 0))
	})
	return onAxis && found
}

func (l valueList) lacks(v feel.Value) bool { return v != nil && !l.in(l.allowed, v) }

// stray gives a value that a cell names, or the only kind that it matches, outside the list.
func (l valueList) stray(set *feel.Set, matched atoms) feel.Value {
	points := set.Points()
	if i := slices.IndexFunc(points, l.lacks); i >= 0 {
		return points[i]
	}
	if matched = matched.intersect(span(0, l.axis.Null())); len(matched) > 0 && !matched.meets(l.allowed) && len(points) == 0 {
		v, _ := l.axis.Sample(matched.first(), false)
		return v
	}
	return nil
}

func (c *checker) checkInputValues(column int, input *dmn.Input) {
	list := newValueList(&input.Domain, input.Axis)
	var used []atoms
	complete, listsPoints := true, len(input.AllowedSet().Points()) > 0
	for i, cell := range input.Cells {
		if complete = complete && cell.Set != nil; cell.Set == nil || cell.Set.Kind == "" {
			continue
		}
		matched := atoms(list.axis.Spans(cell.Set))
		if listsPoints {
			used = append(used, matched)
			for _, v := range cell.Set.Named {
				segment, _ := list.axis.Locate(v)
				used = append(used, span(segment, segment+1))
			}
		}
		if v := list.stray(cell.Set, matched); v != nil && !c.full(OutsideList) {
			example := c.exampleOf(i)
			example.Put(input.Key, v)
			c.reportStray(i, column, v, example)
		}
	}
	all := union(used...)
	for _, v := range input.AllowedSet().Points() {
		if complete && input.Listed && !list.in(all, v) && !list.lacks(v) && !c.full(UnusedValue) {
			example := c.example(c.known)
			example.Put(input.Key, v)
			c.reportUnused(input.Column, fmt.Sprintf("%s lists %s, but no rule asks for it", input.Name, v), example)
		}
	}
}

func (c *checker) checkOutputValues(column int, output *dmn.Output) {
	list := newValueList(&output.Domain, feel.NewAxis(output.Kind, []*feel.Set{output.AllowedSet()}))
	given, complete := map[string]bool{}, true
	for i, cell := range append(slices.Clip(output.Cells), output.Otherwise) {
		if cell == nil {
			continue
		}
		complete, given[feel.Key(cell.Value)] = complete && cell.Constant && feel.KindOf(cell.Value) != feel.KindList, true
		switch {
		case cell.Fails:
			given[feel.Key(feel.String(dmn.Fail))] = true
		case !list.lacks(cell.Value) || cell.Value.Kind() == feel.KindList:
		case i < len(output.Cells):
			c.reportStray(i, column, cell.Value, nil)
		default:
			c.report(Finding{Kind: OutsideList, Level: Error, Message: fmt.Sprintf("the default %s is not among the values of %s", cell.Value, output.Name)})
		}
	}
	for _, v := range output.AllowedSet().Points() {
		if complete && output.Listed && !given[feel.Key(v)] && !list.lacks(v) {
			c.reportUnused(output.Column, fmt.Sprintf("%s lists %s, but no rule gives it", output.Name, v), nil)
		}
	}
}

func (c *checker) reportStray(rule, column int, v feel.Value, example *feel.Context) {
	c.report(Finding{
		Place: c.table.Source.Place(rule, column), Kind: OutsideList, Level: Error, Rules: numbers(rule), Column: column + 1, Example: example,
		Message: fmt.Sprintf("rule %d: %s is not among the values of %s", rule+1, v, c.table.Source.Columns()[column].Name),
	})
}

func (c *checker) reportUnused(column *dmn.Column, message string, example *feel.Context) {
	c.report(Finding{Place: dmn.Place{Line: column.Line}, Kind: UnusedValue, Level: Warning, Message: message, Example: example})
}

// checkRules looks at each rule by itself.
func (c *checker) checkRules() {
	var unexplained, silent []int
	for i, source := range c.table.Source.Rules {
		if c.rules[i].region.empty() {
			c.report(Finding{Kind: Unreachable, Level: Warning, Rules: numbers(i), Message: fmt.Sprintf("rule %d matches no allowed input", i+1)})
		}
		if strings.TrimSpace(source.Annotation) == "" {
			unexplained = append(unexplained, i+1)
		}
		if strings.TrimSpace(strings.Join(source.Outputs, "")) == "" {
			silent = append(silent, i+1)
		}
	}
	if len(silent) > 0 {
		c.report(Finding{Kind: NoOutput, Level: Warning, Rules: silent, Message: "the output is empty, and so null, in " + dmn.RuleList(silent)})
	}
	if len(unexplained) > 0 {
		c.report(Finding{Kind: NoAnnotation, Level: Warning, Rules: unexplained, Message: "no annotation explains " + dmn.RuleList(unexplained)})
	}
}
