package feel

import (
	"maps"
	"slices"
	"strings"
)

// library maps signatures to code. A signature is written as in the DMN
// standard, with a type after each parameter: "?" marks one that may be left
// out and "..." one that takes all the remaining arguments. Code is called only
// with arguments of those types, so it may assert them.
type library map[string]implementation

type implementation func(e *Env, args arguments) Value

// arguments has one value for each parameter, null for any left out.
type arguments []Value

func (a arguments) text(i int) string {
	s, _ := a[i].(String)
	return string(s)
}

func (a arguments) number(i int) Number    { return a[i].(Number) }
func (a arguments) list(i int) List        { return a[i].(List) }
func (a arguments) context(i int) *Context { return a[i].(*Context) }

type overload struct {
	signature string
	names     []string
	params    []parameter
	code      implementation
}

type parameter struct {
	of                 *Type
	optional, variadic bool
}

var builtins = register(conversionLibrary, stringLibrary, listLibrary, statisticsLibrary, numberLibrary, contextLibrary, temporalLibrary, rangeLibrary)

// builtinNames are those that the parser could not tell from a keyword by itself.
var builtinNames = (*Names)(nil).Inner(slices.Concat(
	slices.Collect(maps.Keys(builtins)), []string{string(KindDuration), string(KindPeriod)})...)

func register(libraries ...library) map[string]*Function {
	functions := map[string]*Function{}
	for _, entries := range libraries {
		for _, signature := range slices.Sorted(maps.Keys(entries)) {
			name, params, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
			o := overload{signature: signature, code: entries[signature]}
			for param := range strings.FieldsFuncSeq(params, func(r rune) bool { return r == ',' }) {
				label, typeName, _ := strings.Cut(strings.TrimSpace(param), ": ")
				o.names = append(o.names, strings.TrimRight(label, "?."))
				o.params = append(o.params, parameter{builtinTypes[typeName], strings.HasSuffix(label, "?"), strings.HasSuffix(label, "...")})
			}
			if functions[name] == nil {
				functions[name] = &Function{name: name}
			}
			functions[name].overloads = append(functions[name].overloads, o)
		}
	}
	return functions
}

func (e *Env) callBuiltin(f *Function, names []string, args List) Value {
	if !e.weigh(args) {
		return nil
	}
	var signatures []string
	for _, o := range f.overloads {
		fitted, ok := o.fit(e, names, args)
		if !ok {
			signatures = append(signatures, o.signature)
			continue
		}
		if result := o.code(e, fitted); result != nil {
			return e.Weigh(result)
		}
		return e.nullf("%s has no value for these arguments", f.name)
	}
	return e.nullf("the arguments do not fit %s", strings.Join(signatures, " or "))
}

func (o overload) fit(e *Env, names []string, args List) (arguments, bool) {
	if names != nil {
		var ok bool
		if args, ok = arrange(o.names, names, args); !ok {
			return nil, false
		}
	}
	if last := len(o.params) - 1; last >= 0 && o.params[last].variadic && len(args) > last {
		args = append(slices.Clip(args[:last]), args[last:])
	}
	if len(args) > len(o.params) {
		return nil, false
	}
	fitted := make(arguments, len(o.params))
	for i, param := range o.params {
		if i < len(args) {
			var ok bool
			if fitted[i], ok = param.of.Conform(e, args[i]); !ok {
				return nil, false
			}
		}
		if missing := i >= len(args) || fitted[i] == nil && param.of != nil; missing && !param.optional {
			return nil, false
		}
	}
	return fitted, true
}

// spread lets a function take one list or the items themselves: max([1, 2]) or max(1, 2).
func spread(code func(e *Env, items List) Value) implementation {
	return func(e *Env, args arguments) Value {
		items := args.list(0)
		if len(items) == 1 {
			items = asList(items[0])
		}
		return code(e, items)
	}
}

// Builtin gives the built-in function of that name, or null.
func Builtin(name string) Value {
	if f := builtins[name]; f != nil {
		return f
	}
	return nil
}
