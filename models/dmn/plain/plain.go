// Package plain translates between FEEL and the cells that people type:
// "≤ 1000", "any", "yes", "2024-01-31" and words without quotes.
//
// What could mean two things, such as "10-20" or "< 1,5", is an error that says
// how to write each.
package plain

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/dmn/feel"
)

// Column reads and writes the cells of one column.
type Column struct {
	kind   feel.Kind // empty: each cell is what it looks like
	values []string
	listed map[string]bool
	names  *feel.Names
	knows  func(name string) bool
}

// NewColumn takes the column's listed values, and the variables that its cells may use.
func NewColumn(kind feel.Kind, values []string, names *feel.Names, knows func(name string) bool) *Column {
	c := &Column{kind: kind, values: values, listed: map[string]bool{}, names: names, knows: knows}
	for _, value := range values {
		c.listed[value] = kind == feel.KindString
	}
	return c
}

// Allowed gives the listed values as unary tests. Each value of a string column is taken as it is.
func (c *Column) Allowed() (string, error) {
	items := make([]string, len(c.values))
	for i, value := range c.values {
		items[i] = feel.String(value).String()
		if c.kind != feel.KindString {
			var err error
			if items[i], err = c.Tests(value); err != nil {
				return "", err
			}
		}
	}
	return strings.Join(items, ", "), nil
}

// Any is the input cell that matches everything.
const Any = "any"

// IsAny reports whether an input cell matches everything.
func IsAny(cell string) bool {
	return slices.Contains([]string{"", "-", "—", "*", Any}, strings.ToLower(normalize(tidy(cell))))
}

var negation = regexp.MustCompile(`(?is)^not ?\((.*)\)$`)

// Tests translates an input cell. Unlike FEEL's, its not(…) and != are never
// met by null, which stands for "not known", unless the cell adds ", null".
func (c *Column) Tests(cell string) (string, error) {
	switch cell = tidy(cell); {
	case cell == Any || IsAny(cell) && (cell == "" || cell == "-" || !c.listed[cell]):
		return "-", nil
	case c.listed[cell] && cell != "null":
		return feel.String(cell).String(), nil
	case c.kind == feel.KindNumber && wholeInterval(cell):
		return cell, nil
	}
	if c.kind == feel.KindNumber {
		var err error
		if cell, err = ungroup(cell, false); err != nil {
			return "", err
		}
	}
	items := Split(cell)
	rest := slices.DeleteFunc(slices.Clone(items), isNull)
	if len(rest) == 1 {
		if inner, negated := negated(rest[0]); negated {
			return c.negation(inner, len(rest) < len(items))
		}
	}
	tests, err := c.items(items)
	return strings.Join(tests, ", "), err
}

func isNull(item string) bool { return strings.EqualFold(item, "null") }

func negated(item string) (inner string, ok bool) {
	if !strings.ContainsAny(item, "(!≠<") {
		return item, false
	}
	if parts := negation.FindStringSubmatch(item); parts != nil && balanced(parts[1]) {
		return parts[1], true
	}
	return strings.CutPrefix(unequal.Replace(item), "!=")
}

func (c *Column) negation(inner string, orNull bool) (string, error) {
	tests, err := c.items(Split(inner))
	if err != nil {
		return "", err
	}
	source := "not(" + strings.Join(tests, ", ") + ")"
	parsed, err := feel.ParseTests(source, c.names, "")
	switch passesNull := err == nil && parsed.Match(feel.NewEnv(nil), nil); {
	case passesNull && !orNull:
		return "not(" + strings.Join(tests, ", ") + ", null)", nil
	case !passesNull && orNull:
		return source + ", null", nil
	}
	return source, nil
}

func (c *Column) items(items []string) ([]string, error) {
	tests := make([]string, len(items))
	for i, item := range items {
		var err error
		if tests[i], err = c.test(item); err != nil {
			return nil, err
		}
	}
	return tests, nil
}

var (
	comparison = regexp.MustCompile(`(?s)^(<=|>=|!=|<|>|=) *(.*)$`)
	interval   = regexp.MustCompile(`^([\[\](]?) *([^\[\]()]+?) *\.\. *([^\[\]()]+?) *([\[\])]?)$`)
)

// wholeInterval reports a range of whole numbers, such as [10..20), which is FEEL as it stands.
func wholeInterval(text string) bool {
	if len(text) < 2 || !strings.ContainsAny(text[:1], "[(") || !strings.ContainsAny(text[len(text)-1:], "])") {
		return false
	}
	isWhole := func(end string) bool {
		n, err := strconv.Atoi(end)
		return err == nil && strconv.Itoa(n) == end
	}
	low, high, _ := strings.Cut(text[1:len(text)-1], "..")
	return isWhole(low) && isWhole(high)
}

