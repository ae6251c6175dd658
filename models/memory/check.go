package memory

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"evenkeel/models/fault"
)

// Limits, in characters.
const (
	MaxName    = 500
	MaxLiteral = 1000
)

// Check gathers a message for each field that can't be stored as it is.
type Check fault.Fields

func (c Check) Err() error { return fault.Fields(c).Err() }

// Require keeps the first message for a field.
func (c Check) Require(ok bool, field, message string) {
	if !ok && c[field] == "" {
		c[field] = message
	}
}

func (c Check) Given(field, text, message string) {
	c.Require(strings.TrimSpace(text) != "", field, message)
}

func (c Check) Text(field, text string, most int) {
	unprintable := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	c.Require(utf8.ValidString(text) && !strings.ContainsFunc(text, unprintable), field, "That holds a character that can't be stored. Try typing it afresh.")
	over := utf8.RuneCountInString(text) - most
	c.Require(over <= 0, field, fmt.Sprintf("That is %d over the limit of %d characters.", over, most))
}

func (c Check) Name(field, text string) {
	c.Require(!strings.ContainsAny(text, "\r\n"), field, "Keep this to one line.")
	c.Text(field, text, MaxName)
}

func (c Check) Confidence(field string, confidence float64) {
	c.Require(confidence >= 0 && confidence <= 1, field, "Give a confidence from 0 to 1, such as 0.7.")
}

// Date accepts an empty one.
func (c Check) Date(field, date string) {
	_, err := time.Parse(time.DateOnly, date)
	c.Require(date == "" || err == nil, field, "That date isn't in the calendar. Write it as year-month-day, such as 2026-03-10.")
}
