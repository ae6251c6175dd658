package formats_test

import (
	"io/fs"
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