// test translates one item of an input cell.
func (c *Column) test(item string) (string, error) {
	if item == "" {
		return "", errors.New("a comma has no value beside it")
	}
	if c.listed[item] && item != "null" {
		return feel.String(item).String(), nil
	}
	code := normalize(item)
	if parts := comparison.FindStringSubmatch(code); parts != nil {
		operand, err := c.operand(parts[2])
		switch isWords := operand == words(parts[2]); {
		case parts[1] == "=":
			return operand, err
		case isWords && c.kind == feel.KindString && parts[1] != "!=" && !c.knows(parts[2]):
			return c.comparedWords(item, parts)
		case isWords && c.knows(parts[2]):
			operand = parts[2]
		}
		return parts[1] + " " + operand, err
	}
	if parts := interval.FindStringSubmatch(code); parts != nil && (parts[1] == "") == (parts[4] == "") {
		if low, high := c.end(parts[2]), c.end(parts[3]); low != "" && high != "" {
			return cmp.Or(parts[1], "[") + low + ".." + high + cmp.Or(parts[4], "]"), nil
		}
	}
	return c.operand(item)
}

// comparedWords reads "< 5 years" in a string column as words, but "< 5" as a test, which is then of the wrong type.
func (c *Column) comparedWords(item string, parts []string) (string, error) {
	if v := literal(parts[2]); v != nil {
		return parts[1] + " " + v.String(), nil
	}
	return words(item), nil
}

// end translates one end of an interval, or gives nothing if it is not a value.
func (c *Column) end(text string) string {
	if v := literal(text); v != nil && c.kind != feel.KindDateTime {
		return v.String()
	}
	if source, err := c.operand(text); err == nil && source != words(text) {
		return source
	}
	return ""
}

// Expression translates an output cell. An empty one stays empty.
func (c *Column) Expression(cell string) (string, error) {
	switch cell = tidy(cell); {
	case c.listed[cell] && cell != "null" && cell != "":
		return feel.String(cell).String(), nil
	case slices.Contains([]string{"", "-", "–", "—"}, cell):
		return "", nil
	case c.kind == feel.KindNumber:
		var err error
		if cell, err = ungroup(cell, true); err != nil {
			return "", err
		}
	}
	return c.operand(cell)
}

// operand translates a value, or passes on FEEL.
func (c *Column) operand(text string) (string, error) {
	code := normalize(text)
	if quoted := singleQuoted.FindStringSubmatch(code); quoted != nil {
		return feel.String(quoted[1]).String(), nil
	}
	switch {
	case text == "":
		return "", errors.New("a value is missing")
	case text == "null" || isNull(text) && c.kind != feel.KindString:
		return "null", nil
	case c.kind == feel.KindString:
		if c.isFEEL(code) {
			return code, nil
		}
		return words(text), nil
	}
	if v := c.literal(code); v != nil {
		return v.String(), nil
	}
	if c.kind == "" {
		if c.isFEEL(code) || c.computes(code) {
			return code, nil
		}
		return words(text), nil
	}
	if err := ambiguous(code); err != nil {
		return "", err
	}
	x, err := feel.Parse(code, c.names)
	switch {
	case err == nil && len(x.Path()) == 1 && !c.knows(x.Path()[0]) && code != feel.InputName:
		return words(text), nil // and so of the wrong type
	case err == nil:
		if name := c.unknown(x); name != "" {
			return "", fmt.Errorf("%q is not a column of this table", name)
		}
	}
	return code, err
}

func (c *Column) literal(text string) feel.Value {
	if v := c.kind.Parse(dateTimeGap.ReplaceAllString(text, "${1}T$2")); v != nil {
		return v
	}
	if c.kind == feel.KindNumber {
		return c.kind.Parse(currency.ReplaceAllString(text, ""))
	}
	return literal(text)
}

// isFEEL tells code from words in a column where either may stand.
func (c *Column) isFEEL(code string) bool {
	if !strings.ContainsAny(code, `"?([{`) {
		return false
	}
	x, err := feel.Parse(code, c.names)
	if err != nil {
		return false
	}
	references := x.References()
	asksInput := slices.Contains(references, feel.Reference{Name: feel.InputName}) && x.Path() == nil
	bracketed := strings.ContainsAny(code, "([{") && c.unknown(x) == "" && (len(references) > 0 || c.kind != feel.KindString)
	return strings.Contains(code, `"`) && !slices.ContainsFunc(references, c.unknownFunction) || asksInput || bracketed
}

// computes reports whether code is more than a name, and uses columns and nothing else.
func (c *Column) computes(code string) bool {
	x, err := feel.Parse(code, c.names)
	return err == nil && len(x.Path()) != 1 && len(x.References()) > 0 && c.unknown(x) == ""
}

func (c *Column) unknownFunction(ref feel.Reference) bool { return ref.Called && !c.knows(ref.Name) }

// unknown gives a name in x that means nothing here.
func (c *Column) unknown(x *feel.Expression) string {
	for _, ref := range x.References() {
		if ref.Name != feel.InputName && !c.knows(ref.Name) {
			return ref.Name
		}
	}
	return ""
}

func words(text string) string { return feel.String(text).String() }
