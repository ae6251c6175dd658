// Package feel reads and evaluates FEEL, the expression language of DMN.
//
// Text passes through one file per stage: lexer.go makes tokens, parser.go a
// syntax tree (syntax.go), and eval.go a Value. Numbers are exact decimals.
package feel

import (
	"iter"
	"strconv"
	"strings"
)

// Value is a FEEL value. Null is the nil Value. Values are never changed once
// made, so goroutines may share them.
type Value interface {
	Kind() Kind
	// String gives the value as FEEL source.
	String() string
}

// Kind is the name of a built-in type.
type Kind string

const (
	KindNull     Kind = "null"
	KindBoolean  Kind = "boolean"
	KindNumber   Kind = "number"
	KindString   Kind = "string"
	KindDate     Kind = "date"
	KindTime     Kind = "time"
	KindDateTime Kind = "date and time"
	KindDuration Kind = "days and time duration"
	KindPeriod   Kind = "years and months duration"
	KindList     Kind = "list"
	KindContext  Kind = "context"
	KindRange    Kind = "range"
	KindFunction Kind = "function"
)

// KindOf is v.Kind for a value that may be null.
func KindOf(v Value) Kind {
	if v == nil {
		return KindNull
	}
	return v.Kind()
}

// Source is v.String for a value that may be null.
func Source(v Value) string {
	if v == nil {
		return "null"
	}
	return v.String()
}

// Text is a value as people read it: like Source, but a string has no quotes
// and a date is just 2024-01-31.
func Text(v Value) string {
	if plain, ok := v.(interface{ text() string }); ok {
		return plain.text()
	}
	return Source(v)
}

type Boolean bool

func (Boolean) Kind() Kind       { return KindBoolean }
func (b Boolean) String() string { return strconv.FormatBool(bool(b)) }

type String string

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`)

func (String) Kind() Kind       { return KindString }
func (s String) text() string   { return string(s) }
func (s String) String() string { return `"` + escapes.Replace(string(s)) + `"` }

type List []Value

func (List) Kind() Kind { return KindList }

func (l List) String() string {
	items := make([]string, len(l))
	for i, item := range l {
		items[i] = Source(item)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// Context is a set of named values that keeps their order.
type Context struct {
	keys   []string
	values map[string]Value
}

// Put adds or replaces an entry. It is for building a context, before it is shared.
func (c *Context) Put(key string, v Value) {
	if c.values == nil {
		c.values = map[string]Value{}
	}
	if _, known := c.values[key]; !known {
		c.keys = append(c.keys, key)
	}
	c.values[key] = v
}

func (c *Context) Get(key string) (Value, bool) {
	v, ok := c.values[key]
	return v, ok
}

func (c *Context) Len() int { return len(c.keys) }

func (c *Context) All() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		for _, key := range c.keys {
			if !yield(key, c.values[key]) {
				return
			}
		}
	}
}

func (*Context) Kind() Kind { return KindContext }

func (c *Context) String() string {
	entries := make([]string, 0, c.Len())
	for key, v := range c.All() {
		entries = append(entries, String(key).String()+": "+Source(v))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}
