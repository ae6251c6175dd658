package forms

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/catalog/yamlfile"
)

// Bytes writes the tree as YAML, changing only the lines of what was edited.
func (n *Node) Bytes() []byte {
	data := n.file()
	if again, err := Parse(yamlfile.File{Data: data}); err == nil && again.meaning() == n.meaning() {
		return data
	}
	// The file had a layout that can't be cut at its lines. What it says matters more.
	n.Walk(func(part *Node) { part.written = nil })
	return n.file()
}

func (n *Node) file() []byte {
	if len(n.Children) == 0 {
		return []byte(n.inline() + "\n")
	}
	return []byte(strings.Join(n.block(), "\n") + "\n")
}

func (n *Node) block() []string {
	lines := slices.Clone(n.intro)
	for _, child := range n.Children {
		head := "-"
		if n.Kind == Map {
			head = quoted(child.Key, inFlow) + ":"
		}
		lines = slices.Concat(lines, child.above, child.entry(head))
	}
	return lines
}

func (n *Node) entry(head string) []string {
	if n.written != nil && n.meant == n.meaning() {
		return n.written
	}
	if n.anchor != "" {
		head += " &" + n.anchor
	}
	switch {
	case n.Kind == Text && fitsBlock.MatchString(n.Value):
		return append([]string{head + " |-"}, indented(strings.Split(n.Value, "\n"))...)
	case n.Kind == Text && !n.Bare:
		return []string{head + " " + quoted(n.Value, inBlock)}
	case len(n.Children) == 0 || n.flow:
		return []string{strings.TrimSpace(head + " " + n.inline())}
	case head == "-" && n.Kind == Map && n.intro == nil:
		lines := indented(n.block())
		lines[0] = "- " + strings.TrimSpace(lines[0])
		return lines
	}
	return append([]string{head}, indented(n.block())...)
}

func (n *Node) inline() string {
	var parts []string
	for _, child := range n.Children {
		part := child.inline()
		if child.anchor != "" {
			part = "&" + child.anchor + " " + part
		}
		if n.Kind == Map {
			part = quoted(child.Key, inFlow) + ": " + part
		}
		parts = append(parts, part)
	}
	switch {
	case n.Kind == Map:
		return "{" + strings.Join(parts, ", ") + "}"
	case n.Kind == List:
		return "[" + strings.Join(parts, ", ") + "]"
	case n.Kind == Alias:
		return "*" + n.Value
	case n.Bare && n.Value == "":
		return "null"
	case n.Bare:
		return n.Value
	}
	return quoted(n.Value, inFlow)
}

var (
	// These match what needs no quotes, erring towards quotes.
	inBlock = regexp.MustCompile(`^[\pL“][^\pC\p{Zl}\p{Zp}:#]*[^\pC\pZ:#]$`)
	inFlow  = regexp.MustCompile(`^[\pL“][^\pC\p{Zl}\p{Zp}:#,?\[\]{}]*[^\pC\pZ:#,?\[\]{}]$`)
	keyword = regexp.MustCompile(`^(?i:true|false|yes|no|on|off|null)$`)
	// fitsBlock is several lines, none of which has space at either end.
	fitsBlock = regexp.MustCompile(`^[^\pC\pZ]([^\pC\p{Zl}\p{Zp}]*[^\pC\pZ])?(\n+[^\pC\pZ]([^\pC\p{Zl}\p{Zp}]*[^\pC\pZ])?)+$`)
)

func quoted(text string, plain *regexp.Regexp) string {
	if plain.MatchString(text) && !keyword.MatchString(text) {
		return text
	}
	return strconv.Quote(text) // Go's escapes are all YAML's too
}

func indented(lines []string) []string {
	out := make([]string, len(lines))
	for i, line := range lines {
		if line != "" {
			out[i] = "  " + line
		}
	}
	return out
}
