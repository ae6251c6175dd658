package feel

import (
	"slices"
	"strings"
)

// Function is a built-in function, or one that a model defines.
type Function struct {
	name      string
	overloads []overload // of a built-in

	params []Field
	scope  *Env
	body   func(*Env) Value
}

// NewFunction makes a function whose body runs in scope, with its parameters added.
func NewFunction(scope *Env, params []Field, body func(*Env) Value) *Function {
	return &Function{params: params, scope: scope, body: body}
}

func (*Function) Kind() Kind { return KindFunction }

func (f *Function) String() string {
	if f.name != "" {
		return f.name
	}
	return "function(" + strings.Join(fieldNames(f.params), ", ") + ")"
}

func fieldNames(fields []Field) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	return names
}

// Call applies a function to arguments: by position if names is nil, or else by name.
func (e *Env) Call(callee Value, names []string, args List) Value {
	f, ok := callee.(*Function)
	if !ok {
		return e.nullf("a %s cannot be called", KindOf(callee))
	}
	if !e.Spend(len(args)*(1+len(names))) || !e.descend() {
		return nil
	}
	defer e.ascend()
	if f.body == nil {
		return e.callBuiltin(f, names, args)
	}
	if names != nil {
		args, ok = arrange(fieldNames(f.params), names, args)
	}
	if !ok || len(args) != len(f.params) {
		return e.nullf("the arguments do not fit %s", f)
	}
	bound := &Context{}
	for i, param := range f.params {
		v, ok := param.Type.Conform(e, args[i])
		if !ok {
			return e.nullf("the argument %q is not of type %s", param.Name, param.Type.Name)
		}
		bound.Put(param.Name, v)
	}
	return f.body(f.scope.Within(bound))
}

// arrange puts named arguments in the order of params, with null for those left out.
func arrange(params, names []string, args List) (List, bool) {
	arranged := make(List, len(params))
	for i, name := range names {
		position := slices.Index(params, name)
		if position < 0 {
			return nil, false
		}
		arranged[position] = args[i]
	}
	return arranged, true
}
