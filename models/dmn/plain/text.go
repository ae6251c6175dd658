package plain

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"evenkeel/models/dmn/feel"
)

var (
	spaces  = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "\t", " ", "\u200b", "", "\ufeff", "")
	unequal = strings.NewReplacer("≠", "!=", "<>", "!=")
	symbols = strings.NewReplacer(
		"≤", "<=", "≥", ">=", "⩽", "<=", "⩾", ">=", "==", "=", "=<", "<=", "=>", ">=", "< =", "<=", "> =", ">=", "≠", "!=", "<>", "!=",
		"−", "-", "–", "-", "…", "..", "“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "‘", "'", "’", "'")

	singleQuoted = regexp.MustCompile(`^'([^']*)'$`)
	dateTimeGap  = regexp.MustCompile(`^(\d{4}-\d\d-\d\d) (\d\d:)`)
	currency     = regexp.MustCompile(` ?\p{Sc} ?`)
	quotedText   = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	doubleSpace  = regexp.MustCompile(`  +`)
)

// OutsideQuotes changes all of text but its quoted strings.
func OutsideQuotes(text string, change func(string) string) string {
	if !strings.Contains(text, `"`) {
		return change(text)
	}
	var out strings.Builder
	done := 0
	for _, quoted := range quotedText.FindAllStringIndex(text, -1) {
		out.WriteString(change(text[done:quoted[0]]) + text[quoted[0]:quoted[1]])
		done = quoted[1]
	}
	return out.String() + change(text[done:])
}

// tidy drops stray and invisible spaces.
func tidy(cell string) string {
	if isASCII(cell) && !strings.Contains(cell, "  ") && !strings.Contains(cell, "\t") {
		return strings.TrimSpace(cell)
	}
	return strings.TrimSpace(OutsideQuotes(cell, func(text string) string {
		if text = spaces.Replace(text); strings.Contains(text, "  ") {
			return doubleSpace.ReplaceAllString(text, " ")
		}
		return text
	}))
}

// normalize turns typographic and full-width symbols into FEEL's.
func normalize(text string) string {
	if isASCII(text) && !strings.Contains(text, "=") && !strings.Contains(text, "<>") {
		return text
	}
	return OutsideQuotes(text, func(code string) string { return symbols.Replace(width.Fold.String(code)) })
}

// isASCII lets the usual cell, of which a large table has thousands, skip the replacers.
func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// Split cuts unary tests, plain or FEEL, at the commas between them.
func Split(cell string) (items []string) {
	start := 0
	walk(cell, func(i, depth int) {
		if cell[i] == ',' && depth <= 0 {
			items, start = append(items, strings.TrimSpace(cell[start:i])), i+1
		}
	})
	return append(items, strings.TrimSpace(cell[start:]))
}

// balanced is false for "a) or (b", which the outer brackets of "not(a) or (b)" enclose.
func balanced(text string) bool {
	ok := true
	walk(text, func(_, depth int) { ok = ok && depth >= 0 })
	return ok
}

var quotePairs = map[rune]string{'“': "”", '„': "“", '«': "»", '‘': "’", '\'': "'"}

// walk visits each character outside quotes, with the depth of brackets after it.
// It knows that ]1..5[ starts with "]" and ends with "[".
func walk(text string, visit func(i, depth int)) {
	depth, skipTo, previous := 0, 0, ','
	for i, r := range text {
		if i < skipTo || r == ' ' {
			continue
		}
		startsItem := previous == ',' || previous == '('
		switch closing := quotePairs[r]; {
		case r == '"':
			skipTo = i + quotedLength(text[i:])
		case closing != "" && (startsItem || r != '\''):
			if length := strings.Index(text[i+1:], closing); length >= 0 {
				skipTo = i + 1 + length + len(closing)
			}
		case r == '[' && !startsItem && endsItem(text[i+1:]), r == ')', r == '}', r == ']' && !startsItem:
			depth--
		case r == '(', r == '[', r == '{', r == ']':
			depth++
		}
		visit(i, depth)
		previous = r
	}
}

