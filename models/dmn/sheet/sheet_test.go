package sheet_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/formats"
	"evenkeel/models/dmn/sheet"
)

const nextMove = `
| Distress | First Visit | → Move |
|---|---|---|
| ≥ 8 | any | Steady |
| < 8 | no | Build |
| < 8 | yes | Listen |
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, name, text string) *sheet.Document {
	t.Helper()
	document, err := sheet.ReadFile(name, []byte(text))
	must(t, err)
	return document
}

func review(t *testing.T, document *sheet.Document) *sheet.Review {
	t.Helper()
	reviewed, err := document.Review(nil)
	must(t, err)
	return reviewed
}

// picture writes the first sheet with commas between cells, and a slash after the headings and each rule.
func picture(document *sheet.Document) string {
	s := document.Sheets()[0]
	var lines []string
	for rule := 0; rule <= s.Height(); rule++ {
		var cells []string
		for column := 1; column <= s.Width()+1; column++ {
			f := sheet.Field{Part: sheet.Cell, Rule: rule, Column: column}
			if rule == 0 {
				f.Part = sheet.ColumnName
			}
			cells = append(cells, s.Text(f))
		}
		lines = append(lines, strings.TrimRight(strings.Join(cells, ","), ","))
	}
	return strings.Join(lines, " / ")
}

func edit(verb sheet.Verb, rule, column int, texts ...string) sheet.Edit {
	return sheet.Edit{Verb: verb, At: sheet.Cursor{Rule: rule, Column: column}, Texts: texts}
}

func enter(part sheet.Part, rule, column int, text string) sheet.Edit {
	return sheet.Edit{Verb: sheet.Enter, Entries: []sheet.Entry{{Field: sheet.Field{Part: part, Rule: rule, Column: column}, Text: text}}}
}

func TestEdits(t *testing.T) {
	const head, one, two, three = "Distress,First Visit,Move / ", "≥ 8,any,Steady", "< 8,no,Build", "< 8,yes,Listen"
	rules := func(lines ...string) string { return head + strings.Join(lines, " / ") }
	for _, c := range []struct {
		edit sheet.Edit
		want string // the table, or the refusal
	}{
		{enter(sheet.Cell, 1, 1, " [1..\x00\n"), rules("[1..,any,Steady", two, three)},
		{enter(sheet.Cell, 3, 4, "why"), rules(one, two, three+",why")},
		{enter(sheet.Cell, 4, 1, "x"), "there is no longer a place for rule 4, column 1"},
		{enter(sheet.ColumnName, 0, 1, "Move"), `another column is named "Move"`},
		{enter(sheet.ColumnName, 0, 1, " "), "a column needs a name"},
		{edit(sheet.AddRule, 1, 2), rules(one, "", two, three)},
		{edit(sheet.AddRule, 0, 0), rules(one, two, three, "")},
		{edit(sheet.CopyRule, 2, 1), rules(one, two, two, three)},
		{edit(sheet.RuleDown, 1, 1), rules(two, one, three)},
		{sheet.Edit{Verb: sheet.RuleUp, At: sheet.Cursor{Rule: 2}, Rules: 9}, rules(two, three, one)},
		{edit(sheet.RuleUp, 1, 1), "rule 1 can't move further up"},
		{sheet.Edit{Verb: sheet.DeleteRule, At: sheet.Cursor{Rule: 1}, Rules: 2}, rules(three)},
		{edit(sheet.DeleteRule, 0, 1), "choose a rule first"},
		{edit(sheet.AddInput, 1, 1), "Distress,Input 3,First Visit,Move / ≥ 8,,any,Steady / < 8,,no,Build / < 8,,yes,Listen"},
		{edit(sheet.CopyColumn, 1, 3), "Distress,First Visit,Move,Move 2 / " + one + ",Steady / " + two + ",Build / " + three + ",Listen"},
		{edit(sheet.ColumnLeft, 1, 2), "First Visit,Distress,Move / any,≥ 8,Steady / no,< 8,Build / yes,< 8,Listen"},
		{edit(sheet.ColumnRight, 1, 2), "the column can't move further, since inputs stay to the left of outputs"},
		{edit(sheet.DeleteColumn, 1, 1), "First Visit,Move / any,Steady / no,Build / yes,Listen"},
		{edit(sheet.DeleteColumn, 1, 3), "a table needs an output column"},
		{edit(sheet.DeleteTable, 0, 0), "a model needs a decision; delete the whole model instead"},

		{edit(sheet.Paste, 3, 2, "no\tA\r\nyes\tB\tnote\t\r\n"), rules(one, two, "< 8,no,A", ",yes,B,note")},
		{edit(sheet.Paste, 1, 3, "\"Gold\"\t\"say \"\"hi\"\"\nnow\"\n\"open\tx"), rules(`≥ 8,any,"Gold",say "hi" now`, `< 8,no,"open,x`, three)},
		{edit(sheet.Paste, 0, 0, "Distress\tfirst visit\t→ Move\n1\tno\tA"), rules(one, two, three, "1,no,A")},
		{edit(sheet.Paste, 0, 1, "Age\t→ Fee\n1, 2\t5\n"), "Age,Fee / 1, 2,5"},
		{edit(sheet.Paste, 1, 3, "a\tb\tc"), "line 1 of the block has 3 cells, and from Move on there is room for 2; add columns or paste further left"},
		{edit(sheet.Paste, 2, 1, strings.Repeat("1\n", dmn.MaxRules)), "a table may have at most 20,000 rules"},
		{edit(sheet.Paste, 1, 1, "\r\n"), "there is nothing to paste"},
	} {
		document := read(t, "move.md", nextMove)
		_, err := document.Apply(c.edit)
		got := picture(document)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%.200v\n got %.200s\nwant %s", c.edit, got, c.want)
		}
	}
}

