package feel

var constants = map[string]Value{"true": Boolean(true), "false": Boolean(false), "null": nil}

func (p *parser) primary() *node {
	t, at := p.peek(0), p.here()
	// A declared name wins over a keyword or number that it starts with: "for sale", "30 day total".
	_, declared := p.names.longest(p.tokens)
	switch {
	case t.kind == tokenQuotedName, t.kind == tokenWord && !t.is(reserved...), declared > 1 && t.kind != tokenSymbol:
		return &node{op: opName, at: at, text: p.name()}
	case t.kind == tokenString:
		return &node{at: at, value: String(p.next().text)}
	case t.kind == tokenNumber:
		return p.number()
	case t.is("true", "false", "null"):
		return &node{at: at, value: constants[p.next().text]}
	case t.is(comparators...):
		return &node{op: opBound, at: at, text: p.next().text, args: []*node{nested(p, p.comparand)}}
	case t.is("(", "[", "]"):
		return p.bracketed()
	case t.is("{"):
		return p.context()
	case t.is("@"):
		return p.temporal()
	case t.is("if"):
		return p.conditional()
	case t.is("for"):
		return p.iteration(opFor, "return")
	case t.is("some"):
		return p.iteration(opSome, "satisfies")
	case t.is("every"):
		return p.iteration(opEvery, "satisfies")
	case t.is("function"):
		return p.function()
	}
	p.expected("a value")
	return &node{}
}

func (p *parser) number() *node {
	at := p.here()
	n, ok := ParseNumber(p.next().text)
	if !ok {
		p.fail(at.limitf("%s", numberRange))
	}
	return &node{at: at, value: n}
}

func (p *parser) temporal() *node {
	at := p.here()
	p.next()
	text := p.next()
	v := ParseTemporal(text.text)
	if v == nil || text.kind != tokenString {
		p.fail(at.errorf(`expected a date, time or duration after @, such as @"2024-01-31"`))
	}
	return &node{at: at, value: v}
}

// bracketed reads a list, an interval or an expression in round brackets.
func (p *parser) bracketed() *node {
	list := &node{op: opList, at: p.here()}
	opening := p.next()
	if opening.text == "[" && p.seesEmptyListEnd() {
		p.next()
		return list
	}
	first := p.expression()
	switch {
	case p.sees("..") || opening.text == "]":
		return p.interval(opening, first)
	case opening.text == "(":
		p.expect(")")
		return first
	}
	for list.args = []*node{first}; p.accept(","); {
		list.args = append(list.args, p.expression())
	}
	p.expect("]")
	return list
}

// seesEmptyListEnd tells [] from []1..5]], a list that starts with an interval.
func (p *parser) seesEmptyListEnd() bool {
	return p.sees("]") && p.peek(1).kind != tokenNumber && p.peek(1).kind != tokenString
}

func (p *parser) interval(opening token, low *node) *node {
	p.expect("..")
	high := nested(p, p.sum)
	if !p.sees("]", ")", "[") {
		p.expected(`"]" or ")"`)
	}
	return &node{op: opInterval, at: place{p.source, opening.start}, text: opening.text + p.next().text, args: []*node{low, high}}
}

func (p *parser) context() *node {
	n := &node{op: opContext, at: p.here()}
	p.next()
	seen := map[string]bool{}
	p.each("}", func() {
		at := p.here()
		key := p.declare(n, ":")
		if seen[key] {
			p.fail(at.errorf("the context already has an entry %q", key))
		}
		seen[key] = true
		p.expect(":")
		n.args = append(n.args, p.expression())
	})
	return n
}

// maxDeclarations bounds the entries, parameters or loop variables of one
// construct, since finding a name among them is a scan.
const maxDeclarations = 1000

// declare reads a name that n brings into being.
func (p *parser) declare(n *node, stop string) string {
	if len(n.names) == maxDeclarations {
		p.fail(p.here().limitf("at most %d names may be declared together", maxDeclarations))
	}
	name := p.label(stop)
	p.names.Add(name)
	n.names = append(n.names, name)
	return name
}

func (p *parser) conditional() *node {
	n := &node{op: opIf, at: p.here()}
	for _, keyword := range []string{"if", "then", "else"} {
		p.expect(keyword)
		n.args = append(n.args, p.expression())
	}
	return n
}

func (p *parser) iteration(kind op, keyword string) *node {
	n := &node{op: kind, at: p.here()}
	p.next()
	for more := true; more; more = p.accept(",") {
		p.declare(n, "in")
		p.expect("in")
		domain := p.expression()
		if at := p.here(); p.accept("..") {
			domain = &node{op: opSequence, at: at, args: []*node{domain, p.expression()}}
		}
		n.args = append(n.args, domain)
	}
	p.expect(keyword)
	n.args = append(n.args, p.expression())
	return n
}

func (p *parser) function() *node {
	n := &node{op: opFunction, at: p.here()}
	p.next()
	p.expect("(")
	p.each(")", func() {
		p.declare(n, ":")
		var declared *Type
		if p.accept(":") {
			declared = p.typeName()
		}
		n.types = append(n.types, declared)
	})
	if p.sees("external") {
		p.fail(p.here().errorf("external (Java or PMML) functions are not supported"))
	}
	n.args = []*node{p.expression()}
	return n
}

func (p *parser) typeName() *Type {
	at := p.here()
	name := p.name()
	t := p.names.Type(name)
	if t == nil {
		p.fail(at.errorf("there is no type %q", name))
		return nil
	}
	generic := t.Kind == KindList || t.Kind == KindRange || t.Kind == KindContext || t.Kind == KindFunction
	if !generic || !p.accept("<") {
		return t
	}
	t = &Type{Name: name, Kind: t.Kind}
	p.each(">", func() {
		if t.Kind != KindContext {
			t.Item = nested(p, p.typeName)
			return
		}
		field := p.label(":")
		p.expect(":")
		t.Fields = append(t.Fields, Field{field, nested(p, p.typeName)})
	})
	if t.Kind == KindFunction && p.accept("->") {
		nested(p, p.typeName)
	}
	return t
}
