package feel

import (
	"slices"
	"strings"
)

// MaxNesting bounds the depth of brackets and the like. People stay below ten.
const MaxNesting = 200

// Parse reads an expression. Its error is an *Error.
func Parse(source string, names *Names) (*Expression, error) {
	p := newParser(source, names)
	root := p.expression()
	if err := p.finish(); err != nil {
		return nil, err
	}
	return &Expression{root}, nil
}

// parser descends recursively. After its first error it sees only the end of
// the text, so every loop stops and no rule needs to check.
type parser struct {
	source string
	tokens []token // those not yet read
	names  *Names
	depth  int
	err    *Error
}

func newParser(source string, names *Names) *parser {
	tokens, err := lex(source)
	p := &parser{source: source, tokens: tokens, names: names.Inner()}
	if err != nil {
		p.fail(err)
	}
	return p
}

func (p *parser) fail(err *Error) {
	if p.err == nil {
		p.err = err
	}
	p.tokens = []token{{}}
}

func (p *parser) finish() error {
	if p.tokens[0].kind != tokenEnd {
		p.expected("the end")
	}
	if p.err != nil {
		return p.err
	}
	return nil
}

func (p *parser) here() place { return place{p.source, p.tokens[0].start} }

func (p *parser) peek(ahead int) token { return p.tokens[min(ahead, len(p.tokens)-1)] }

