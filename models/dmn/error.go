package dmn

import "fmt"

// Place is where something stands in a file.
type Place struct {
	Line int    // from 1; 0 if the model came from no file
	Cell string // in a spreadsheet, such as "C4"
}

// Say puts the place before a message.
func (p Place) Say(message string) string {
	switch {
	case p.Cell != "":
		return fmt.Sprintf("cell %s: %s", p.Cell, message)
	case p.Line > 0:
		return fmt.Sprintf("line %d: %s", p.Line, message)
	}
	return message
}

func (p Place) Errorf(format string, args ...any) *Error {
	return &Error{p, fmt.Sprintf(format, args...)}
}

// Error is something wrong with a model, and its place in the file.
type Error struct {
	Place
	Message string
}

func (e *Error) Error() string { return e.Say(e.Message) }

// Errorf makes an *Error on a line.
func Errorf(line int, format string, args ...any) *Error {
	return Place{Line: line}.Errorf(format, args...)
}

// Fault is a cell or a piece of logic that is wrong in a model that is otherwise usable.
type Fault struct {
	Place
	Message string
	Kind    FaultKind
	// Owner is the decision or knowledge model that it is in; empty for the model as a whole.
	Owner string
	// Table, Rule and Column (both from 1) are set if it is in one.
	Table        *CompiledTable
	Rule, Column int
}

func (f *Fault) Error() string { return f.Say(f.Message) }
func (f *Fault) Unwrap() error { return &Error{f.Place, f.Message} }

type FaultKind string

const (
	FaultSyntax FaultKind = "syntax"
	FaultType   FaultKind = "type"
	// FaultUnquoted is a name that was most likely meant as a string.
	FaultUnquoted FaultKind = "unquoted"
	// FaultUndeclared is a name that is null unless the caller gives it.
	FaultUndeclared FaultKind = "undeclared"
	// FaultUnsupported may be right for another engine.
	FaultUnsupported FaultKind = "unsupported"
)
