package formats

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/internal/dmntest"
)

var fileNames = []string{"out.yaml", "out.md", "out.csv", "out.xlsx", "out.dmn"}

func convert(t rapid.TB, engine *dmn.Engine, name string) (*dmn.Engine, []byte, Losses) {
	t.Helper()
	format, _ := Of(name)
	data, losses, err := Write(format, engine)
	if err != nil {
		t.Fatal(err)
	}
	again, err := compile(name, string(data))
	if err != nil {
		t.Fatalf("%s: %v\n%.600q", name, err, data)
	}
	return again, data, losses
}

func errorKinds(engine *dmn.Engine) (kinds []analysis.Kind) {
	for _, f := range analysis.Check(engine, analysis.Options{}).All() {
		if f.Level == analysis.Error {
			kinds = append(kinds, f.Kind)
		}
	}
	return slices.Compact(kinds)
}

func TestRoundTripsKeepAnswersAndFindings(t *testing.T) {
	dmntest.Check(t, func(t *rapid.T) {
		small := dmntest.DrawSmall(t, dmntest.Policies)
		original := dmntest.Compile(t, small.Table)
		engine := original
		for _, name := range rapid.Permutation(fileNames).Draw(t, "route") {
			again, data, losses := convert(t, engine, name)
			if len(losses) > 0 || !slices.Equal(errorKinds(original), errorKinds(again)) {
				t.Fatalf("%s loses %q, or finds %v and not %v\n%.600q", name, losses, errorKinds(again), errorKinds(original), data)
			}
			for _, inputs := range small.EveryInput() {
				if want, got := original.Evaluate(dmntest.Name, inputs), again.Evaluate(dmntest.Name, inputs); dmntest.Outcome(got) != dmntest.Outcome(want) {
					t.Fatalf("%s gives %s (%s) for %v, not %s\n%.600q", name, dmntest.Outcome(got), got.Reason, inputs, dmntest.Outcome(want), data)
				}
			}
			engine = again
		}
	})
}

// awkward is text that means something to one of the formats.
var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := strings.Fields(`a é 1 , ; | " ' “ \ * ** ` + "`" + ` # : = + - @ < > & &amp; <br> ( ) [ ] { ? any null yes FAIL not → .. _x000A_`)
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(append(pieces, "x y", "x\ny")), 1, 4).Draw(t, "pieces"), "")
})

func TestRoundTripsKeepAwkwardText(t *testing.T) {
	dmntest.Check(t, func(t *rapid.T) {
		value, remark := feel.String(awkward.Draw(t, "value")), awkward.Draw(t, "annotation")
		name := "N" + oneLine(awkward.Draw(t, "name"))
		table := &dmn.Table{
			Strict: true, HitPolicy: dmn.First,
			Inputs:  []dmn.Column{{Name: name, Type: "string", Values: []string{value.String(), `"z"`}}},
			Outputs: []dmn.Column{{Name: name, Type: "string"}},
			Rules:   []dmn.Rule{{ID: name, Conditions: []string{value.String()}, Outputs: []string{value.String()}, Annotation: remark}},
		}
		engine, err := dmn.Compile(&dmn.Model{Decisions: []dmn.Decision{{ID: "gw-1", Name: name, ActivityID: name, Logic: table}}})
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range rapid.Permutation(fileNames).Draw(t, "route") {
			again, data, losses := convert(t, engine, file)
			d, result := again.Model().Decisions[0], again.Evaluate(name, dmn.Inputs{name: value})
			if result.Value != value || result.Rules[0].Annotation != remark || result.Rules[0].ID != name || d.ID != "gw-1" || d.ActivityID != name || len(losses) > 0 {
				t.Fatalf("%s gives %+v of %+v, losing %q\n%.600q", file, result, d, losses, data)
			}
			engine = again
		}
	})
}

func TestOtherToolsModelsKeepTheirMeaningOrSayWhatIsLost(t *testing.T) {
	const loan = `{"Loan": {"due on": "2024-03-01", "shelf": "common"}, "Returned": "2024-03-04"}`
	for _, c := range []struct{ from, to, decision, inputs, want, loss string }{
		{"camunda.dmn", "a.dmn", "Seat", `{"miles": 1000, "tags": ["a"]}`, `ok {"row": 1, "drink": true} [1]`, ""},
		{"camunda.dmn", "a.yaml", "Seat", `{"miles": 1000, "tags": ["a"]}`, `ok {"row": 1, "drink": true} [1]`, ""},
		{"camunda.dmn", "a.xlsx", "Seat", `{"miles": 999, "tags": ["a"]}`, `ok {"row": 30, "drink": null} [2]`, ""},
		{"camunda.dmn", "a.csv", "Seat", `{"memberLevel": "Gold", "tags": []}`, `ok {"row": 1, "drink": true} [1]`, "Member level, since a CSV file holds one table"},
		{"library.dmn", "a.dmn", "Fine", loan, "ok 0.3 []", "JavaScript"},
		{"library.dmn", "a.yaml", "Days late", loan, "ok null []", "the types of inputs"},
		{"room.yaml", "a.md", "gw-size", `{"guests": 2, "kind_of_event": "dinner, formal"}`, `ok "Hall" [3]`, "process id"},
		{"room.yaml", "a.dmn", "gw-size", `{"Guests": 2, "Kind of event?": null}`, `ok "Study" [1]`, ""},
	} {
		engine, err := compile(c.from, fixture(c.from))
		if err != nil {
			t.Fatal(err)
		}
		again, _, losses := convert(t, engine, c.to)
		result := again.Evaluate(c.decision, dmntest.Inputs(t, c.inputs))
		if dmntest.Outcome(result) != c.want || !strings.Contains(fmt.Sprint(losses), c.loss) || c.loss == "" && len(losses) > 0 {
			t.Errorf("%s as %s: got %s (%s), losing %q", c.from, c.to, dmntest.Outcome(result), result.Reason, losses)
		}
	}
}

func TestMarkdownIsWrittenAsItIsDocumented(t *testing.T) {
	engine, _ := compile("a.md", fixture("next-move.md"))
	if _, data, _ := convert(t, engine, "a.md"); string(data) != fixture("next-move.md") {
		t.Errorf("got\n%s", data)
	}
}

func TestExportedCellsNeverRunAsFormulas(t *testing.T) {
	table := dmntest.Table(dmn.First, "=a | @b: string", "-1+2 | =SUM(A1)", "+1 | @x")
	table.Rules[0].Annotation = "=HYPERLINK(1)"
	engine := dmntest.Compile(t, table)

	_, data, _ := convert(t, engine, "a.csv")
	records, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).ReadAll()
	if err != nil || slices.ContainsFunc(slices.Concat(records...), func(cell string) bool { return strings.IndexAny(cell, "=+-@") == 0 }) {
		t.Errorf("%v\n%s", err, data)
	}

	_, data, _ = convert(t, engine, "a.xlsx")
	book, _ := excelize.OpenReader(bytes.NewReader(data))
	for _, cell := range []string{"A1", "A2", "B2", "C2"} {
		formula, _ := book.GetCellFormula(dmntest.Name, cell)
		if kind, _ := book.GetCellType(dmntest.Name, cell); formula != "" || kind != excelize.CellTypeSharedString {
			t.Errorf("%s is of type %v with the formula %q", cell, kind, formula)
		}
	}
}
