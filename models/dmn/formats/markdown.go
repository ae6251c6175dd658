package formats

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/internal/text"
)

var (
	markdownHeading = regexp.MustCompile(`^#{1,6}[\s\p{Zs}]+(.*?)(?:\s+#+)?$`)
	tableDivider    = regexp.MustCompile(`^[\s\p{Zs}|:]*[-–—][\s\p{Zs}|:–—-]*$`)
	listMark        = regexp.MustCompile(`^(?:[-*+>]\s+)+`)
	emphasis        = regexp.MustCompile("^(→ *|-> *)?(?:\\*\\*(.+)\\*\\*|`([^`]+)`)$")
	boldLabel       = regexp.MustCompile(`^\*\*([^*]+)\*\*`)
	markup          = regexp.MustCompile("\\\\[\\\\|<>\\[\\]*_&`#-]|<br ?/?>|&#?\\w+;")
	needsEscape     = regexp.MustCompile("[\\\\|*`]|<[a-zA-Z/!?]|&#?\\w+;|#$|\n")
)

// ReadMarkdown reads each table, with the heading and the notes around it. Where
// some tables are marked as decisions, by heading or by arrow, the others are passed over.
func ReadMarkdown(data []byte, name string) (*dmn.Model, error) {
	source, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	r := &markdownReader{pending: &grid{name: name}}
	number := 0
	for line := range strings.Lines(source) {
		number++
		if err := cmp.Or(r.read(number, strings.TrimSpace(line)), dmn.CheckDecisions(number, len(r.grids))); err != nil {
			return nil, err
		}
	}
	if err := r.endSection(); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(r.grids, (*grid).marked) {
		r.grids = slices.DeleteFunc(r.grids, func(g *grid) bool { return !g.marked() })
	}
	return gridModel(r.grids, "there is no table: its rows have cells between | marks, and a row of dashes follows the first")
}

func gridModel(grids []*grid, nothing string) (*dmn.Model, error) {
	model := &dmn.Model{}
	for _, g := range grids {
		d, err := g.decision()
		if err != nil {
			return nil, err
		}
		model.Decisions = append(model.Decisions, d)
	}
	return named(model, nothing)
}

// marked reports whether the grid is said to be a decision table.
func (g *grid) marked() bool {
	return slices.ContainsFunc(g.rows, hasOutputMark) || slices.ContainsFunc(g.notes, func(n note) bool { return tableNote.MatchString(n.text) })
}

type markdownReader struct {
	grids   []*grid
	pending *grid // the section being read
	// previous is the line before, which is a header if a divider follows it.
	previous string
	inTable  bool
}

func (r *markdownReader) read(number int, line string) error {
	previous := r.previous
	r.previous = line
	remark := ""
	if !strings.HasPrefix(line, "|") {
		remark = markdownText(boldLabel.ReplaceAllString(listMark.ReplaceAllString(line, ""), "$1"))
	}
	piped := strings.Contains(line, "|") && !isNote(remark)
	switch heading := markdownHeading.FindStringSubmatch(line); {
	case heading != nil && !strings.HasPrefix(line, "# |"):
		name := markdownText(heading[1])
		if len(r.pending.rows) == 0 && r.pending.marked() && !isNote(name) {
			return nil // a heading such as "Rules" within a decision's section
		}
		err := r.endSection()
		r.pending, r.inTable = &grid{name: name, notes: []note{{name, dmn.Place{Line: number}}}}, false
		return err
	case piped && tableDivider.MatchString(line) && strings.Contains(previous, "|") && (!r.inTable || strings.Contains(line, "---")):
		return r.startTable(number-1, previous)
	case piped && r.inTable:
		cells := markdownCells(line)
		return r.pending.add(number, cells, len(cells))
	case line != "": // a blank line does not end a table, or the rules below it would be lost
		r.inTable = false
		if isNote(remark) {
			r.pending.notes = append(r.pending.notes, note{remark, dmn.Place{Line: number}})
		} else if strings.HasPrefix(line, "|") && strings.HasPrefix(previous, "|") && r.pending.marked() {
			return dmn.Errorf(number, "these rows are in no table: a row of dashes must follow the header, and no text may stand between rules")
		}
	}
	return nil
}

func (r *markdownReader) startTable(number int, header string) error {
	if last := len(r.pending.rows) - 1; last >= 0 && r.pending.rows[last].line == number {
		r.pending.rows = r.pending.rows[:last]
	}
	if len(r.pending.rows) > 0 {
		r.grids, r.pending = append(r.grids, r.pending), &grid{name: r.pending.name}
	}
	r.inTable, r.pending.headed = true, true
	return r.pending.add(number, markdownCells(header), 0)
}

func (r *markdownReader) endSection() error {
	if len(r.pending.rows) > 0 {
		r.grids = append(r.grids, r.pending)
	} else if notes := r.pending.notes; len(notes) > 0 && strings.HasPrefix(notes[0].text, "Decision:") {
		return notes[0].at.Errorf("%q has no table beneath it", notes[0].text)
	}
	return nil
}

func markdownCells(line string) (cells []string) {
	line = strings.TrimPrefix(line, "|")
	start := 0
	for i := 0; i < len(line) && len(cells) <= 2*dmn.MaxColumns; i++ {
		switch line[i] {
		case '\\':
			i++
		case '|':
			cells, start = append(cells, markdownText(line[start:i])), i+1
		}
	}
	if start < len(line) {
		cells = append(cells, markdownText(line[start:]))
	}
	return cells
}

func markdownText(source string) string {
	source = strings.TrimSpace(source)
	if !strings.ContainsAny(source, "\\<&*`") {
		return source
	}
	if parts := emphasis.FindStringSubmatch(source); parts != nil {
		source = parts[1] + parts[2] + parts[3]
	}
	return markup.ReplaceAllStringFunc(source, func(found string) string {
		switch found[0] {
		case '\\':
			return found[1:]
		case '<':
			return "\n"
		}
		return html.UnescapeString(found)
	})
}

func markdownEscape(content string) string {
	return needsEscape.ReplaceAllStringFunc(content, func(found string) string {
		if found == "\n" {
			return "<br>"
		}
		return `\` + found
	})
}

func writeMarkdown(model *dmn.Model) []byte {
	var out bytes.Buffer
	for i := range model.Decisions {
		d := &model.Decisions[i]
		policy := d.Table().HitPolicy
		fmt.Fprintf(&out, "## %s\n\nHit policy: **%s** (%s)\n\n", markdownEscape(title(d)), policy, policy.Name())
		for n, cells := range tableRows(d.Table()) {
			for _, cell := range cells {
				fmt.Fprintf(&out, "| %s ", markdownEscape(cell))
			}
			if out.WriteString("|\n"); n == 0 {
				out.WriteString(strings.Repeat("|---", len(cells)) + "|\n")
			}
		}
		out.WriteString("\n")
		if notes := detailNotes(d); len(notes) > 0 {
			for _, remark := range notes {
				fmt.Fprintf(&out, "- %s\n", markdownEscape(remark))
			}
			out.WriteString("\n")
		}
	}
	return bytes.TrimSuffix(out.Bytes(), []byte("\n"))
}
