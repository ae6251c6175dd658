package formats

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/internal/text"
)

const (
	maxUnpacked = 200 << 20
	// The library builds a value for every tag, and for every cell up to the last
	// of each row. These hold the largest table, with room to spare.
	maxTags  = 8 * dmn.MaxRules * dmn.MaxColumns
	maxCells = 2 * dmn.MaxRules * dmn.MaxColumns
)

var defaultSheetName = regexp.MustCompile(`^(Sheet|Tabelle|Feuil|Hoja|Blad|Foglio) ?1?$`)

// ReadXLSX reads a table from each visible sheet. Where some sheets mark their
// outputs with arrows, the others are passed over.
func ReadXLSX(data []byte, name string) (model *dmn.Model, err error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // the library panics on some damaged files
			model, err = nil, dmn.Errorf(0, "the workbook is damaged")
		}
	}()
	// With both limits equal, the library never spills to a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, dmn.Errorf(0, "the workbook is damaged: %v", err)
	}
	defer book.Close()
	grids, err := readSheets(book, name)
	if err != nil {
		return nil, err
	}
	var skipped []*dmn.Error
	if slices.ContainsFunc(grids, (*grid).marked) {
		grids = slices.DeleteFunc(grids, func(g *grid) bool {
			if !g.marked() {
				skipped = append(skipped, dmn.Errorf(0, "the sheet %q was left out, since no heading in it starts with %s", g.name, outputMark))
			}
			return !g.marked()
		})
	}
	if model, err = gridModel(grids, "no sheet has a table: its first row names the columns"); err == nil {
		model.Unsupported = skipped
	}
	return model, err
}

var (
	cellReference = regexp.MustCompile(`\sr\s*=\s*["']([A-Za-z]*)(\d+)["']`)
	mergedRange   = regexp.MustCompile(`mergeCell\s+ref\s*=\s*["']([^"']*)`)
)

// checkArchive refuses a workbook that would take too much memory to open.
func checkArchive(data []byte) error {
	if err := text.CheckSize(data); err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return dmn.Errorf(0, "this is not an XLSX workbook; an .xls file, or one with a password, must be saved again as .xlsx")
	}
	var unpacked uint64
	for _, part := range archive.File {
		// The zip reader holds each part to the size that it declares.
		if unpacked += min(part.UncompressedSize64, maxUnpacked+1); unpacked > maxUnpacked {
			return dmn.Errorf(0, "a workbook may unpack to at most %d MB", maxUnpacked>>20)
		}
	}
	var size bookSize
	for _, part := range archive.File {
		if err := size.add(part); err != nil {
			return dmn.Errorf(0, "the workbook is damaged: %v", err)
		}
		if size.tags > maxTags || size.cells > maxCells {
			return dmn.Errorf(0, "the workbook has too many cells; a table may have at most 20,000 rules and %d columns", dmn.MaxColumns)
		}
	}
	return nil
}

type bookSize struct{ tags, cells int }

func (s *bookSize) add(part *zip.File) error {
	if !strings.HasSuffix(part.Name, ".xml") {
		return nil
	}
	reader, err := part.Open()
	if err != nil {
		return err
	}
	defer reader.Close()
	content := make([]byte, part.UncompressedSize64)
	if _, err := io.ReadFull(reader, content); err != nil {
		return err
	}
	if s.tags += bytes.Count(content, []byte("<")); s.tags > maxTags || !bytes.Contains(content, []byte("sheetData")) {
		return nil
	}
	// Within a row, cells are in order, so the last reference before its end is the widest.
	for row := range bytes.SplitSeq(content, []byte("row>")) {
		if last := cellReference.FindSubmatch(row[max(0, bytes.LastIndex(row, []byte("c r="))):]); last != nil {
			width, _ := excelize.ColumnNameToNumber(string(last[1]))
			s.cells += max(width, 1)
		}
	}
	// To find merged ranges that overlap, the library lays out every cell up to the farthest of them.
	var columns, rows int
	for _, merged := range mergedRange.FindAllSubmatch(content, -1) {
		for corner := range strings.SplitSeq(string(merged[1]), ":") {
			column, row, _ := excelize.CellNameToCoordinates(corner)
			columns, rows = max(columns, column), max(rows, row)
		}
	}
	s.cells = max(s.cells, columns*rows)
	return nil
}

