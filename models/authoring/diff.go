package authoring

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// Change is one file, before and after. Nil is no file.
type Change struct {
	Path          string
	Before, After []byte
}

func (c Change) Status() Status { return statusOf(c.Before, c.After) }

// Text is the file after the change, or before it if it was removed.
func (c Change) Text() []byte {
	if c.After == nil {
		return c.Before
	}
	return c.After
}

// DiffLine is a line of a diff. Its Status is Added, Removed or Unchanged.
type DiffLine struct {
	Status Status
	Text   string
}

const (
	diffContext = 2
	// mostDiffLines keeps a page light when a table of thousands of rules is replaced.
	mostDiffLines = 600
)

var lineStatuses = map[udiff.OpKind]Status{udiff.Insert: Added, udiff.Delete: Removed}

// Diff gives each run of changed lines amid its neighbours, and how many more lines were left out.
func (c Change) Diff() (hunks [][]DiffLine, more int) {
	before := string(c.Before)
	// The edits come from these very texts, so they fit.
	unified, _ := udiff.ToUnifiedDiff("", "", before, udiff.Lines(before, string(c.After)), diffContext)
	room := mostDiffLines
	for _, hunk := range unified.Hunks {
		var lines []DiffLine
		for _, line := range hunk.Lines[:min(room, len(hunk.Lines))] {
			lines = append(lines, DiffLine{lineStatuses[line.Kind], strings.ToValidUTF8(strings.TrimSuffix(line.Content, "\n"), "\uFFFD")})
		}
		room, more = room-len(lines), more+len(hunk.Lines)-len(lines)
		if lines != nil {
			hunks = append(hunks, lines)
		}
	}
	return hunks, more
}

// merge makes both sides' changes to a text, unless they change the same lines.
func merge(basis, ours, theirs []byte) ([]byte, bool) {
	if basis == nil || ours == nil || theirs == nil {
		return nil, false
	}
	edits, ok := udiff.Merge(udiff.Lines(string(basis), string(ours)), udiff.Lines(string(basis), string(theirs)))
	merged, err := udiff.ApplyBytes(basis, edits)
	return merged, ok && err == nil
}
