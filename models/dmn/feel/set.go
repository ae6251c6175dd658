package feel

import (
	"cmp"
	"slices"
)

// Cut is the place just before, or just after, a value.
type Cut struct {
	Value Value
	After bool
}

// Compare orders cuts at values of one kind.
func (c Cut) Compare(other Cut) int {
	order, _ := Compare(c.Value, other.Value)
	return cmp.Or(order, Boolean(c.After).rank()-Boolean(other.After).rank())
}

// Set is the values of one kind that some tests pass. It is what makes a cell
// fit for an index and for proof.
type Set struct {
	Kind Kind // empty if the tests name no value, and so suit any kind
	// Walking up through the values, each cut flips whether they are in the set.
	StartsIn bool
	Cuts     []Cut
	// Named are the constants that the tests mention, in order.
	Named []Value
	// Null is whether null passes. NamesNull is whether the tests are about null,
	// as `null` and `not(null)` are.
	Null, NamesNull bool
}

// Points lists the single values that are in the set, or left out of it, unlike those around them.
func (s *Set) Points() (points []Value) {
	for i := 1; i < len(s.Cuts); i++ {
		if Equal(s.Cuts[i-1].Value, s.Cuts[i].Value) {
			points = append(points, s.Cuts[i].Value)
		}
	}
	return points
}

// Set reports false unless the tests only compare their input with constants of one kind.
func (t *Tests) Set() (*Set, bool) {
	if len(t.items) == 0 {
		return &Set{StartsIn: true, Null: true}, true
	}
	b := setBuilder{tests: t}
	s := b.union(t.items, b.test)
	if t.negated {
		s, b.negates = s.complement(), true
	}
	if b.failed {
		return nil, false
	}
	return &Set{
		Kind: b.kind, StartsIn: s.startsIn, Cuts: s.cuts, Named: b.named, Null: t.Match(NewEnv(nil), nil),
		// In not("a", null), null only says how the negation treats it.
		NamesNull: b.sawNull && (!b.negates || len(b.named) == 0),
	}, true
}

// line is a Set's extent.
type line struct {
	startsIn bool
	cuts     []Cut
}

func (l line) complement() line { return line{!l.startsIn, l.cuts} }

// overlay gives the values that are in at least need of the lines.
func overlay(lines []line, need int) line {
	type edge struct {
		Cut
		change int
	}
	var edges []edge
	depth := 0
	for _, l := range lines {
		change := 1
		if l.startsIn {
			depth, change = depth+1, -1
		}
		for _, cut := range l.cuts {
			edges, change = append(edges, edge{cut, change}), -change
		}
	}
	slices.SortFunc(edges, func(a, b edge) int { return a.Compare(b.Cut) })
	result := line{startsIn: depth >= need}
	inside := result.startsIn
	for i, e := range edges {
		depth += e.change
		if last := i+1 == len(edges) || e.Compare(edges[i+1].Cut) != 0; last && inside != (depth >= need) {
			result.cuts, inside = append(result.cuts, e.Cut), !inside
		}
	}
	return result
}

// setBuilder mirrors Env.passes for values of one kind, where logic has only two values.
type setBuilder struct {
	tests                    *Tests
	kind                     Kind
	named                    []Value
	sawNull, negates, failed bool
}

func (b *setBuilder) fail() line {
	b.failed = true
	return line{}
}

func (b *setBuilder) union(nodes []*node, read func(*node) line) line {
	if len(nodes) == 1 {
		return read(nodes[0])
	}
	lines := make([]line, len(nodes))
	for i, n := range nodes {
		lines[i] = read(n)
	}
	return overlay(lines, 1)
}

func (b *setBuilder) test(n *node) line {
	switch {
	case n.asksInput:
		return b.condition(n)
	case n.isNot():
		b.negates = true
		return b.union(n.args[1:], b.test).complement()
	case n.op == opBound:
		return b.compare(n.text, n.args[0])
	}
	v, ok := n.constant()
	if !ok || v == nil && n.op != opLiteral || KindOf(v) == KindBoolean && n.op != opLiteral {
		return b.fail()
	}
	if list, ok := v.(List); ok {
		lines := make([]line, len(list))
		for i, item := range list {
			lines[i] = b.value(item)
		}
		return overlay(lines, 1)
	}
	return b.value(v)
}

var mirrored = map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!="}

// condition reads a test that mentions its input, such as `? > 5 and ? != 7`.
func (b *setBuilder) condition(n *node) line {
	onInput := len(n.args) > 0 && b.tests.namesInput(n.args[0])
	switch {
	case b.failed:
		return line{}
	case n.op == opOr:
		return b.union(n.args, b.condition)
	case n.op == opAnd:
		return overlay([]line{b.condition(n.args[0]), b.condition(n.args[1])}, 2)
	case n.isNot() && len(n.args) == 2:
		b.negates = true
		return b.condition(n.args[1]).complement()
	case n.op == opCompare && onInput:
		return b.compare(n.text, n.args[1])
	case n.op == opCompare && b.tests.namesInput(n.args[1]):
		return b.compare(mirrored[n.text], n.args[0])
	case n.op == opBetween && onInput:
		return overlay([]line{b.compare(">=", n.args[1]), b.compare("<=", n.args[2])}, 2)
	case n.op == opIn && onInput:
		return b.union(n.args[1:], b.test)
	}
	return b.fail()
}

func (b *setBuilder) compare(operator string, operand *node) line {
	v, ok := operand.constant()
	switch {
	case !ok || KindOf(v) == KindRange:
		return b.fail()
	case operator == "=":
		return b.value(v)
	case operator == "!=":
		b.negates = true
		return b.value(v).complement()
	case !ordered(v):
		return b.fail()
	}
	return b.value(bound(operator, v))
}

func (b *setBuilder) value(v Value) line {
	r, isRange := v.(*Range)
	switch {
	case v == nil:
		b.sawNull = true
		return line{}
	case !isRange:
		b.name(v)
		return line{cuts: []Cut{{v, false}, {v, true}}}
	}
	start, stop := r.cuts()
	b.name(r.low)
	b.name(r.high)
	switch {
	case r.low == nil:
		return line{true, []Cut{stop}}
	case r.high == nil:
		return line{false, []Cut{start}}
	case start.Compare(stop) >= 0:
		return line{}
	}
	return line{false, []Cut{start, stop}}
}

func (b *setBuilder) name(v Value) {
	if v == nil {
		return
	}
	if _, scalar := Compare(v, v); !scalar || b.kind != "" && b.kind != v.Kind() {
		b.failed = true
	}
	b.kind, b.named = v.Kind(), append(b.named, v)
}
