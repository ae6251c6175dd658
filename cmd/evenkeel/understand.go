package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"evenkeel/content"
	"evenkeel/models/catalog"
	"evenkeel/models/understand"
)

type understandCommand struct {
	encoderSetting
}

type understood struct {
	Safety   understand.Level     `json:"safety"`
	Concerns []understand.Concern `json:"concerns"`
	Cycles   []understand.Cycle   `json:"cycles"`
}

func (c *understandCommand) Run(ctx context.Context, streams console) error {
	snapshot, err := catalog.Load(content.Files)
	if err != nil {
		return err
	}
	var reader understand.Reader
	if err := c.loadNow(ctx, &reader, streams.err); err != nil {
		return err
	}
	answers := json.NewEncoder(streams.out)
	return eachText(streams.in, func(text string) error {
		reading := reader.Read(snapshot.Patterns, text)
		return errors.Join(ctx.Err(), answers.Encode(understood{
			Safety:   reading.Safety,
			Concerns: append([]understand.Concern{}, reading.Concerns...),
			Cycles:   append([]understand.Cycle{}, reading.Cycles...),
		}))
	})
}

// eachText stops at a bad line: skipping it would pair later answers with the wrong lines.
func eachText(in io.Reader, visit func(text string) error) error {
	lines := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	for number := 1; ; number++ {
		line, readErr := lines.ReadBytes('\n')
		if readErr != nil && !errors.Is(readErr, io.EOF) {
			return readErr
		}
		if len(bytes.TrimSpace(line)) > 0 {
			text, err := textOf(line)
			if err != nil {
				return fmt.Errorf(`line %d: %w; each line must be like {"text":"I can't sleep"}`, number, err)
			}
			if err := visit(text); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		}
	}
}

// textOf never quotes the line in an error, since errors end up in logs.
func textOf(line []byte) (string, error) {
	var message struct{ Text *string }
	switch {
	case !json.Valid(line):
		return "", errors.New("this is not one JSON value")
	case json.Unmarshal(line, &message) != nil || message.Text == nil:
		return "", errors.New(`there is no string called "text"`)
	}
	return *message.Text, nil
}
