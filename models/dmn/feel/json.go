package feel

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// FromJSON reads one JSON value, keeping numbers exact and entries in order.
func FromJSON(data []byte) (Value, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	v, err := decodeJSON(decoder, 0)
	if errors.Is(err, io.EOF) {
		return nil, errors.New("the JSON ends too soon")
	} else if err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("there is more after the JSON value")
	}
	return v, nil
}

func decodeJSON(decoder *json.Decoder, depth int) (Value, error) {
	if depth > MaxNesting {
		return nil, fmt.Errorf("a value may have at most %d levels of nesting", MaxNesting)
	}
	token, err := decoder.Token()
	switch token := token.(type) {
	case bool:
		return Boolean(token), nil
	case string:
		return String(token), nil
	case json.Number:
		if n, ok := ParseNumber(string(token)); ok {
			return n, nil
		}
		return nil, errors.New(numberRange)
	case json.Delim:
		return decodeJSONItems(decoder, token == '{', depth)
	}
	return nil, err
}

func decodeJSONItems(decoder *json.Decoder, keyed bool, depth int) (Value, error) {
	items := List{}
	for decoder.More() {
		item, err := decodeJSON(decoder, depth+1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if _, err := decoder.Token(); err != nil || !keyed {
		return items, err
	}
	entries := &Context{}
	for i := 0; i+1 < len(items); i += 2 {
		entries.Put(Text(items[i]), items[i+1])
	}
	return entries, nil
}

// JSON lets encoding/json write a Value. Kinds that JSON lacks become their Text.
type JSON struct{ Value Value }

func (j JSON) MarshalJSON() ([]byte, error) { return appendJSON(nil, j.Value), nil }

func appendJSON(out []byte, v Value) []byte {
	switch v := v.(type) {
	case nil, Boolean, Number:
		return append(out, Source(v)...)
	case List:
		out = append(out, '[')
		for _, item := range v {
			out = append(appendJSON(out, item), ',')
		}
		return append(bytes.TrimSuffix(out, []byte(",")), ']')
	case *Context:
		out = append(out, '{')
		for key, entry := range v.All() {
			out = append(appendJSON(append(appendJSON(out, String(key)), ':'), entry), ',')
		}
		return append(bytes.TrimSuffix(out, []byte(",")), '}')
	}
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false) // the caller's encoder escapes it if it wants to
	_ = encoder.Encode(Text(v))  // a string always encodes
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}
