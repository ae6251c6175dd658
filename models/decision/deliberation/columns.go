package deliberation

import (
	"cmp"
	"fmt"
	"slices"

	"evenkeel/models/turn"
)

// A comparison's rows. Each has a label in the content, under deliberation.row.
var (
	factRows = []string{"fact"}
	allRows  = slices.Concat([]string{"sacrifice", "fact"}, walks, []string{"fell"})
)

// columns sets options side by side. A row that is empty for all of them is left out.
func (s *sitting) columns(positions []int, rows []string) []turn.Column {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row string) bool {
		return !slices.ContainsFunc(positions, func(at int) bool { return s.Options[at].cell(row) != "" })
	})
	columns := make([]turn.Column, len(positions))
	for i, at := range positions {
		columns[i].Title = fmt.Sprintf("%d. %s", i+1, s.Options[at].Text)
		for _, row := range rows {
			note := turn.Note{Label: s.Label("deliberation.row." + row), Lines: []string{cmp.Or(s.Options[at].cell(row), "–")}}
			columns[i].Notes = append(columns[i].Notes, note)
		}
	}
	return columns
}

func (o Option) cell(row string) string {
	if at := slices.Index(walks, row); at >= 0 && at < len(o.Walked) {
		return o.Walked[at]
	}
	return map[string]string{"sacrifice": o.Sacrifice, "fact": o.Evidence, "fell": o.Fell}[row]
}
