package plain

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"evenkeel/models/dmn/feel"
)

func column(kind feel.Kind, values ...string) *Column {
	known := []string{"Limit", "tags"}
	return NewColumn(kind, values, new(feel.Names).Inner(known...), func(name string) bool { return slices.Contains(known, name) })
}

var (
	numbers  = column(feel.KindNumber)
	texts    = column(feel.KindString)
	booleans = column(feel.KindBoolean)
	dates    = column(feel.KindDate)
	untyped  = column("")
)

// translation wants either FEEL, or "!" and part of an error.
type translation struct {
	column     *Column
	cell, want string
}

func (c translation) check(t *testing.T, got string, err error) {
	if part, fails := strings.CutPrefix(c.want, "!"); fails && (err == nil || !strings.Contains(err.Error(), part)) || !fails && (err != nil || got != c.want) {
		t.Errorf("%q: got %s, %v; want %s", c.cell, got, err, c.want)
	}
}

var conditions = []translation{
	{numbers, " Any ", "-"}, {numbers, "", "-"}, {numbers, "–", "-"},
	{numbers, "≤\u00a01000", "<= 1000"}, {numbers, "=> −5", ">= -5"}, {numbers, "= 5", "5"},
	{numbers, "[10..20]", "[10..20]"}, {numbers, "10..20", "[10..20]"}, {numbers, "]1..5[, 7", "]1..5[, 7"},
	{numbers, "> $10,000.50", "> 10000.5"}, {numbers, "[1,000..2,500)", "[1000..2500)"}, {numbers, "< 1 000", "< 1000"},
	{numbers, "1,2,3", "1, 2, 3"}, {numbers, "100,200", "!one number or several"}, {numbers, "< 1,5", "!one number or several"},
	{numbers, "10-20", "![10..20]"}, {numbers, "> 5%", "!plain number"}, {numbers, "1,", "!no value"},
	{numbers, "> Limit * 2", "> Limit * 2"}, {numbers, "> Limt * 2", `!"Limt" is not a column`},
	{numbers, "≠ 5", "not(5, null)"}, {numbers, "not(< 5)", "not(< 5)"}, {numbers, "not(null)", "not(null)"},
	{texts, "U1, U2", `"U1", "U2"`}, {texts, "not(C1, C2)", `not("C1", "C2", null)`}, {texts, "not(C1), null", `not("C1")`},
	{texts, `"red, dark",blue`, `"red, dark", "blue"`}, {texts, "“red, dark”, ‘blue’", `"red, dark", "blue"`},
	{texts, "Limit", `"Limit"`}, {texts, "(Limit)", "(Limit)"}, {texts, "yes", `"yes"`}, {texts, `"any"`, `"any"`},
	{texts, "Why?", `"Why?"`}, {texts, "Don't know, won't say", `"Don't know", "won't say"`}, {texts, "count (approx)", `"count (approx)"`},
	{texts, "< 5 years", `"< 5 years"`}, {texts, `starts with(?, "a")`, `starts with(?, "a")`},
	{column(feel.KindString, "red, dark", "<18"), "red, dark", `"red, dark"`}, {column(feel.KindString, "<18"), "<18", `"<18"`},
	{booleans, "Yes", "true"}, {booleans, "FALSE", "false"},
	{dates, "≥ 2024-01-31", `>= date("2024-01-31")`}, {dates, "[2024-01-01..2024-02-01)", `[date("2024-01-01")..date("2024-02-01"))`},
	{dates, "< 01/02/2024", "!2024-01-31"}, {dates, "2024-02-30", "!2024-01-31"},
	{untyped, `not(list contains(tags,"x"))`, `not(list contains(tags,"x"))`},
}

func TestTests(t *testing.T) {
	for _, c := range conditions {
		got, err := c.column.Tests(c.cell)
		c.check(t, got, err)
	}
}

func TestExpression(t *testing.T) {
	for _, c := range []translation{
		{texts, "Stop, and  rest", `"Stop, and rest"`}, {texts, "Build a skill (short)", `"Build a skill (short)"`}, {texts, `Say "hi"`, `"Say \"hi\""`},
		{texts, "=1+1", `"=1+1"`}, {texts, `"Over " + string(Limit)`, `"Over " + string(Limit)`}, {texts, "-", ""},
		{numbers, "1,250", "1250"}, {numbers, "1,5", "!one number or several"}, {numbers, "Limit * 0.1", "Limit * 0.1"},
		{untyped, "10", "10"}, {untyped, "ask a manager", `"ask a manager"`}, {untyped, "Limit + 1", "Limit + 1"},
	} {
		got, err := c.column.Expression(c.cell)
		c.check(t, got, err)
	}
}

func TestInfer(t *testing.T) {
	for cells, want := range map[string]feel.Kind{
		"≥ 8|any|< 8": feel.KindNumber, "high|< 8": feel.KindNumber, "1, 2|null": feel.KindNumber, "> $1,000": feel.KindNumber,
		"yes|No|": feel.KindBoolean, "yes|no|maybe": feel.KindString, "1|2|2b": feel.KindString, "01234|99501": feel.KindString,
		"not(a)": feel.KindString, "< 2024-01-31": feel.KindDate, `< date("2024-01-31")`: feel.KindDate, "any|-": "",
	} {
		if got := Infer(strings.Split(cells, "|"), nil, false); got != want {
			t.Errorf("%s: got %q, want %q", cells, got, want)
		}
	}
}

// Whatever is typed, a cell is refused or can be written back; and any string can be a cell.
func FuzzCell(f *testing.F) {
	for _, c := range conditions {
		f.Add(c.cell)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		for _, c := range []*Column{numbers, dates, column(Infer([]string{cell}, nil, false)), column(Infer([]string{cell}, nil, true))} {
			if source, err := c.Tests(cell); err == nil {
				c.WriteTests(source)
			}
			if source, err := c.Expression(cell); err == nil {
				c.WriteExpression(source)
			}
		}
		if source := words(cell); utf8.ValidString(cell) && len(source) < 1000 {
			if _, ok := texts.WriteTests(source); !ok {
				t.Errorf("%s cannot be a condition", source)
			}
			if _, ok := texts.WriteExpression(source); !ok {
				t.Errorf("%s cannot be an output", source)
			}
		}
	})
}
