package plain

import (
	"regexp"
	"slices"
	"strings"

	"evenkeel/models/dmn/feel"
)

// needsQuotes is text that a reader would take for damage, or tidy away.
var needsQuotes = regexp.MustCompile(`^[?#\x{FFFD}]|[\r\n]`)

var temporalCall = regexp.MustCompile(`\b(?:date and time|date|time|duration)\("([^"]*)"\)`)

// WriteTests gives the plainest input cell that means what the FEEL source does.
// If there is none it gives the source, and false.
func (c *Column) WriteTests(source string) (string, bool) {
	source = strings.TrimSpace(source)
	if source == "" || source == "-" {
		return Any, true
	}
	candidates := []string{c.simplify(source), source}
	if inner, negated := negated(source); negated {
		known := strings.Join(slices.DeleteFunc(Split(inner), isNull), ", ")
		plainer := "not(" + c.simplify(known) + ")"
		candidates = []string{plainer, plainer + ", null", source, source + ", null"}
	}
	items := Split(source)
	for i, item := range items {
		if feel.IsName(item) || c.knows(item) {
			items[i] = "(" + item + ")"
		}
	}
	for _, cell := range append(candidates, strings.Join(items, ", ")) {
		if read, err := c.Tests(cell); err == nil && c.sameTests(read, source) {
			return cell, true
		}
	}
	return source, false
}

// WriteExpression is WriteTests for an output cell.
func (c *Column) WriteExpression(source string) (string, bool) {
	source = strings.TrimSpace(source)
	for _, cell := range []string{c.simplify(source), source, "(" + source + ")"} {
		if read, err := c.Expression(cell); err == nil && cell != "FAIL" && c.sameExpression(read, source) {
			return cell, true
		}
	}
	return source, false
}

// WriteValues turns allowed values into a column's list. It reports false if that cannot hold them.
func (c *Column) WriteValues(source string) (values []string, ok bool) {
	for _, item := range slices.DeleteFunc(Split(source), isNull) {
		value, same := c.WriteTests(item)
		if c.kind == feel.KindString {
			text, isString := c.constant(item).(feel.String)
			value, same = string(text), isString && string(text) == strings.TrimSpace(string(text))
		}
		if !same {
			return nil, false
		}
		values = append(values, value)
	}
	return values, true
}

// simplify drops the quotes from strings and the calls from dates. The caller checks that the meaning stays.
func (c *Column) simplify(source string) string {
	items := Split(source)
	for i, item := range items {
		items[i] = temporalCall.ReplaceAllString(item, "$1")
		if text, ok := c.constant(item).(feel.String); ok && quotedLength(item) == len(item) && !needsQuotes.MatchString(string(text)) {
			items[i] = string(text)
		}
	}
	return strings.Join(items, ", ")
}

func (c *Column) constant(source string) feel.Value {
	x, err := feel.Parse(source, c.names)
	if err != nil {
		return nil
	}
	v, _ := x.Constant()
	return v
}

func (c *Column) sameTests(a, b string) bool {
	x, y := c.set(a), c.set(b)
	if x == nil || y == nil {
		return sameCode(a, b)
	}
	return x.Kind == y.Kind && x.StartsIn == y.StartsIn && x.Null == y.Null && x.NamesNull == y.NamesNull &&
		slices.EqualFunc(x.Cuts, y.Cuts, func(p, q feel.Cut) bool { return p.Compare(q) == 0 })
}

func (c *Column) set(source string) *feel.Set {
	tests, err := feel.ParseTests(source, c.names, "")
	if err != nil {
		return nil
	}
	set, _ := tests.Set()
	return set
}

func (c *Column) sameExpression(a, b string) bool {
	v := c.constant(a)
	return sameCode(a, b) || v != nil && feel.Source(v) == feel.Source(c.constant(b))
}

// sameCode overlooks spaces, and the brackets that mark a name as a variable.
func sameCode(a, b string) bool {
	bare := func(source string) []string {
		items := Split(OutsideQuotes(source, func(code string) string { return strings.Join(strings.Fields(code), "") }))
		for i, item := range items {
			for strings.HasPrefix(item, "(") && strings.HasSuffix(item, ")") && balanced(item[1:len(item)-1]) {
				item = item[1 : len(item)-1]
			}
			items[i] = item
		}
		return items
	}
	return slices.Equal(bare(a), bare(b))
}
