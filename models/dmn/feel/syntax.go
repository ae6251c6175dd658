package feel

import "slices"

// InputName stands for the value under test in a unary test.
const InputName = "?"

type op uint8

const (
	opLiteral    op = iota // value
	opName                 // text
	opPath                 // args[0].text
	opFilter               // args[0][args[1]]
	opCall                 // args[0](args[1:]), by names if there are any; value is the built-in of that name
	opNegate               // -args[0]
	opArithmetic           // args[0] text args[1]
	opCompare              // args[0] text args[1]
	opAnd                  // args[0] and args[1]
	opOr                   // args[0] or args[1]
	opBetween              // args[0] between args[1] and args[2]
	opIn                   // args[0] in (args[1:])
	opInstanceOf           // args[0] instance of types[0]
	opIf                   // if args[0] then args[1] else args[2]
	opFor                  // for names in args[:last] return args[last]
	opSome                 // some names in args[:last] satisfies args[last]
	opEvery                // every names in args[:last] satisfies args[last]
	opSequence             // args[0]..args[1], to iterate over
	opList                 // [args]
	opContext              // {names: args}
	opFunction             // function(names: types) args[0]
	opInterval             // args[0]..args[1] within the two brackets in text
	opBound                // text args[0], as in "< 5"
)

// node is one operation of a syntax tree.
type node struct {
	op    op
	at    place
	text  string
	value Value
	args  []*node
	names []string
	types []*Type
	// asksInput marks a unary test that mentions its input, and so is a condition
	// to be met, not a value to be equalled.
	asksInput bool
}

// Reference is a name that an expression takes from outside itself.
type Reference struct {
	Name   string
	Called bool
}

// references lists what n needs beyond bound and the built-in functions. Inside
// a filter any name may be a field of the item, so only calls count there.
func (n *node) references(bound []string, filtering bool, found []Reference) []Reference {
	switch n.op {
	case opName:
		if !filtering && !slices.Contains(bound, n.text) {
			found = append(found, Reference{Name: n.text})
		}
	case opCall:
		if callee := n.args[0]; callee.op != opName {
			found = callee.references(bound, filtering, found)
		} else if n.value == nil && !slices.Contains(bound, callee.text) {
			found = append(found, Reference{Name: callee.text, Called: true})
		}
		for _, arg := range n.args[1:] {
			found = arg.references(bound, filtering, found)
		}
		return found
	case opFilter:
		return n.args[1].references(bound, true, n.args[0].references(bound, filtering, found))
	case opIn:
		found = n.args[0].references(bound, filtering, found)
		for _, test := range n.args[1:] {
			found = test.references(append(bound, InputName), filtering, found)
		}
		return found
	case opFor:
		bound = append(bound, partialName)
	}
	for i, arg := range n.args {
		// An entry or loop variable is known only after its own definition, unless that is a function.
		known := min(i, len(n.names))
		if n.op == opFunction {
			known = len(n.names)
		} else if n.op == opContext && arg.op == opFunction {
			known++
		}
		found = arg.references(append(bound, n.names[:known]...), filtering, found)
	}
	return found
}

// contains reports whether n, or any node beneath it, is wanted.
func (n *node) contains(wanted func(*node) bool) bool {
	return wanted(n) || slices.ContainsFunc(n.args, func(arg *node) bool { return arg.contains(wanted) })
}

func (n *node) isInput() bool { return n.op == opName && n.text == InputName }

// constant gives the value of a node that depends on nothing, such as -5 or
// date("2024-01-31").
func (n *node) constant() (Value, bool) {
	if n.op == opLiteral {
		return n.value, true
	}
	size := 0
	varies := func(n *node) bool {
		size++
		return n.op == opFunction || n.op == opFilter || n.op == opName && (n.text == "now" || n.text == "today")
	}
	if n.contains(varies) || len(n.references(nil, false, nil)) > 0 {
		return nil, false
	}
	env := NewEnv(nil)
	env.run.budget = size * foldingSteps
	v := env.eval(n)
	return v, env.Err() == nil && env.Note() == nil
}

// foldingSteps for each node is ample for signs, lists and date("…"). Every
// cell of a file is folded, so a dearer constant is left until it is needed.
const foldingSteps = 60

// Expression is a parsed expression. It is immutable.
type Expression struct{ root *node }

// Eval gives null where FEEL says so; env.Note then tells why.
func (x *Expression) Eval(env *Env) Value { return env.eval(x.root) }

// References lists the outside names that the expression uses.
func (x *Expression) References() []Reference { return x.root.references(nil, false, nil) }

// Constant gives the value of an expression that depends on nothing.
func (x *Expression) Constant() (Value, bool) { return x.root.constant() }

// Path gives ["a", "b"] for a.b, and nil for anything but a name or a path from one.
func (x *Expression) Path() []string { return x.root.path() }

func (n *node) path() []string {
	switch n.op {
	case opName:
		return []string{n.text}
	case opPath:
		if start := n.args[0].path(); start != nil {
			return append(start, n.text)
		}
	}
	return nil
}
