package feel

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// ErrLimit marks an expression that was refused for its size or cost.
var ErrLimit = errors.New("past a limit")

// Error is a fault at a place in an expression.
type Error struct {
	Position int // in characters, from 1
	Message  string
	cause    error
}

func (e *Error) Error() string { return fmt.Sprintf("%s (at character %d)", e.Message, e.Position) }
func (e *Error) Unwrap() error { return e.cause }

// place is where a token or node starts. Characters are counted only on error.
type place struct {
	source string
	offset int
}

func (p place) errorf(format string, args ...any) *Error {
	return &Error{Position: utf8.RuneCountInString(p.source[:p.offset]) + 1, Message: fmt.Sprintf(format, args...)}
}

func (p place) limitf(format string, args ...any) *Error {
	err := p.errorf(format, args...)
	err.cause = ErrLimit
	return err
}
