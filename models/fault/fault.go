// Package fault defines the errors that are safe to show to a user. Any other
// error is internal: it is logged, and the user sees only that something failed.
package fault

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Code is the kind of a fault. The API publishes it.
type Code string

const (
	Invalid      Code = "invalid"
	Unauthorized Code = "unauthorized"
	Forbidden    Code = "forbidden"
	NotFound     Code = "not_found"
	Conflict     Code = "conflict"
	TooLong      Code = "too_long"
	RateLimited  Code = "rate_limited"
	Internal     Code = "internal"
	StorageFull  Code = "storage_full"
	Unavailable  Code = "unavailable"
)

type Error struct {
	Code    Code
	Message string
	Fields  Fields
}

func (e *Error) Error() string { return e.Message }

func New(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func Is(err error, code Code) bool {
	known, ok := errors.AsType[*Error](err)
	return ok && known.Code == code
}

// Fields holds a message for each field of a form that needs mending.
type Fields map[string]string

// Err is nil when no field has a message.
func (f Fields) Err() error {
	if len(f) == 0 {
		return nil
	}
	var messages []string
	for _, field := range slices.Sorted(maps.Keys(f)) {
		messages = append(messages, field+": "+f[field])
	}
	return &Error{Code: Invalid, Message: strings.Join(messages, " "), Fields: f}
}
