package dmn

import "fmt"

// Error is a fault in a model, with its place in the file.
type Error struct {
	Line    int // from 1; 0 if the model came from no file
	Message string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}

// Errorf makes an *Error.
func Errorf(line int, format string, args ...any) *Error {
	return &Error{Line: line, Message: fmt.Sprintf(format, args...)}
}
