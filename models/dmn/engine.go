package dmn

import (
	"fmt"
	"slices"
	"strings"

	"evenkeel/models/dmn/feel"
)

// Engine is a compiled model.
type Engine struct {
	byName map[string]*table
	faults []*Error
}

type column struct {
	Column
	key string
}

type table struct {
	decision        *Decision
	inputs, outputs []column
	tests           [][]test
	matches         []*Match
}

type test func(feel.Value) bool

// Compile prepares a model, which must not be changed afterwards.
func Compile(model *Model) (*Engine, error) {
	e := &Engine{byName: map[string]*table{}}
	for i := range model.Decisions {
		d := &model.Decisions[i]
		if e.byName[d.Name] != nil {
			return nil, Errorf(d.Line, "two decisions are named %q", d.Name)
		}
		t := &table{decision: d, inputs: columns(d.Table().Inputs), outputs: columns(d.Table().Outputs)}
		for n, rule := range d.Table().Rules {
			match := &Match{Number: n + 1, ID: rule.ID, Annotation: rule.Annotation, columns: t.outputs}
			for c, cell := range rule.Outputs {
				match.Outputs = append(match.Outputs, t.outputs[c].value(cell))
			}
			tests := make([]test, len(t.inputs))
			for c, cell := range rule.Conditions {
				if tests[c] = t.inputs[c].test(cell); tests[c] == nil {
					e.faults = append(e.faults, Errorf(rule.Line, "%q is not a condition on %s", cell, t.inputs[c].Name))
					tests[c] = func(feel.Value) bool { return false }
				}
			}
			t.tests, t.matches = append(t.tests, tests), append(t.matches, match)
		}
		e.byName[d.ID], e.byName[d.Name] = t, t
	}
	return e, nil
}

// Faults lists the cells and logic that cannot be evaluated.
func (e *Engine) Faults() []*Error { return e.faults }

// Decision finds a decision by its name or id.
func (e *Engine) Decision(name string) (*Decision, bool) {
	if t := e.byName[name]; t != nil {
		return t.decision, true
	}
	return nil, false
}

// Evaluate answers the decision with that name or id.
func (e *Engine) Evaluate(name string, inputs Inputs) Result {
	t := e.byName[name]
	if t == nil {
		return Result{Status: Fail, Reason: fmt.Sprintf("there is no decision %q", name)}
	}
	values := make([]feel.Value, len(t.inputs))
	for i, c := range t.inputs {
		if values[i] = inputs[c.Name]; values[i] == nil {
			values[i] = inputs[c.key]
		}
		if s, ok := values[i].(feel.String); ok && len(c.Values) > 0 && !slices.Contains(c.Values, string(s)) {
			return Result{Status: Fail, Reason: fmt.Sprintf("%s is not among the values of %s", s, c.Name)}
		}
	}
	var matches []*Match
rules:
	for r, tests := range t.tests {
		for c, passes := range tests {
			if !passes(values[c]) {
				continue rules
			}
		}
		matches = append(matches, t.matches[r])
	}
	return resolve(t.decision.Table().HitPolicy, matches)
}

func resolve(policy HitPolicy, matches []*Match) Result {
	values := feel.List{}
	for _, m := range matches {
		values = append(values, m.value())
	}
	differs := func(v feel.Value) bool { return feel.Source(v) != feel.Source(values[0]) }
	switch {
	case policy == Collect:
		return Result{Status: OK, Value: values, Rules: matches}
	case len(matches) == 0:
		return Result{Status: Fail, Reason: "no rule matches"}
	case policy == First:
		matches = matches[:1]
	case policy == Unique && len(matches) > 1, slices.ContainsFunc(values, differs):
		return Result{Status: Fail, Rules: matches, Reason: "the matching rules break the hit policy"}
	}
	if values[0] == feel.String(Fail) {
		return Result{Status: Fail, Rules: matches, Reason: "the rule is marked FAIL"}
	}
	return Result{Status: OK, Value: values[0], Rules: matches}
}

func (m *Match) value() feel.Value {
	if len(m.Outputs) == 1 {
		return m.Outputs[0]
	}
	row := &feel.Context{}
	for i, v := range m.Outputs {
		row.Put(m.columns[i].Name, v)
	}
	return row
}

func columns(declared []Column) (compiled []column) {
	for _, c := range declared {
		compiled = append(compiled, column{c, SnakeCase(c.Name)})
	}
	return compiled
}

func (c column) value(text string) feel.Value {
	text = strings.TrimSpace(text)
	n, isNumber := feel.ParseNumber(text)
	switch {
	case text == "" || text == "null":
		return nil
	case c.Type != "string" && isNumber:
		return n
	case c.Type != "string" && slices.Contains([]string{"yes", "true", "no", "false"}, text):
		return feel.Boolean(text == "yes" || text == "true")
	}
	return feel.String(strings.Trim(text, `"`))
}

func (c column) test(text string) test {
	text = strings.TrimSpace(text)
	if text == "" || text == "any" || text == "-" {
		return func(feel.Value) bool { return true }
	}
	inner, negated := strings.CutPrefix(text, "not(")
	if negated {
		inner = strings.TrimSuffix(inner, ")")
	}
	var items []test
	for item := range strings.SplitSeq(inner, ",") {
		one := c.item(strings.TrimSpace(item))
		if one == nil {
			return nil
		}
		items = append(items, one)
	}
	return func(v feel.Value) bool {
		return slices.ContainsFunc(items, func(t test) bool { return t(v) }) != negated && (v != nil || !negated)
	}
}

func (c column) item(text string) test {
	if low, high, ok := strings.Cut(text, ".."); ok && low != "" && high != "" {
		above := c.item(map[byte]string{'[': ">=", '(': ">", ']': ">"}[low[0]] + low[1:])
		below := c.item(map[byte]string{']': "<=", ')': "<", '[': "<"}[high[len(high)-1]] + high[:len(high)-1])
		if above == nil || below == nil {
			return nil
		}
		return func(v feel.Value) bool { return above(v) && below(v) }
	}
	rest := strings.TrimLeft(text, "<>=≤≥")
	op := text[:len(text)-len(rest)]
	want := c.value(rest)
	bound, isNumber := want.(feel.Number)
	if !isNumber {
		if op != "" {
			return nil
		}
		return func(v feel.Value) bool { return v == want }
	}
	accepts := [3]bool{strings.ContainsAny(op, "<≤"), op == "" || strings.ContainsAny(op, "=≤≥"), strings.ContainsAny(op, ">≥")}
	return func(v feel.Value) bool {
		n, ok := v.(feel.Number)
		return ok && accepts[n.Cmp(bound)+1]
	}
}
