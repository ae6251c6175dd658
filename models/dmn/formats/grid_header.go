package formats

import (
	"slices"
	"strings"

	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/plain"
)

var groupHeadings = []string{"", "input", "inputs", "output", "outputs", "conditions", "actions", "when", "then", "if", "and"}

// header finds the row that names the columns, beneath any titles. It gives -1 if there is none.
func (g *grid) header() int {
	if g.headed {
		return 0
	}
	top := g.rows[:min(len(g.rows), spareRows)]
	if i := slices.IndexFunc(top, hasOutputMark); i >= 0 && (i+1 == len(top) || !hasOutputMark(top[i+1])) {
		return i
	}
	// Without arrows, it is the first row that is as wide as most are.
	counts, usual := map[int]int{}, 0
	for _, r := range g.rows {
		if width := len(r.cells); r.filled() > 1 {
			if counts[width]++; counts[width] > counts[usual] || counts[width] == counts[usual] && width > usual {
				usual = width
			}
		}
	}
	first := slices.IndexFunc(top, func(r row) bool {
		onlyGroups := !slices.ContainsFunc(r.cells, func(cell string) bool { return !slices.Contains(groupHeadings, strings.ToLower(cell)) })
		isTitle := strings.HasSuffix(r.cells[0], ":") || onlyGroups && slices.Contains(r.cells, "")
		return r.filled() > 1 && len(r.cells) >= usual && !isTitle
	})
	// Above a narrow table, a title such as "Exported by,Ann" is as wide as the header.
	for i := first + 1; first >= 0 && i < min(len(top)-1, first+maxTitleRows); i++ {
		if top[i].line > top[i-1].line+1 && len(top[i].cells) >= usual && headsValues(top[first:i], top[i], top[i+1:]) {
			return i
		}
	}
	return first
}

const maxTitleRows = 5

// headsValues reports whether a row is words, and some column has numbers or the like beneath it and nowhere above.
func headsValues(above []row, r row, below []row) (heads bool) {
	kind := func(column int, rows ...row) feel.Kind {
		var cells []string
		for _, r := range rows {
			cells = append(cells, r.cell(column))
		}
		return plain.Infer(cells, nil, false)
	}
	for column := range r.cells {
		if kind(column, r) != feel.KindString {
			return false
		}
		values := kind(column, below...)
		heads = heads || values != "" && values != feel.KindString && kind(column, above[1:]...) != values
	}
	return heads
}
