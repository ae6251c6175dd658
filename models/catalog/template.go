package catalog

import (
	"regexp"
	"slices"
	"strings"
)

// Template is text with slots: {{name}}, or {{name|words for when it is empty}}.
type Template string

// Fills are the values for a template's slots.
type Fills map[string]string

var slotPattern = regexp.MustCompile(`\{\{\s*([^{}|]*?)\s*(?:\|([^{}]*))?\}\}`)

// Fill works in one pass, so a member's own braces stay text.
func (t Template) Fill(fills Fills) string {
	if !strings.Contains(string(t), "{{") {
		return strings.TrimSpace(string(t))
	}
	return strings.TrimSpace(slotPattern.ReplaceAllStringFunc(string(t), func(match string) string {
		parts := slotPattern.FindStringSubmatch(match)
		if value := fills[parts[1]]; value != "" {
			return value
		}
		return parts[2]
	}))
}

// Paragraphs splits at blank lines before filling, so that a member's words stay in one piece.
func (t Template) Paragraphs(fills Fills) []string {
	var paragraphs []string
	for part := range strings.SplitSeq(string(t), "\n\n") {
		if paragraph := Template(part).Fill(fills); paragraph != "" {
			paragraphs = append(paragraphs, paragraph)
		}
	}
	return paragraphs
}

type slot struct {
	name        string
	hasFallback bool
}

func (t Template) slots() []slot {
	var slots []slot
	for _, parts := range slotPattern.FindAllStringSubmatch(string(t), -1) {
		slots = append(slots, slot{parts[1], strings.Contains(parts[0], "|")})
	}
	return slots
}

func (t Template) Uses(name string) bool {
	return slices.ContainsFunc(t.slots(), func(s slot) bool { return s.name == name })
}

func (s source) requireClosedSlots(text Template, path string) {
	rest := slotPattern.ReplaceAllString(string(text), "")
	s.require(!strings.Contains(rest, "{{") && !strings.Contains(rest, "}}"), path, "a slot must be written {{name}}")
}