func readSheets(book *excelize.File, name string) (grids []*grid, err error) {
	sheets := book.GetSheetList()
	for _, title := range sheets {
		if visible, _ := book.GetSheetVisible(title); !visible {
			continue
		}
		s := &sheet{book: book, title: title, grid: &grid{name: title, lettered: true}}
		if len(sheets) > 1 {
			s.sheet = title + "!"
		}
		if defaultSheetName.MatchString(title) {
			s.name = name
		}
		if err := s.read(); err != nil {
			return nil, err
		}
		if s.adjust = s.mend; s.header() >= 0 {
			grids = append(grids, s.grid)
		}
	}
	return grids, nil
}

type sheet struct {
	*grid
	book  *excelize.File
	title string
}

func (s *sheet) damaged(err error) error {
	return dmn.Errorf(0, "the sheet %q is damaged: %v", s.title, err)
}

// read takes the stored values. What a cell shows may be rounded, or in the habit of some country.
func (s *sheet) read() error {
	rows, err := s.book.Rows(s.title)
	if err != nil {
		return s.damaged(err)
	}
	defer rows.Close()
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return s.damaged(err)
		}
		if err := s.add(line, cells, 0); err != nil {
			return err
		}
	}
	return nil
}

// mend gives the cells of the rules the text that a person sees in them.
func (s *sheet) mend(l *layout, rules []row) error {
	columns := l.columns()
	for i := range rules {
		r := &rules[i]
		r.cells = append(r.cells, make([]string, max(0, len(l.header.cells)-len(r.cells)))...)
		for _, column := range columns {
			var err error
			if r.cells[column], err = s.cellText(column, r.line, r.cells[column]); err != nil {
				return s.place(*r, column).Errorf("%v", err)
			}
		}
	}
	return s.spreadMerged(rules)
}

func (s *sheet) cellText(column, line int, stored string) (string, error) {
	name, _ := excelize.CoordinatesToCellName(column+1, line)
	if stored == "" {
		if formula, _ := s.book.GetCellFormula(s.title, name); formula != "" {
			return "", fmt.Errorf("the formula has no value; %s", formulaHint)
		}
		return "", nil
	}
	number, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return stored, nil //nolint:nilerr // it is text, which needs no more
	}
	switch kind, _ := s.book.GetCellType(s.title, name); {
	case kind == excelize.CellTypeBool:
		return strconv.FormatBool(number != 0), nil
	case kind != excelize.CellTypeNumber && kind != excelize.CellTypeUnset:
		return stored, nil
	case s.showsDate(name):
		return s.dateText(number)
	}
	// A spreadsheet has 15 digits; beyond them 0.1 + 0.2 shows its binary origin.
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64), nil
}

// formatLiterals are the parts of a number format that stand for themselves.
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].|(?i:general)`)

func (s *sheet) showsDate(cell string) bool {
	id, _ := s.book.GetCellStyle(s.title, cell)
	if id == 0 {
		return false
	}
	style, err := s.book.GetStyle(id)
	if err != nil {
		return false
	}
	if style.CustomNumFmt != nil {
		return strings.ContainsAny(formatLiterals.ReplaceAllString(*style.CustomNumFmt, ""), "dDmMyYhHsS")
	}
	// The built-in date and time formats of ECMA-376, 18.8.30.
	n := style.NumFmt
	return n >= 14 && n <= 22 || n >= 27 && n <= 36 || n >= 45 && n <= 47 || n >= 50 && n <= 58
}

func (s *sheet) dateText(serial float64) (string, error) {
	properties, _ := s.book.GetWorkbookProps()
	t, err := excelize.ExcelDateToTime(serial, properties.Date1904 != nil && *properties.Date1904)
	layout := "2006-01-02T15:04:05"
	if serial < 1 {
		layout = time.TimeOnly
	} else if serial == math.Trunc(serial) {
		layout = time.DateOnly
	}
	return t.Round(time.Second).Format(layout), err
}

// spreadMerged copies a merged cell's text to all the cells that it covers.
func (s *sheet) spreadMerged(rules []row) error {
	merges, err := s.book.GetMergeCells(s.title, true)
	if err != nil {
		return s.damaged(err)
	}
	for _, merge := range merges {
		left, top, _ := excelize.CellNameToCoordinates(merge.GetStartAxis())
		right, bottom, _ := excelize.CellNameToCoordinates(merge.GetEndAxis())
		first, found := slices.BinarySearchFunc(rules, top, func(r row, line int) int { return r.line - line })
		if !found || left < 1 {
			continue
		}
		value := rules[first].cell(left - 1)
		for i := first; i < len(rules) && rules[i].line <= bottom; i++ {
			for column := left - 1; column < min(right, len(rules[i].cells)); column++ {
				rules[i].cells[column] = value
			}
		}
	}
	return nil
}