func (p *parser) next() token {
	t := p.tokens[0]
	if t.kind != tokenEnd {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (t token) is(texts ...string) bool {
	return (t.kind == tokenSymbol || t.kind == tokenWord) && slices.Contains(texts, t.text)
}

func (p *parser) sees(texts ...string) bool { return p.tokens[0].is(texts...) }

func (p *parser) accept(text string) bool {
	seen := p.sees(text)
	if seen {
		p.next()
	}
	return seen
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.expected(`"` + text + `"`)
	}
}

// habits are symbols from other languages and from word processors, with what FEEL wants.
var habits = map[string]string{
	"'": `put strings in "double quotes"`, "“": `use straight "quotes"`, "”": `use straight "quotes"`,
	"&": `write "and"`, "|": `write "or"`, "=": `one "=" compares`, "≤": `write "<="`, "≥": `write ">="`,
	"$": "${…} is JUEL, not FEEL",
}

func (p *parser) expected(what string) {
	t := p.tokens[0]
	if t.kind == tokenEnd {
		p.fail(p.here().errorf("expected %s, but the text ends", what))
		return
	}
	hint := ""
	if habit := habits[t.text]; habit != "" && t.kind == tokenSymbol {
		hint = "; " + habit
	}
	p.fail(p.here().errorf("expected %s, not %.40q%s", what, p.source[t.start:t.end], hint))
}

// nested runs a rule that may come back to itself.
func nested[T any](p *parser, rule func() T) T {
	if p.depth++; p.depth > MaxNesting {
		p.fail(p.here().limitf("an expression may have at most %d levels of nesting", MaxNesting))
	}
	result := rule()
	p.depth--
	return result
}

func (p *parser) expression() *node { return nested(p, p.disjunction) }

// chain reads operands joined by operators that group to the left.
func (p *parser) chain(kind op, operand func() *node, operators ...string) *node {
	left := operand()
	for p.sees(operators...) {
		left = &node{op: kind, at: p.here(), text: p.next().text, args: []*node{left, operand()}}
	}
	return left
}

func (p *parser) disjunction() *node { return p.chain(opOr, p.conjunction, "or") }
func (p *parser) conjunction() *node { return p.chain(opAnd, p.comparison, "and") }
func (p *parser) sum() *node         { return p.chain(opArithmetic, p.product, "+", "-") }
func (p *parser) product() *node     { return p.chain(opArithmetic, p.power, "*", "/") }

var comparators = []string{"=", "!=", "<", "<=", ">", ">="}

func (p *parser) comparison() *node {
	left := p.sum()
	for {
		n := node{at: p.here()}
		switch {
		case p.sees(comparators...):
			n.op, n.text = opCompare, p.next().text
			n.args = []*node{left, p.comparand()}
		case p.accept("between"):
			low := p.sum()
			p.expect("and")
			n.op, n.args = opBetween, []*node{left, low, p.sum()}
		case p.accept("in"):
			n.op, n.args = opIn, append([]*node{left}, p.membership()...)
		case p.accept("instance"):
			p.expect("of")
			n.op, n.args, n.types = opInstanceOf, []*node{left}, []*Type{p.typeName()}
		default:
			return left
		}
		left = new(n)
	}
}

// comparand refuses "== 5" and ">> 5", which would otherwise compare with a range.
func (p *parser) comparand() *node {
	if p.sees(comparators...) {
		p.expected("a value")
	}
	return p.sum()
}

// membership reads what follows "in": one test, or several in brackets.
func (p *parser) membership() []*node {
	if !p.sees("(") {
		return []*node{asTest(p.sum())}
	}
	opening := p.next()
	first := p.expression()
	if p.sees("..") {
		return []*node{p.interval(opening, first)}
	}
	tests := []*node{asTest(first)}
	for p.accept(",") {
		tests = append(tests, asTest(p.expression()))
	}
	p.expect(")")
	return tests
}

func asTest(n *node) *node {
	n.asksInput = n.contains((*node).isInput)
	return n
}

func (p *parser) power() *node {
	base := p.negation()
	if !p.sees("**") {
		return base
	}
	n := &node{op: opArithmetic, at: p.here(), text: p.next().text, args: []*node{base, p.negation()}}
	if p.sees("**") {
		// DMN groups a tower to the left and mathematics to the right, and the two differ vastly.
		p.fail(p.here().errorf("a power of a power needs brackets: (a**b)**c or a**(b**c)"))
	}
	return n
}

func (p *parser) negation() *node {
	if at := p.here(); p.accept("-") {
		return &node{op: opNegate, at: at, args: []*node{nested(p, p.negation)}}
	}
	return p.postfix()
}

func (p *parser) postfix() *node {
	n := p.primary()
	for {
		switch at := p.here(); {
		case p.accept("."):
			n = &node{op: opPath, at: at, text: p.name(), args: []*node{n}}
		case p.sees("[") && !p.closesInterval():
			p.next()
			n = &node{op: opFilter, at: at, args: []*node{n, p.expression()}}
			p.expect("]")
		case p.accept("("):
			n = p.call(n)
		default:
			return n
		}
	}
}

// closesInterval tells the bracket that ends [1..5[ from one that starts a filter.
func (p *parser) closesInterval() bool {
	after := p.peek(1)
	return after.kind == tokenEnd || after.is(",", ")", "]", "}", "=", "!=") || after.is(separators...)
}

func (p *parser) call(callee *node) *node {
	n := &node{op: opCall, at: callee.at, args: []*node{callee}}
	if builtin := builtins[callee.text]; builtin != nil && callee.op == opName && !p.names.hasFunction(callee.text) {
		n.value = builtin
	}
	named := p.seesLabel()
	p.each(")", func() {
		if named {
			n.names = append(n.names, p.label(":"))
			p.expect(":")
		}
		n.args = append(n.args, p.expression())
	})
	return n
}

// each reads items between commas, and then the closing bracket.
func (p *parser) each(closing string, item func()) {
	if p.accept(closing) {
		return
	}
	for item(); p.accept(","); {
		item()
	}
	p.expect(closing)
}

// labelLength counts the tokens that could be a name being declared.
func (p *parser) labelLength(stop string) int {
	return slices.IndexFunc(p.tokens, func(t token) bool {
		return t.is(stop) || t.kind != tokenWord && t.kind != tokenNumber && !t.is(".", "/", "-", "+", "*")
	})
}

func (p *parser) seesLabel() bool {
	return p.peek(p.labelLength(":")).is(":") || p.peek(0).kind == tokenQuotedName && p.peek(1).is(":")
}

// label reads a name where it is declared, and so may hold symbols.
func (p *parser) label(stop string) string {
	if kind := p.peek(0).kind; kind == tokenQuotedName || kind == tokenString {
		return p.next().text
	}
	length := p.labelLength(stop)
	if length == 0 || p.peek(0).kind != tokenWord {
		p.expected("a name")
		return ""
	}
	text := p.source[p.tokens[0].start:p.tokens[length-1].end]
	p.tokens = p.tokens[length:]
	return strings.Join(strings.Fields(text), " ")
}

// name reads a name where it is used: the longest one that fits.
func (p *parser) name() string {
	if p.peek(0).kind == tokenQuotedName {
		return p.next().text
	}
	name, length := plainName(p.tokens)
	for _, known := range []*Names{builtinNames, p.names} {
		if declared, count := known.longest(p.tokens); count >= max(length, 1) {
			name, length = declared, count
		}
	}
	if length == 0 {
		p.expected("a name")
	}
	p.tokens = p.tokens[length:]
	return name
}
