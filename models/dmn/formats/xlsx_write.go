package formats

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"evenkeel/models/dmn"
)

const (
	// textFormat keeps what is later typed into a cell, such as "=5" or "1-2", from becoming a formula or a date.
	textFormat = 49
	// In characters.
	minColumnWidth, maxColumnWidth = 10, 60
)

var (
	notInSheetName = regexp.MustCompile(`[:\\/?*\[\]'\pC]`)
	// escapeLike is text that a workbook would read as one character, as it does _x000A_.
	escapeLike = regexp.MustCompile(`_x[[:xdigit:]]{4}`)
)

// writeXLSX gives each table a sheet. Every cell is stored as text, so none is a formula.
func writeXLSX(model *dmn.Model, losses *Losses) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	taken := map[string]bool{}
	for i := range model.Decisions {
		d := &model.Decisions[i]
		// The full name is in the notes. This much fits a tab, with a number and any surrogate pairs.
		title := strings.TrimSpace(fmt.Sprintf("%.*s", excelize.MaxSheetNameLength-6, notInSheetName.ReplaceAllString(d.Name, " ")))
		if title == "" || taken[strings.ToLower(title)] || len(title) > 2*excelize.MaxSheetNameLength {
			title = fmt.Sprint("Table ", i+1)
		}
		taken[strings.ToLower(title)] = true
		var err error
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), title)
		} else {
			_, err = book.NewSheet(title)
		}
		if err := cmp.Or(err, writeSheet(book, title, sheetRows(d), losses)); err != nil {
			return nil, fmt.Errorf("writing %s: %w", d.Name, err)
		}
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func writeSheet(book *excelize.File, title string, rows [][]string, losses *Losses) error {
	body, bodyErr := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	bold, boldErr := book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	err := cmp.Or(bodyErr, boldErr)
	for column := range rows[0] {
		letters, _ := excelize.ColumnNumberToName(column + 1)
		width := minColumnWidth
		for _, cells := range rows {
			cells[column] = escapeLike.ReplaceAllString(cells[column], "_x005F$0")
			length := utf8.RuneCountInString(cells[column])
			if width = max(width, length+2); length > excelize.TotalCellChars {
				losses.addf("%s: a cell of %s is cut to %d characters", title, rows[0][column], excelize.TotalCellChars)
			}
		}
		err = cmp.Or(err, book.SetColWidth(title, letters, letters, float64(min(width, maxColumnWidth))), book.SetColStyle(title, letters, body))
	}
	for i := range rows {
		err = cmp.Or(err, book.SetSheetRow(title, fmt.Sprint("A", i+1), &rows[i]))
	}
	frozen := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	return cmp.Or(err, book.SetRowStyle(title, 1, 1, bold), book.SetPanes(title, frozen))
}
