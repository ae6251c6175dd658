package plain

import (
	"regexp"
	"slices"
	"strings"

	"evenkeel/models/dmn/feel"
)

var (
	// code is a numeral that is not meant as a number, such as the postcode 01234.
	code       = regexp.MustCompile(`^0\d+$`)
	arithmetic = regexp.MustCompile(`\pL.* [*/+] | [*/+] .*\pL|\pL\*|\*\pL|\pL\(`)
)

// Infer tells the kind of a column that has no type from its cells and listed
// values. It gives none if they don't say, or if outputs differ in kind.
func Infer(cells, values []string, output bool) feel.Kind {
	var seen []feel.Kind
	looked := map[string]bool{}
	for _, cell := range slices.Concat(values, cells) {
		if cell = tidy(cell); looked[cell] || IsAny(cell) || output && cell == "FAIL" {
			continue
		}
		looked[cell] = true
		for _, item := range inferenceItems(cell, output) {
			kind, compared := look(item)
			switch {
			case compared && !output:
				// Whatever else the column holds is then a mistake, and is reported as one.
				return kind
			case kind != "" && !slices.Contains(seen, kind):
				seen = append(seen, kind)
			}
		}
	}
	switch {
	case len(seen) == 1:
		return seen[0]
	case len(seen) == 0, output && slices.Contains(seen, feel.KindNumber) && len(values) == 0:
		return ""
	}
	return feel.KindString
}

func inferenceItems(cell string, output bool) []string {
	if plainer, err := ungroup(cell, output); err == nil {
		cell = plainer
	}
	if output {
		if strings.ContainsAny(cell, "<>=≤≥") && !strings.Contains(cell, " then ") {
			return []string{words(cell)}
		}
		return []string{cell}
	}
	var items []string
	for _, item := range Split(cell) {
		if inner, negated := negated(item); negated {
			items = append(items, Split(inner)...)
		} else {
			items = append(items, item)
		}
	}
	return items
}

// look gives the kind that an item seems to be, and whether it is a comparison or a range.
func look(item string) (kind feel.Kind, compared bool) {
	text := normalize(item)
	if parts := comparison.FindStringSubmatch(text); parts != nil {
		text, compared = parts[2], parts[1] != "="
	} else if parts := interval.FindStringSubmatch(text); parts != nil {
		text, compared = parts[2], true
	}
	if compared {
		text = currency.ReplaceAllString(text, "")
	}
	switch v := literal(text); {
	case isNull(text) || text == "":
		return "", false
	case !compared && (code.MatchString(text) || strings.HasPrefix(text, "+")):
	case v != nil:
		return v.Kind(), compared
	case compared && localDate.MatchString(text):
		return feel.KindDate, true
	case compared && percentage.MatchString(text):
		return feel.KindNumber, true
	case compared && feel.IsName(text), arithmetic.MatchString(text), strings.ContainsAny(text[:1], "[]({?"):
		return constantKind(item)
	}
	return feel.KindString, false
}

// constantKind is the kind of value that FEEL compares with, if it is constant.
func constantKind(item string) (kind feel.Kind, compared bool) {
	if tests, err := feel.ParseTests(normalize(item), nil, ""); err == nil {
		if set, ok := tests.Set(); ok && !strings.HasPrefix(item, "[") || ok && strings.Contains(item, "..") {
			return set.Kind, false
		}
	}
	return "", false
}