// quotedLength measures the string that text starts with. A quote that is never closed is only a character.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return 1
}

func endsItem(rest string) bool {
	rest = strings.TrimLeft(rest, " ")
	return rest == "" || rest[0] == ',' || rest[0] == ')'
}

var (
	// A numeral with commas or spaces in it, and what stands before it.
	groupedNumeral = regexp.MustCompile(`(^|[^\d])(\d+(?:,\d+)+|\d{1,3}(?: \d{3})+\b)`)
	thousands      = regexp.MustCompile(`^[1-9]\d{0,2}(?:[, ]\d{3})+$`)
	leadsToOne     = regexp.MustCompile(`(?:[<>=≤≥≠\[\]]|\.\.|\p{Sc}) *-?$`)
	call           = regexp.MustCompile(`\pL *\(`)
)

// ungroup drops thousands separators from a number column's cell. A comma
// between digits could also separate two tests or be a decimal point, so it is
// dropped only where it can be nothing else.
func ungroup(cell string, single bool) (string, error) {
	if !strings.ContainsAny(cell, ", ") || call.MatchString(strings.TrimPrefix(cell, "not")) {
		return cell, nil
	}
	var out strings.Builder
	done := 0
	for _, at := range groupedNumeral.FindAllStringSubmatchIndex(cell, -1) {
		before, numeral, after := cell[done:at[4]], cell[at[4]:at[5]], cell[at[5]:]
		isFraction := strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "..")
		alone := single || leadsToOne.MatchString(before) || strings.HasPrefix(strings.TrimLeft(after, " "), "..")
		switch grouped := thousands.MatchString(numeral) && !isFraction; {
		case grouped && (alone || strings.Contains(numeral, ",0") || !strings.Contains(numeral, ",")):
			numeral = strings.NewReplacer(",", "", " ", "").Replace(numeral)
		case grouped, alone, strings.Contains(numeral, ",0") && !strings.HasSuffix(numeral, ",0"):
			return "", fmt.Errorf("%s could be one number or several; write a number as 1200.5, and put a space after each comma of a list", numeral)
		}
		out.WriteString(before + numeral)
		done = at[5]
	}
	return out.String() + cell[done:], nil
}

var (
	dashedRange = regexp.MustCompile(`^(-?[\d.]+) *(?:-|to) *([\d.]+)$`)
	localDate   = regexp.MustCompile(`^\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}\b`)
	percentage  = regexp.MustCompile(`^-?[\d.]+ *%$`)
)

// ambiguous refuses what FEEL would read as a sum, where a person meant something else.
func ambiguous(code string) error {
	switch parts := dashedRange.FindStringSubmatch(code); {
	case localDate.MatchString(code):
		return fmt.Errorf("%s is not a date in the form 2024-01-31", code)
	case parts != nil:
		return fmt.Errorf("write a range as [%s..%s], with ( or ) for an end that is left out", parts[1], parts[2])
	case percentage.MatchString(code):
		return fmt.Errorf("write %s as a plain number, on the scale that the inputs use", code)
	}
	return nil
}

// literal gives the boolean, number or temporal value that text looks like, or null.
func literal(text string) feel.Value {
	if v := feel.KindBoolean.Parse(text); v != nil {
		return v
	}
	if v := feel.KindNumber.Parse(text); v != nil {
		return v
	}
	if text == "" || !strings.ContainsRune("0123456789-P", rune(text[0])) {
		return nil
	}
	return feel.ParseTemporal(dateTimeGap.ReplaceAllString(text, "${1}T$2"))
}

// Unquote gives the string that text is, if it is one in quotes of any style, or else text.
func Unquote(text string) string {
	if x, err := feel.Parse(normalize(text), nil); err == nil && strings.HasPrefix(normalize(text), `"`) {
		if s, ok := x.Constant(); ok && feel.KindOf(s) == feel.KindString {
			return feel.Text(s)
		}
	}
	return text
}
