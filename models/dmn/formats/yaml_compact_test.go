package formats_test

import (
	"io/fs"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"evenkeel/content"
	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/formats"
)

func TestRewritingACoachTableChangesNoLine(t *testing.T) {
	names, _ := fs.Glob(content.Files, "tables/*.yaml")
	names = slices.DeleteFunc(names, func(name string) bool { return name == "tables/narrative.yaml" })
	if len(names) == 0 {
		t.Fatal("there are no tables")
	}
	for _, name := range names {
		before, _ := content.Files.ReadFile(name)
		model, err := formats.ReadYAML(before)
		if err != nil {
			t.Fatal(name, err)
		}
		after := string(formats.RewriteYAML(before, model))
		for line := range strings.Lines(string(before)) {
			if !strings.Contains(after, line) {
				t.Errorf("%s loses the line %q", name, line)
			}
		}
	}
}

func TestRewritingKeepsWhateverIsHalfTyped(t *testing.T) {
	pieces := strings.Fields(`a Word null Null ~ yes 007 1.50 -1 é ≥ 😀 " ' \ \n : # , - ? * & ! | > % @ [ ] { } ( ) .. . ; / << ---`)
	pieces = append(pieces, " ", " ", " ", ": ", "\u00a0", "\u2028", "\u200b")
	random := rand.New(rand.NewPCG(1, 2))
	typed := func() (text string) {
		for text == "" {
			for range 1 + random.IntN(5) {
				text += pieces[random.IntN(len(pieces))]
			}
			text = strings.TrimSpace(text)
		}
		return text
	}
	for range 1500 {
		rule := dmn.Rule{Conditions: []string{typed(), ""}, Outputs: []string{typed()}, Annotation: typed()}
		test := dmn.Test{Name: typed(), Given: dmn.Answers{"In": typed()}, Expect: typed()}
		table := &dmn.Table{Inputs: []dmn.Column{{Name: typed(), Type: typed()}, {Name: "In"}}, Outputs: []dmn.Column{{Name: typed()}}, Rules: []dmn.Rule{rule}}
		data := formats.RewriteYAML(nil, &dmn.Model{Decisions: []dmn.Decision{{Name: "D", Logic: table, Tests: []dmn.Test{test}}}})
		model, err := formats.ReadYAML(data)
		if err != nil {
			t.Fatalf("%v in\n%s", err, data)
		}
		read, readTest := model.Decisions[0].Table(), model.Decisions[0].Tests[0]
		readTest.Line = 0
		if got := read.Rules[0]; !slices.Equal(got.Cells(), rule.Cells()) || got.Annotation != rule.Annotation || read.Inputs[0].Name != table.Inputs[0].Name || !reflect.DeepEqual(readTest, test) {
			t.Fatalf("read %q, %q and %v from\n%s", got.Cells(), got.Annotation, readTest, data)
		}
	}
}

const testedModel = `decisions:
  - decision_name: Fee
    inputs: [{name: Age, type: number}, {name: Code, type: string}]
    outputs: [{name: Fee, type: number}]
    rules:
      - {conditions: {age: "< 18", code: "007"}, output: 0}
      - {conditions: {age: ">= 18"}, output: 9.50}
    tests:
      - {name: child, given: {Age: 9, code: "007"}, expect: 0}
      - {name: adult, given: {Age: 18}, expect: 9.5}
      - {name: no code, given: {Age: 9}, expect: FAIL}
      - {name: stale, given: {Age: 40}, expect: 8}
      - {name: hopeful, given: {Age: 9, Code: "7"}, expect: 0}
`

func TestSavedTestsSurviveRewritingAndFailAsFindings(t *testing.T) {
	model, err := formats.ReadYAML([]byte(testedModel))
	if err == nil {
		model, err = formats.ReadYAML(formats.RewriteYAML(nil, model))
	}
	if err != nil {
		t.Fatal(err)
	}
	engine, err := dmn.Compile(model)
	if err != nil {
		t.Fatal(err)
	}
	var failed []string
	for _, finding := range analysis.Check(engine, analysis.Options{}).All() {
		if finding.Kind == analysis.FailedTest && finding.Level == analysis.Error {
			failed = append(failed, finding.Message)
		}
	}
	want := []string{`the saved test "stale" expects 8, but the result is 9.5`, `the saved test "hopeful" expects 0, but the result is FAIL: no rule matches`}
	if !slices.Equal(failed, want) {
		t.Errorf("got %q", failed)
	}
	if _, losses, _ := formats.Write(formats.CSV, engine); !slices.Contains(losses, "Fee: its saved tests") {
		t.Errorf("CSV reports only %q", losses)
	}
}
