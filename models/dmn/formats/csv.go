package formats

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/internal/text"
)

var (
	// separatorHint is a first line that Excel understands.
	separatorHint = regexp.MustCompile(`(?i)^"?sep=([,;\t|])"?[,;]*\n`)
	// formulaLike is a cell that a spreadsheet would run, or one already guarded by apostrophes.
	formulaLike = regexp.MustCompile(`^'*[\s=+@-]`)
	// textFormula is how some exports make Excel keep a cell as text.
	textFormula = regexp.MustCompile(`^="([^"]*)"$`)
)

// ReadCSV reads one table, with commas, semicolons, tabs or bars between its cells.
func ReadCSV(data []byte, name string) (*dmn.Model, error) {
	source, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	if err := checkLineWidths(source); err != nil {
		return nil, err
	}
	var separator rune
	if hint := separatorHint.FindStringSubmatch(source); hint != nil {
		separator, source = rune(hint[1][0]), "\n"+source[len(hint[0]):]
	} else {
		separator = findSeparator(source)
	}
	g, err := readRecords(source, separator)
	if err != nil {
		return nil, err
	}
	if g.name = name; separator == ';' {
		g.adjust = g.readDecimalCommas
	}
	return gridModel([]*grid{g}, "")
}

// checkLineWidths refuses what no spreadsheet wrote, before a record is made of it.
func checkLineWidths(source string) error {
	number := 0
	for line := range strings.Lines(source) {
		number++
		for _, separator := range separators {
			if len(line) > excelize.MaxColumns && strings.Count(line, string(separator)) > excelize.MaxColumns {
				return dmn.CheckSize(number, 0, excelize.MaxColumns)
			}
		}
	}
	return nil
}

// separators are in the order that settles a tie: cells often hold commas, and rarely the others.
const separators = ";\t,|"

// findSeparator picks the one that gives the most rows of equal width.
func findSeparator(source string) rune {
	const sample = 64 << 10
	best, bestRows := ',', 0
	for _, separator := range separators {
		reader := newCSVReader(source[:min(len(source), sample)], separator)
		reader.LazyQuotes = true
		rows := map[int]int{}
		for record, err := reader.Read(); err == nil; record, err = reader.Read() {
			if rows[len(record)]++; len(record) > 1 && rows[len(record)] > bestRows {
				best, bestRows = separator, rows[len(record)]
			}
		}
	}
	return best
}

func newCSVReader(source string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace, reader.ReuseRecord = separator, -1, separator != '\t', true
	return reader
}

// readRecords allows quotes inside a cell, as in not("a"), and spaces after a
// quoted one. Being lax from the start would let an unclosed quote swallow the rest of the file.
func readRecords(source string, separator rune) (*grid, error) {
	g, err := parseRecords(source, separator, false)
	malformed, ok := errors.AsType[*csv.ParseError](err)
	if !ok {
		return g, err
	}
	padded := regexp.MustCompile(`(?m)"[ \x{a0}]+(` + regexp.QuoteMeta(string(separator)) + `|$)`)
	if g, err = parseRecords(padded.ReplaceAllString(source, `"$1`), separator, true); err != nil {
		return nil, err
	}
	for _, r := range g.rows {
		for _, cell := range r.cells {
			if strings.Contains(cell, "\n") && strings.ContainsRune(cell, separator) {
				return nil, dmn.Errorf(max(r.line, malformed.StartLine), "a quote is never closed, or one inside a quoted cell is not doubled")
			}
		}
	}
	return g, nil
}

func parseRecords(source string, separator rune, lax bool) (*grid, error) {
	g := &grid{lettered: true}
	reader := newCSVReader(source, separator)
	reader.LazyQuotes = lax
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return g, nil
		} else if err != nil {
			return nil, err
		}
		for i, cell := range record {
			if strings.HasPrefix(cell, "'") && formulaLike.MatchString(cell) {
				record[i] = cell[1:]
			} else if strings.HasPrefix(cell, `="`) {
				record[i] = textFormula.ReplaceAllString(cell, "$1")
			}
		}
		line, _ := reader.FieldPos(0)
		if err := g.add(line, record, len(record)); err != nil {
			return nil, err
		}
	}
}

func writeCSV(model *dmn.Model) ([]byte, error) {
	// Without the byte-order mark, Excel would not read the arrows as UTF-8.
	out := bytes.NewBufferString("\ufeff")
	rows := sheetRows(&model.Decisions[0])
	for _, cells := range rows {
		for i, cell := range cells {
			if _, isNumber := feel.ParseNumber(cell); formulaLike.MatchString(cell) && (!isNumber || cell[0] != '-') {
				cells[i] = "'" + cell
			}
		}
	}
	err := csv.NewWriter(out).WriteAll(rows)
	return out.Bytes(), err
}
