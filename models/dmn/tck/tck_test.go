package tck

import (
	"os"
	"strings"
	"testing"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/formats"
)

func library(t testing.TB) (*dmn.Engine, string) {
	source, _ := os.ReadFile("../testdata/library.dmn")
	tests, _ := os.ReadFile("../testdata/library-test.xml")
	model, err := formats.ReadXML(source)
	if err != nil {
		t.Fatal(err)
	}
	engine, err := dmn.Compile(model)
	if err != nil {
		t.Fatal(err)
	}
	return engine, string(tests)
}

func TestACaseFailsOnAnyDifference(t *testing.T) {
	engine, tests := library(t)
	for _, c := range []struct{ old, new, want string }{
		{"", "", ""},
		{"0.300000009", "0.30000002", "Fine: want 0.30000002, got 0.3"},
		{"xsd:decimal", "xsd:string", `want "0.300000009"`},
		{"09:00:00", "09:00:01", "Branches: want"},
		{"2024-03-01", "March", `"March" is not a date`},
		{`"Days late"`, `"Greeting"`, "JavaScript"},
		{`"Days late"`, `"Nothing" errorResult="true"`, "there is no decision"},
	} {
		suite, err := Read([]byte(strings.Replace(tests, c.old, c.new, 1)))
		if err != nil || len(suite.Cases) != 2 {
			t.Fatal(suite, err)
		}
		got := ""
		for _, testCase := range suite.Cases {
			if err := testCase.Run(engine); err != nil {
				got += err.Error()
			}
		}
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("with %s: got %q", c.new, got)
		}
	}
}

func FuzzTestCases(f *testing.F) {
	engine, tests := library(f)
	f.Add(tests)
	f.Fuzz(func(t *testing.T, tests string) {
		if suite, err := Read([]byte(tests)); err == nil {
			for _, testCase := range suite.Cases {
				if testCase.Run(engine) == nil && len(testCase.Expected) == 0 {
					t.Error("a case passed that expects nothing")
				}
			}
		}
	})
}
