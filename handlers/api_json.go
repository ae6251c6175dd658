package handlers

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"evenkeel/models/fault"
)

// ErrBodyTooLarge is the refusal of a request far beyond any limit on what it could hold.
var ErrBodyTooLarge = fault.New(fault.TooLong, "That is far over the limit of 8,000 characters. Shorten it, or send it in parts.")

var byteOrderMark = []byte("\uFEFF")

// readJSON refuses an unknown field, since ignoring a misspelt one would look like success.
func readJSON(c echo.Context, target any) error {
	body, err := io.ReadAll(c.Request().Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return ErrBodyTooLarge
	}
	if err != nil {
		return fault.New(fault.Invalid, "The request's body was cut off.")
	}
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(body, byteOrderMark)))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(target)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return fault.New(fault.Invalid, "%s must be a %s.", mistyped.Field, mistyped.Type.Kind())
	} else if ok || errors.Is(err, io.EOF) || err == nil && decoder.More() {
		return fault.New(fault.Invalid, "The body must be one JSON object.")
	}
	if err != nil {
		return fault.New(fault.Invalid, "The body isn't the JSON expected: %s.", strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}

// list keeps an empty list from being written as null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
