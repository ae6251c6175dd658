// Package dmn evaluates decision models: decision tables and the logic around them.
//
// A Model is plain data, as package formats reads it or an editor changes it.
// Compile turns one into an Engine, which is immutable and safe to share.
package dmn

import (
	"strings"
	"unicode"
)

type Model struct {
	Name      string
	Namespace string
	ProcessID string
	Decisions []Decision
	// Knowledge holds the functions that decisions may call.
	Knowledge []Decision
	Inputs    []Variable
	Types     []TypeDefinition
	// OpenInputs is set where logic may use inputs that are declared nowhere, as in Camunda's files.
	OpenInputs bool
	// Unsupported names the parts of the file that were left out, such as imports.
	Unsupported []*Error
}

// Decision is a named piece of logic: a decision, or a knowledge model.
type Decision struct {
	ID         string
	Name       string
	ActivityID string
	Variable   string // what other logic calls it, if not by Name
	Type       string
	// Requires names the decisions and inputs whose values the logic uses.
	Requires []string
	// Missing says what else it requires, that the model does not have.
	Missing []string
	Logic   Logic
	Tests   []Test
	Line    int
}

// Table is the decision's table, or nil if it has logic of another kind.
func (d *Decision) Table() *Table {
	table, _ := d.Logic.(*Table)
	return table
}

type Variable struct {
	Name string
	Type string
}

// TypeDefinition is a type of the model's own, or a field of one.
type TypeDefinition struct {
	Name   string
	Type   string // what it is based on, unless it has Fields
	Values string // FEEL unary tests
	List   bool
	Fields []TypeDefinition
	Line   int
}

// Logic is how a decision gets its value: a *Table, *Literal, *Context, *List,
// *Invocation, *Function or *Unsupported.
type Logic interface{ logic() }

// Literal is a FEEL expression.
type Literal struct {
	Text string
	Line int
}

// Context gives its entries by name, or only the last if that has no name.
type Context struct{ Entries []Entry }

type Entry struct {
	Variable
	Logic Logic
}

type List struct{ Items []Logic }

type Invocation struct {
	Function  Logic
	Arguments []Entry
}

type Function struct {
	Parameters []Variable
	Body       Logic
}

// Unsupported stands in for logic that cannot be evaluated, and says why.
type Unsupported struct {
	Reason string
	Line   int
}

func (*Table) logic()       {}
func (*Literal) logic()     {}
func (*Context) logic()     {}
func (*List) logic()        {}
func (*Invocation) logic()  {}
func (*Function) logic()    {}
func (*Unsupported) logic() {}

// SnakeCase turns a column's name into the key that a file or a caller may use
// instead: "First Visit?" becomes "first_visit".
func SnakeCase(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return strings.Join(words, "_")
}
