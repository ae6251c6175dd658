package dmn

import (
	"cmp"

	"evenkeel/models/dmn/feel"
)

// typeBuilder fills in a model's own types, which may name each other in any order.
type typeBuilder struct {
	*compiler
	pending map[string]*TypeDefinition
}

func (c *compiler) defineTypes(definitions []TypeDefinition) {
	b := typeBuilder{c, map[string]*TypeDefinition{}}
	for i, d := range definitions {
		b.pending[d.Name] = &definitions[i]
		c.root.names.AddType(d.Name, &feel.Type{Name: d.Name})
	}
	for _, d := range definitions {
		b.named(d.Name, 0)
	}
}

// named gives a type that is complete, unless it is being defined in terms of itself.
func (b typeBuilder) named(name string, depth int) *feel.Type {
	t := b.root.names.Type(name)
	if d := b.pending[name]; d != nil {
		delete(b.pending, name)
		*t = *b.build(d, depth)
	}
	return t
}

func (b typeBuilder) build(d *TypeDefinition, depth int) *feel.Type {
	t := &feel.Type{}
	if depth > feel.MaxNesting {
		b.refuse(Errorf(d.Line, "types may have at most %d levels of nesting", feel.MaxNesting))
		return t
	}
	base := b.named(d.Type, depth+1)
	if d.Type == d.Name {
		base = cmp.Or(feel.BuiltinType(d.Type), base) // a type "date" that is based on FEEL's
	}
	if base != nil {
		*t = *base
	}
	if len(d.Fields) > 0 {
		t.Kind, t.Fields = feel.KindContext, nil
	}
	for i, field := range d.Fields {
		b.learnField(field.Name)
		t.Fields = append(t.Fields, feel.Field{Name: field.Name, Type: b.build(&d.Fields[i], depth+1)})
	}
	if d.Values != "" {
		var err error
		if t.Allowed, err = feel.ParseTests(d.Values, nil, ""); err != nil {
			b.unreadable(site{Place: Place{Line: d.Line}, what: "the values of " + d.Name}, d.Values, err)
		}
	}
	if d.List {
		t = &feel.Type{Kind: feel.KindList, Item: t}
	}
	t.Name = d.Name
	return t
}