func TestTheRuleForAGapClosesItAndOverlapsNothing(t *testing.T) {
	document := read(t, "gaps.csv", "Total,Colour,Member,Since,Out\n< 10,\"\"\"red, dark\"\"\",yes,< 2024-01-01,a\n[10..20],\"any, blue\",no,,b\n")
	for filled := 0; ; filled++ {
		findings := review(t, document).Findings(document.Sheets()[0])
		errors := slices.DeleteFunc(findings, func(f analysis.Finding) bool { return f.Level != analysis.Error })
		if len(errors) == 0 && filled > 0 {
			return
		}
		if filled > 30 || len(errors) == 0 || slices.ContainsFunc(errors, func(f analysis.Finding) bool { return f.Kind != analysis.Gap }) {
			t.Fatalf("after %d rules: %v\n%s", filled, errors, picture(document))
		}
		_, err := document.Apply(edit(sheet.FillGap, 0, 0, errors[0].Cells...))
		must(t, err)
	}
}

func TestAHalfTypedCellIsMarked(t *testing.T) {
	document := read(t, "move.md", nextMove)
	_, err := document.Apply(enter(sheet.Cell, 2, 1, "< "))
	must(t, err)
	if mark := sheet.Marks(review(t, document).Findings(document.Sheets()[0]))[2]; mark.Level != analysis.Error || !slices.Equal(mark.Wrong, []int{1}) {
		t.Errorf("rule 2 is marked %v", mark)
	}
}

func TestATryTellsTheWinnerFromTheOutranked(t *testing.T) {
	document := read(t, "move.md", "Hit policy: F\n"+nextMove+"| any | any | Wait |\n")
	trial := review(t, document).Try(document.Sheets()[0], dmn.Answers{"Distress": "3", "First Visit": "yes"})
	if trial.Text() != "Listen" || !slices.Equal(trial.Gave, []int{3}) || !slices.Equal(trial.Outranked, []int{4}) {
		t.Errorf("got %s from %v, over %v", trial.Text(), trial.Gave, trial.Outranked)
	}
}

func TestStoringKeepsEveryKindOfLogic(t *testing.T) {
	table := read(t, "move.md", nextMove).Sheets()[0].Table
	document := sheet.New("Every kind")
	document.Model.Knowledge = []dmn.Decision{{Name: "Move", Logic: &dmn.Function{Parameters: []dmn.Variable{{Name: "Distress"}}, Body: table}}}
	document.Model.Decisions = append(document.Model.Decisions, dmn.Decision{Name: "Boxed", Logic: &dmn.Context{Entries: []dmn.Entry{
		{Variable: dmn.Variable{Name: "none"}, Logic: &dmn.List{}},
		{Variable: dmn.Variable{Name: "script"}, Logic: &dmn.Unsupported{Reason: "it is Java"}},
		{Logic: &dmn.Invocation{Function: &dmn.Literal{Text: "Move"}, Arguments: []dmn.Entry{{Variable: dmn.Variable{Name: "Distress"}, Logic: &dmn.Literal{Text: "9"}}}}},
	}}})
	data, err := document.Encode()
	must(t, err)
	restored, err := sheet.Decode(data)
	must(t, err)
	before, _, _ := formats.Write(formats.XML, review(t, document).Engine)
	after, _, _ := formats.Write(formats.XML, review(t, restored).Engine)
	if !bytes.Equal(before, after) || !bytes.Contains(after, []byte("Steady")) || !restored.Sheets()[2].Nested() {
		t.Errorf("stored\n%s\nand got back\n%s", before, after)
	}
}
