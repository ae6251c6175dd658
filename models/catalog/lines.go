package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Wordings are several ways to say one thing.
type Wordings []Template

// Lines are what the coach says, by key.
type Lines map[string]Wordings

// Fixed gives a line that never varies, such as a button's label.
func (l Lines) Fixed(key string, fills Fills) string {
	if len(l[key]) == 0 {
		return ""
	}
	return l[key][0].Fill(fills)
}

// builtInLines say which keys the code asks for, which slots it fills for each, and which file has it.
var builtInLines = sync.OnceValues(func() (Lines, map[string]source) { return builtInLoader().readLines() })

// optionalLines holds the keys that the coach can do without, so a folder need not have them.
const optionalLines = "lines/optional.yaml"

func (l *loader) readLines() (Lines, map[string]source) {
	lines, origins := Lines{}, map[string]source{}
	for _, file := range l.readAll("lines") {
		var part Lines
		if !file.decode(&part) {
			continue
		}
		for key, wordings := range part {
			file.require(lines[key] == nil, key, "%s also has the key %q", origins[key].Name, key)
			lines[key], origins[key] = wordings, file
		}
	}
	return lines, origins
}

func (l *loader) loadLines() {
	faults := len(l.problems)
	lines, origins := l.readLines()
	l.snapshot.Lines = lines
	if len(l.problems) > faults {
		return
	}
	builtIn, homes := builtInLines()
	for _, key := range slices.Sorted(maps.Keys(builtIn)) {
		file, found := origins[key]
		if !found && homes[key].Name != optionalLines {
			l.problems = append(l.problems, fmt.Errorf("lines: no file has the key %q", key))
		}
		if !found {
			continue
		}
		var slots []string
		for _, wording := range builtIn[key] {
			for _, slot := range wording.slots() {
				slots = append(slots, slot.name)
			}
		}
		file.requireWordings(lines[key], key, slots...)
		if strings.HasPrefix(key, "mail.") {
			file.requireBareLinks(lines[key], key)
		}
	}
	requireNumbersInLines(lines, origins)
}

func (s source) requireWordings(wordings Wordings, path string, slots ...string) {
	s.require(len(wordings) > 0, path, "%s needs at least one wording", lastKey(path))
	for i, wording := range wordings {
		at := fmt.Sprintf("%s/%d", path, i)
		s.require(wording != "", at, "a wording is empty")
		s.requireClosedSlots(wording, at)
		for _, slot := range wording.slots() {
			s.require(slices.Contains(slots, slot.name), at, "nothing fills {{%s}} here", slot.name)
		}
	}
}

// requireBareLinks keeps a link, which may hold a secret, from becoming part of another address.
// Some mail programs read an address in angle brackets across its white space.
func (s source) requireBareLinks(wordings Wordings, path string) {
	const link = "\x00"
	for i, wording := range wordings {
		text := wording.Fill(Fills{"link": link})
		words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\n' })
		joined := slices.ContainsFunc(words, func(word string) bool { return word != link && strings.Contains(word, link) })
		bracketed := strings.Contains(text[:strings.LastIndex(text, link)+1], "<")
		s.require(!joined && !bracketed, fmt.Sprintf("%s/%d", path, i), "{{link}} must stand alone between spaces or line breaks, with no < before it")
	}
}
