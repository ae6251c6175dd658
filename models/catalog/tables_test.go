package catalog

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"evenkeel/content"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/trace"
)

// loadTablesFrom checks only the tables, with one file replaced, and gives the problems.
func loadTablesFrom(t *testing.T, name string, change func(string) string) (*loader, string) {
	t.Helper()
	folder := fstest.MapFS{}
	paths, _ := fs.Glob(content.Files, "tables/*")
	for _, path := range paths {
		data, _ := fs.ReadFile(content.Files, path)
		if path == name {
			data = []byte(change(string(data)))
		}
		folder[path] = &fstest.MapFile{Data: data}
	}
	l := &loader{folder: content.Files, snapshot: &Snapshot{}, files: Files{}}
	l.loadPractices()
	l.folder, l.problems = folder, nil
	l.loadTables()
	var problems strings.Builder
	for _, problem := range l.problems {
		problems.WriteString(problem.Error() + "\n")
	}
	return l, problems.String()
}

func TestShippedTablesTraceToTheNarrative(t *testing.T) {
	l, problems := loadTablesFrom(t, "", nil)
	if problems != "" {
		t.Fatal(problems)
	}
	data, _ := fs.ReadFile(content.Files, NarrativeFile)
	narrative, err := trace.ReadNarrative(data)
	if err != nil || narrative.Score.Total() < trace.PassMark {
		t.Fatalf("the narrative is unreadable or incomplete: %v, %+v", err, narrative)
	}
	for name, loaded := range l.snapshot.tables {
		decision, _ := loaded.engine.Decision(string(name))
		for _, finding := range narrative.CheckTable(decision, loaded.engine.Tables()[0]) {
			if finding.Level == analysis.Error {
				t.Errorf("%s: %s", name, finding.Message)
			}
		}
	}
}

const focusTable = `decisions:
  - decision_id: focus
    decision_name: Focus
    activity_id: read-situation
    hit_policy: U
    inputs:
      - {name: Daily Minutes, type: number}
      - {name: Cycle, type: string}
    outputs:
      - {name: Process First, type: boolean}
    rules:
      - {conditions: {daily_minutes: "> 30"}, output: yes}
      - {conditions: {daily_minutes: "<= 30, null"}, output: no}
`

func TestTablesThatCouldFailTheCoachAreRefused(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"", "", ""},
		{"<= 30", "< 30", "tables/focus.yaml:2: gap: no rule matches when Daily Minutes is 30"},
		{", null", "", "tables/focus.yaml:2: gap: no rule matches when Daily Minutes is null"},
		{"> 30", ">= 30", "tables/focus.yaml:12: overlap: rules 1 and 2"},
		{"> 30", "> > 30", "tables/focus.yaml:12: rule 1, Daily Minutes"},
		{"> 30", "odd(?)", "tables/focus.yaml:12: Daily Minutes is not analysed"},
		{"output: yes", "output: FAIL", "tables/focus.yaml:12: rule 1: the coach needs a plain value"},
		{"hit_policy: U", "hit_policy: C", "tables/focus.yaml:2: the coach needs one rule"},
		{"type: string", "type: string, values: [worry]", `tables/focus.yaml:8: the coach may give Cycle the string "rumination"`},
		{"type: string", "type: number", "tables/focus.yaml:8: the coach may give Cycle"},
		{"read-situation", "daydream", "tables/focus.yaml:2: the narrative has no activity daydream"},
		{"decision_id: focus", "decision_id: blur", "the narrative's decision point focus has no table"},
	} {
		_, problems := loadTablesFrom(t, "tables/focus.yaml", func(string) string { return strings.Replace(focusTable, c.old, c.new, 1) })
		if !strings.Contains(problems, c.want) || c.want == "" && problems != "" {
			t.Errorf("with %q: want %q, got:\n%s", c.new, c.want, problems)
		}
	}
}

func TestAnOutputMustBeAnOutcomeOfTheNarrative(t *testing.T) {
	_, problems := loadTablesFrom(t, NarrativeFile, func(text string) string { return strings.Replace(text, "label: teaching", "label: preaching", 1) })
	if !strings.Contains(problems, "tables/register.yaml:") || !strings.Contains(problems, `"teaching" is not an outcome`) {
		t.Errorf("got: %s", problems)
	}
}
