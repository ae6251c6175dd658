package feel

func (e *Env) eval(n *node) Value {
	if n.op == opLiteral {
		return n.value
	}
	e.run.at = n.at
	if !e.descend() {
		return nil
	}
	defer e.ascend()
	switch n.op {
	case opName:
		if v, ok := e.Get(n.text); ok {
			return v
		}
		return e.nullf("%q has no value", n.text)
	case opAnd, opOr:
		return e.connective(n)
	case opIf:
		if isTrue(e.eval(n.args[0])) {
			return e.eval(n.args[1])
		}
		return e.eval(n.args[2])
	case opIn:
		return e.anyPasses(n.args[1:], e.eval(n.args[0]))
	case opFilter:
		return e.filter(e.eval(n.args[0]), n.args[1])
	case opFor:
		return e.collect(n)
	case opSome, opEvery:
		return e.quantify(n)
	case opContext:
		return e.context(n)
	case opFunction:
		return e.function(n)
	case opCall:
		return e.call(n)
	}
	return e.operate(n, e.evalAll(n.args))
}

func (e *Env) evalAll(nodes []*node) List {
	values := make(List, len(nodes))
	for i, n := range nodes {
		values[i] = e.eval(n)
	}
	return values
}

// operate applies an operation that needs all its operands.
func (e *Env) operate(n *node, args List) Value {
	e.run.at = n.at
	if n.op == opPath {
		return e.property(args[0], n.text)
	}
	if !e.weigh(args) {
		return nil
	}
	switch n.op {
	case opNegate:
		return e.Arithmetic("*", args[0], Int(-1))
	case opArithmetic:
		return e.Arithmetic(n.text, args[0], args[1])
	case opCompare:
		return relate(n.text, args[0], args[1])
	case opBetween:
		return and(relate(">=", args[0], args[1]), relate("<=", args[0], args[2]))
	case opInstanceOf:
		return Boolean(args[0] != nil && n.types[0].holds(e, args[0], false))
	case opInterval:
		return interval(n.text, args[0], args[1])
	case opBound:
		return bound(n.text, args[0])
	}
	return args // an opList
}

// connective skips the right side where the left settles the answer.
func (e *Env) connective(n *node) Value {
	left := e.eval(n.args[0])
	switch {
	case n.op == opAnd && isFalse(left), n.op == opOr && isTrue(left):
		return left
	case n.op == opAnd:
		return and(left, e.eval(n.args[1]))
	}
	return or(left, e.eval(n.args[1]))
}

// propertied is a value with built-in properties, such as a date's year.
type propertied interface {
	property(name string) (Value, bool)
}

func (e *Env) property(of Value, name string) Value {
	switch of := of.(type) {
	case nil:
		return nil
	case *Context:
		if v, ok := of.Get(name); ok {
			return v
		}
	case List:
		if !e.Spend(len(of)) {
			return nil
		}
		each := make(List, len(of))
		for i, item := range of {
			each[i] = e.property(item, name)
		}
		return each
	case propertied:
		if v, ok := of.property(name); ok {
			return v
		}
	}
	return e.nullf("the %s has no %q", of.Kind(), name)
}

func (e *Env) context(n *node) Value {
	entries := &Context{}
	inner := e.Within(entries)
	for i, name := range n.names {
		entries.Put(name, inner.eval(n.args[i]))
	}
	return e.Weigh(entries)
}

func (e *Env) function(n *node) Value {
	params := make([]Field, len(n.names))
	for i, name := range n.names {
		params[i] = Field{name, n.types[i]}
	}
	e.Spend(len(params))
	return NewFunction(e, params, func(inner *Env) Value { return inner.eval(n.args[0]) })
}

func (e *Env) call(n *node) Value {
	var callee Value
	if n.value == nil {
		callee = e.eval(n.args[0])
	} else if callee, _ = e.Get(n.args[0].text); KindOf(callee) != KindFunction {
		// An input named "date" does not hide date("…").
		callee = n.value
	}
	args := e.evalAll(n.args[1:])
	e.run.at = n.at
	return e.Call(callee, n.names, args)
}
