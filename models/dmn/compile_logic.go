package dmn

import (
	"cmp"
	"fmt"
	"strings"

	"evenkeel/models/dmn/feel"
)

func null(*feel.Env) feel.Value { return nil }

// logic compiles one box. name says where it is, such as "Loan / Rate".
func (c *compiler) logic(logic Logic, s *scope, name string) evaluator {
	switch logic := logic.(type) {
	case *Table:
		return c.table(logic, s, name).value
	case *Literal:
		return c.literal(logic, s, name)
	case *Context:
		return c.context(logic, s, name)
	case *List:
		items := c.each(logic.Items, s, name)
		return func(env *feel.Env) feel.Value { return env.Weigh(items(env)) }
	case *Invocation:
		return c.invocation(logic, s, name)
	case *Function:
		return c.function(logic, s, name)
	case *Unsupported:
		c.fault(site{Place: Place{Line: logic.Line}, what: name}.fault(FaultUnsupported, "%s", logic.Reason), true)
	}
	return null
}

func (c *compiler) literal(literal *Literal, s *scope, name string) evaluator {
	if strings.TrimSpace(literal.Text) == "" {
		return null
	}
	if x := c.expression(site{Place: Place{Line: literal.Line}, what: name}, s, literal.Text); x != nil {
		return x.Eval
	}
	return null
}

// expression gives nil, and records a fault, if text does not parse.
func (c *compiler) expression(at site, s *scope, text string) *feel.Expression {
	x, err := feel.Parse(text, s.names)
	if err != nil {
		c.unreadable(at, text, err)
		return nil
	}
	c.checkReferences(at, s, x.References())
	return x
}

func (c *compiler) each(boxes []Logic, s *scope, name string) func(*feel.Env) feel.List {
	evaluators := make([]evaluator, len(boxes))
	for i, box := range boxes {
		evaluators[i] = c.logic(box, s, fmt.Sprint(name, " / ", i+1))
	}
	return func(env *feel.Env) feel.List {
		values := make(feel.List, len(evaluators))
		for i := 0; i < len(values) && env.Spend(1); i++ {
			values[i] = evaluators[i](env)
		}
		return values
	}
}

func (c *compiler) context(context *Context, s *scope, name string) evaluator {
	s = s.inner()
	evaluators := make([]evaluator, len(context.Entries))
	for i, entry := range context.Entries {
		if _, recursive := entry.Logic.(*Function); recursive {
			s.declare(entry.Name, nil)
		}
		evaluators[i] = c.logic(entry.Logic, s, name+" / "+cmp.Or(entry.Name, "result"))
		declared := s.names.Type(entry.Type)
		s.declare(entry.Name, declared)
		if table, ok := entry.Logic.(*Table); declared != nil && (!ok || table.HitPolicy.SingleHit()) {
			evaluators[i] = converted(evaluators[i], declared)
		}
	}
	return func(env *feel.Env) feel.Value {
		entries := &feel.Context{}
		env = env.Within(entries)
		for i := 0; i < len(evaluators) && env.Spend(1); i++ {
			v := evaluators[i](env)
			if context.Entries[i].Name == "" {
				return v
			}
			entries.Put(context.Entries[i].Name, v)
		}
		return env.Weigh(entries)
	}
}

// converted applies DMN's conversions, such as from a list of one. A value
// that still does not fit is kept, since tools are careless with inner types.
func converted(evaluate evaluator, to *feel.Type) evaluator {
	return func(env *feel.Env) feel.Value {
		v := evaluate(env)
		if conformed, ok := to.Conform(env, v); ok {
			return conformed
		}
		return v
	}
}

func (c *compiler) invocation(invocation *Invocation, s *scope, name string) evaluator {
	names := make([]string, len(invocation.Arguments))
	for i, argument := range invocation.Arguments {
		names[i] = argument.Name
	}
	arguments := c.each(Parts(invocation)[1:], s, name)
	var callee evaluator
	if literal, ok := invocation.Function.(*Literal); ok && feel.Builtin(literal.Text) != nil && !s.knows(literal.Text) {
		callee = func(*feel.Env) feel.Value { return feel.Builtin(literal.Text) }
	} else {
		callee = c.logic(invocation.Function, s, name)
	}
	return func(env *feel.Env) feel.Value { return env.Call(callee(env), names, arguments(env)) }
}

func (c *compiler) function(function *Function, s *scope, name string) evaluator {
	s = s.inner()
	params := make([]feel.Field, len(function.Parameters))
	for i, param := range function.Parameters {
		params[i] = feel.Field{Name: param.Name, Type: s.names.Type(param.Type)}
		s.declare(param.Name, params[i].Type)
	}
	body := c.logic(function.Body, s, name)
	return func(env *feel.Env) feel.Value { return feel.NewFunction(env, params, body) }
}
