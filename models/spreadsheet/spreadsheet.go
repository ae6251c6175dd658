// Package spreadsheet writes CSV that a spreadsheet opens safely.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"strings"
)

const ContentType = "text/csv; charset=utf-8"

// CSV keeps every cell as text, by marking in place those that a spreadsheet would run.
func CSV(rows [][]string) ([]byte, error) {
	for _, row := range rows {
		for i, cell := range row {
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
				row[i] = "'" + cell
			}
		}
	}
	out := bytes.NewBufferString("\uFEFF") // or Excel reads it as Latin-1
	err := csv.NewWriter(out).WriteAll(rows)
	return out.Bytes(), err
}
