package feel

import (
	"slices"
	"strings"
)

// Tests is a parsed cell of unary tests, such as `< 5, 10` or `not("a")`. It is immutable.
type Tests struct {
	items   []*node // none for "-", which anything passes
	negated bool
	alias   string
	source  string
}

func (t *Tests) String() string { return t.source }

// ParseTests reads unary tests. If alias is not empty it is a second name for
// "?", as Camunda's input variable is. Its error is an *Error.
func ParseTests(source string, names *Names, alias string) (*Tests, error) {
	p := newParser(source, names)
	t := &Tests{alias: alias, source: source}
	if p.peek(0).kind == tokenEnd || p.sees("-") && p.peek(1).kind == tokenEnd {
		p.next()
		return t, p.finish()
	}
	for more := true; more; more = p.accept(",") {
		t.items = append(t.items, p.expression())
	}
	if err := p.finish(); err != nil {
		return nil, err
	}
	// To the parser of expressions, not(a, b) is a call. Alone in a cell it turns the tests over.
	if only := t.items[0]; len(t.items) == 1 && only.isNot() {
		t.items, t.negated = only.args[1:], true
	}
	for _, item := range t.items {
		item.asksInput = item.contains(t.namesInput)
	}
	return t, nil
}

func (n *node) isNot() bool {
	return n.op == opCall && n.args[0].op == opName && n.args[0].text == "not" && len(n.args) > 1 && n.names == nil
}

func (t *Tests) namesInput(n *node) bool {
	return n.isInput() || n.op == opName && n.text == t.alias
}

// Match reports whether a value passes.
func (t *Tests) Match(env *Env, input Value) bool {
	if len(t.items) == 0 {
		return true
	}
	if t.alias != "" {
		env = env.With(t.alias, input)
	}
	if t.negated {
		return isFalse(env.anyPasses(t.items, input))
	}
	return isTrue(env.anyPasses(t.items, input))
}

// References lists the outside names that the tests use.
func (t *Tests) References() (found []Reference) {
	for _, item := range t.items {
		found = item.references([]string{InputName, t.alias}, false, found)
	}
	return found
}

// Standalone gives the source with "?" in place of the alias, so that it needs none.
func (t *Tests) Standalone() string {
	var offsets []int
	for _, item := range t.items {
		item.contains(func(n *node) bool {
			if n.op == opName && n.text == t.alias && strings.HasPrefix(t.source[n.at.offset:], t.alias) {
				offsets = append(offsets, n.at.offset)
			}
			return false
		})
	}
	slices.Sort(offsets)
	source := t.source
	for _, offset := range slices.Backward(offsets) {
		source = source[:offset] + InputName + source[offset+len(t.alias):]
	}
	return source
}

// BareNames lists the tests that are nothing but a name, and so may be a string without its quotes.
func (t *Tests) BareNames() (names []string) {
	for _, item := range t.items {
		if item.op == opName && !item.asksInput {
			names = append(names, item.text)
		}
	}
	return names
}

// anyPasses is three-valued: null if no test passes and one cannot tell.
func (e *Env) anyPasses(tests []*node, input Value) Value {
	result := no
	for _, test := range tests {
		if result = or(result, e.passes(test, input)); isTrue(result) {
			break
		}
	}
	return result
}

func (e *Env) passes(test *node, input Value) Value {
	switch {
	case !e.weigh(input):
		return nil
	case test.asksInput && test.op != opBound && test.op != opInterval:
		return e.With(InputName, input).eval(test)
	case test.asksInput:
		e = e.With(InputName, input)
	}
	switch {
	case test.isNot():
		return not(e.anyPasses(test.args[1:], input))
	case test.op == opBound && (test.text == "=" || test.text == "!="):
		return Boolean(Equal(input, e.eval(test.args[0])) == (test.text == "="))
	case test.op == opBound:
		return relate(test.text, input, e.eval(test.args[0]))
	}
	want := e.Weigh(e.eval(test))
	switch _, isVerdict := want.(Boolean); {
	case want == nil && test.op == opInterval:
		return nil
	case isVerdict && test.isCondition() && KindOf(input) != KindBoolean:
		// Other tools allow a condition that names the variable itself: list contains(tags, "x").
		return want
	}
	return member(input, want)
}

func (n *node) isCondition() bool { return n.op != opLiteral && n.op != opName && n.op != opPath }

// member reports whether input is the wanted value, or is in it.
func member(input, want Value) Value {
	switch want := want.(type) {
	case *Range:
		return want.includes(input)
	case List:
		return Boolean(Equal(input, want) || slices.ContainsFunc(want, func(item Value) bool {
			within, isRange := item.(*Range)
			return Equal(input, item) || isRange && isTrue(within.includes(input))
		}))
	}
	return Boolean(Equal(input, want))
}
