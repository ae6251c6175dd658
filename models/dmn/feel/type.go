package feel

import (
	"slices"
	"strings"
)

// Type describes the values that a variable may have. The nil *Type allows anything.
type Type struct {
	Name    string
	Kind    Kind // empty for any kind
	Whole   bool // integer and long, which other tools add to FEEL's types
	Item    *Type
	Fields  []Field
	Allowed *Tests
}

type Field struct {
	Name string
	Type *Type
}

// builtinTypes has FEEL's names and those of XML Schema and Camunda, in lower case.
var builtinTypes = func() map[string]*Type {
	types := map[string]*Type{}
	for kind, aliases := range map[Kind][]string{
		KindBoolean: {"bool"}, KindNumber: {"double", "decimal", "float"}, KindString: {"text"},
		KindDate: nil, KindTime: nil, KindDateTime: {"datetime"},
		KindDuration: {"daytimeduration"}, KindPeriod: {"yearmonthduration"},
		KindList: nil, KindContext: nil, KindRange: nil, KindFunction: nil,
	} {
		for _, name := range append(aliases, string(kind)) {
			types[name] = &Type{Name: string(kind), Kind: kind}
		}
	}
	for _, name := range []string{"integer", "int", "long"} {
		types[name] = &Type{Name: "integer", Kind: KindNumber, Whole: true}
	}
	types["any"] = &Type{Name: "Any"}
	return types
}()

// BuiltinType gives nil for a name that it does not know.
func BuiltinType(name string) *Type { return (*Names)(nil).Type(name) }

// Field gives the type of a context's entry, or nil.
func (t *Type) Field(name string) *Type {
	if t != nil {
		if i := slices.IndexFunc(t.Fields, func(f Field) bool { return f.Name == name }); i >= 0 {
			return t.Fields[i].Type
		}
	}
	return nil
}

// Conform gives v as the type needs it, by the conversions that DMN allows: to
// and from a list of one, and from a date to its midnight.
func (t *Type) Conform(env *Env, v Value) (Value, bool) {
	if t.holds(env, v, true) {
		return v, true
	}
	var converted Value = List{v}
	if list, ok := v.(List); ok && len(list) == 1 && t.Kind != KindList {
		converted = list[0]
	} else if date, ok := v.(Date); ok && t.Kind == KindDateTime {
		converted = date.midnight()
	}
	if t.holds(env, converted, true) {
		return converted, true
	}
	return nil, false
}

// holds reports whether v is of the type. Null is of every type. A declaration
// checks allowed values and forgives a missing entry; "instance of" does neither.
func (t *Type) holds(env *Env, v Value, declaration bool) bool {
	if t == nil || v == nil {
		return true
	}
	if t.Kind != "" && v.Kind() != t.Kind || !env.Spend(1+len(t.Fields)) {
		return false
	}
	switch v := v.(type) {
	case Number:
		if t.Whole && !v.whole() {
			return false
		}
	case List:
		return !slices.ContainsFunc(v, func(item Value) bool { return !t.Item.holds(env, item, declaration) })
	case *Range:
		return t.Item.holds(env, v.low, declaration) && t.Item.holds(env, v.high, declaration)
	case *Context:
		for _, field := range t.Fields {
			if entry, present := v.Get(field.Name); !present && !declaration || !field.Type.holds(env, entry, declaration) {
				return false
			}
		}
	}
	return !declaration || t.Allowed == nil || t.Allowed.Match(env, v)
}

// Read turns the strings that stand in for other kinds in JSON and in forms
// ("2024-01-31", "yes") into what the type calls for, wherever they are in v.
func (t *Type) Read(v Value) Value {
	if t == nil {
		return v
	}
	switch v := v.(type) {
	case String:
		if read := t.Kind.Parse(string(v)); read != nil {
			return read
		}
	case List:
		items := make(List, len(v))
		for i, item := range v {
			items[i] = t.Item.Read(item)
		}
		return items
	case *Context:
		entries := &Context{}
		for key, entry := range v.All() {
			entries.Put(key, t.Field(key).Read(entry))
		}
		return entries
	}
	return v
}

var booleanWords = map[string]Value{"true": yes, "yes": yes, "false": no, "no": no}

// Parse reads a scalar of this kind as Text writes it, and "yes" and "no" too.
// It gives null for anything else.
func (k Kind) Parse(text string) Value {
	var v Value
	switch trimmed := strings.TrimSpace(text); k {
	case KindString:
		v = String(text)
	case KindBoolean:
		v = booleanWords[strings.ToLower(trimmed)]
	case KindNumber:
		if n, ok := ParseNumber(trimmed); ok {
			v = n
		}
	case KindDateTime:
		v = parseDateTime(trimmed)
	default:
		v = ParseTemporal(trimmed)
	}
	if KindOf(v) != k {
		return nil
	}
	return v
}
