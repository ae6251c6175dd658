package formats

import (
	"cmp"
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/plain"
)

func headings(table *dmn.Table) (names []string) {
	for _, column := range table.Inputs {
		names = append(names, column.Name)
	}
	for _, column := range table.Outputs {
		names = append(names, outputMark+" "+column.Name)
	}
	return names
}

// tableRows lays a table out, header first. No cell of a rule is left empty, or it might be taken for a blank row.
func tableRows(table *dmn.Table) [][]string {
	rows := [][]string{headings(table)}
	var annotations, ids []string
	for _, rule := range table.Rules {
		cells := rule.Cells()
		for i, cell := range cells {
			if cell = strings.TrimSpace(cell); i >= len(rule.Conditions) {
				cells[i] = cmp.Or(cell, "null")
			} else if cell == "" || cell == "-" {
				cells[i] = plain.Any
			}
		}
		rows, annotations, ids = append(rows, cells), append(annotations, rule.Annotation), append(ids, rule.ID)
	}
	return withColumn(withColumn(rows, annotationHeading, annotations), ruleIDHeading, ids)
}

// sheetRows adds the notes as a last column, so that the first row still names the columns.
func sheetRows(d *dmn.Decision) [][]string {
	notes := []string{title(d)}
	if policy := d.Table().HitPolicy; policy != dmn.Unique {
		notes = append(notes, "Hit policy: "+policy.Name())
	}
	return withColumn(tableRows(d.Table()), notesHeading, append(notes, detailNotes(d)...))
}

// withColumn adds a column unless it would be empty, and rows if it is longer than the others.
func withColumn(rows [][]string, heading string, cells []string) [][]string {
	if cmp.Or(cells...) == "" {
		return rows
	}
	cells = slices.Concat([]string{heading}, cells, make([]string, max(0, len(rows)-1-len(cells))))
	width := len(rows[0])
	for i, cell := range cells {
		if i == len(rows) {
			rows = append(rows, make([]string, width))
		}
		rows[i] = append(rows[i], cell)
	}
	return rows
}
