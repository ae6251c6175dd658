package sheet

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/formats"
)

// paste writes a block from the cursor rightwards and down, and adds the rules that it needs.
// On the headings, the block's first line names the columns, and it replaces the table.
func (e *editor) paste() (string, error) {
	block, err := readBlock(e.onlyText())
	if err != nil {
		return "", err
	}
	if e.At.Rule == 0 && e.At.Column > 0 {
		return e.pasteTable()
	}
	if e.At.Column = max(e.At.Column, 1); e.At.Rule == 0 {
		e.At.Rule = e.Height() + 1
	}
	if len(block) > 1 && e.isHeadings(block[0]) {
		block = block[1:]
	}
	if err := e.makeRoom(block); err != nil {
		return "", err
	}
	for row, cells := range block {
		for i, text := range cells[:min(len(cells), e.room())] {
			e.setCell(e.At.Rule+row, e.At.Column+i, Line(text))
		}
	}
	return fmt.Sprint("paste into ", selection{e.At.Rule - 1, e.At.Rule - 1 + len(block)}), nil
}

// room counts the columns from the cursor to the annotation.
func (e *editor) room() int { return e.Width() + 2 - e.At.Column }

func (e *editor) makeRoom(block [][]string) error {
	for row, cells := range block {
		if len(cells) > e.room() && strings.TrimSpace(strings.Join(cells[e.room():], "")) != "" {
			return fmt.Errorf("line %d of the block has %d cells, and from %s on there is room for %d; add columns or paste further left",
				row+1, len(cells), e.Heading(e.At.Column), e.room())
		}
	}
	needed := e.At.Rule - 1 + len(block)
	if err := dmn.CheckSize(0, needed, e.Width()); err != nil {
		return err
	}
	added := make([]dmn.Rule, max(needed-e.Height(), 0))
	for i := range added {
		added[i] = e.blankRule()
	}
	e.insertRules(e.Height(), added...)
	return nil
}

// isHeadings recognises the line that comes along when a whole sheet is copied.
func (e *editor) isHeadings(cells []string) bool {
	for i, text := range cells[:min(len(cells), e.room())] {
		if name := dmn.SnakeCase(text); name == "" || name != dmn.SnakeCase(e.Heading(e.At.Column+i)) {
			return false
		}
	}
	return len(cells) > 1
}

func (e *editor) pasteTable() (string, error) {
	// The hint keeps commas in cells from being taken for separators, and is no line of the author's.
	model, err := formats.ReadCSV([]byte("sep=\t\n"+e.onlyText()), e.Decision.Name)
	if located, ok := errors.AsType[*dmn.Error](err); ok {
		err = errors.New(located.Message)
	}
	if err != nil {
		return "", fmt.Errorf("a block that is pasted on the headings has to be a whole table: %w", err)
	}
	e.adopt(model.Decisions[0].Table())
	return "paste a whole table", nil
}

// quotedCell is how a spreadsheet copies a cell that has a quote, a tab or a line break in it.
var quotedCell = regexp.MustCompile(`\A"((?:[^"]|"")*)"(?:[\t\n]|\z)`)

// readBlock reads the lines of cells, with tabs between them, that a spreadsheet puts on the clipboard.
// Quotes that a cell had no need of are its own, as in "Gold".
func readBlock(text string) (block [][]string, err error) {
	text = strings.TrimRight(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("there is nothing to paste")
	}
	var line []string
	for text += "\n"; text != ""; {
		end := strings.IndexAny(text, "\t\n")
		cell := text[:end]
		if strings.HasPrefix(cell, `"`) {
			if quoted := quotedCell.FindStringSubmatch(text); quoted != nil && strings.ContainsAny(quoted[1], "\"\t\n") {
				cell, end = strings.ReplaceAll(quoted[1], `""`, `"`), len(quoted[0])-1
			}
		}
		if line = append(line, cell); text[end] == '\n' {
			block, line = append(block, line), nil
		}
		// A header and an annotation are allowed for.
		if err := dmn.CheckSize(0, len(block)-1, len(line)-1); err != nil {
			return nil, err
		}
		text = text[end+1:]
	}
	return block, nil
}
