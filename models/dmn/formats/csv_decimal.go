package formats

import (
	"regexp"
	"strings"
)

var (
	// numericCell has numbers, comparisons and ranges, and no words.
	numericCell = regexp.MustCompile(`^(?i:not ?\()?[\d\s\p{Zs}\p{Sc}.,;<>=!≤≥≠\[\]()…−-]+$`)
	numeral     = regexp.MustCompile(`\d+(?:[.,]\d+)*`)
	commaNumber = regexp.MustCompile(`^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+$`)
	// dotGrouped is a thousand where the decimal mark is a comma, and just over one where it is a point.
	dotGrouped  = regexp.MustCompile(`^[1-9]\d{0,2}(?:\.\d{3})+$`)
	pointNumber = regexp.MustCompile(`^\d+\.\d+$`)
)

// readDecimalCommas rewrites the numbers of a file with semicolons, which is how
// a spreadsheet saves CSV where 1.234,5 is a number. A list needs a space after its comma.
func (g *grid) readDecimalCommas(l *layout, rules []row) error {
	usesCommas, usesPoints := false, false
	eachNumericCell(l, rules, func(r row, column int) {
		for _, n := range numeral.FindAllString(r.cells[column], -1) {
			usesCommas = usesCommas || commaNumber.MatchString(n)
			usesPoints = usesPoints || pointNumber.MatchString(n) && !dotGrouped.MatchString(n)
		}
	})
	var err error
	eachNumericCell(l, rules, func(r row, column int) {
		r.cells[column] = strings.ReplaceAll(numeral.ReplaceAllStringFunc(r.cells[column], func(n string) string {
			ungrouped := strings.ReplaceAll(n, ".", "")
			switch grouped := dotGrouped.MatchString(n); {
			case commaNumber.MatchString(n):
				return strings.Replace(ungrouped, ",", ".", 1)
			case grouped && (usesCommas && !usesPoints || strings.Count(n, ".") > 1):
				return ungrouped
			case grouped && usesCommas == usesPoints && err == nil:
				err = g.place(r, column).Errorf("%s could be %s or %s; write it as one of those", n, ungrouped, strings.Replace(n, ".", ",", 1))
			}
			return n
		}), ";", ", ")
	})
	return err
}

func eachNumericCell(l *layout, rules []row, visit func(r row, column int)) {
	columns := l.columns()
	for _, r := range rules {
		for _, column := range columns {
			if numericCell.MatchString(r.cell(column)) {
				visit(r, column)
			}
		}
	}
}
