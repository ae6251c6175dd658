package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const dmnFixtures = "../../models/dmn/testdata/"

// runDMN gives the status, and standard output followed by standard error.
func runDMN(t *testing.T, input string, args ...string) (int, string) {
	var out, errs bytes.Buffer
	status := run(t.Context(), append([]string{"dmn"}, args...), console{in: strings.NewReader(input), out: &out, err: &errs})
	return status, out.String() + errs.String()
}

func TestDMNCommands(t *testing.T) {
	paths := strings.NewReplacer("IN/", dmnFixtures, "OUT/", t.TempDir()+"/")
	for _, c := range []struct {
		command, input string
		status         int
		want           string
	}{
		{"check IN/postage.csv", "", 0, "postage: 5 rules, Unique\n0 errors, 0 warnings\n"},
		{"check IN/next-move.md", "", 1, "error (overlap): line 7: rules 1 and 3"},
		{"check IN/next-move.md --json", "", 1, `{"kind":"overlap","level":"error","rules":[1,3],"example":{"Distress":8,"First Visit":true}`},
		{"check IN/library.dmn", "", 1, "no rule matches when Days late is 10"},
		{"check IN/room.yaml --pns IN/booking-narrative.yaml --json", "", 1, `"narrative_score":80`},
		{"check IN/room.yaml --pns IN/room.yaml", "", 2, "not a process narrative"},
		{"check IN/absent.yaml", "", 2, "absent.yaml: no such file"},

		{"eval IN/next-move.md", `{"Distress": 3, "First Visit": "no"}` + "\n\n" + `{"distress": 8, "first_visit": true}`, 0,
			`{"status":"ok","result":"Build a skill","rules":[2]}` + "\n" + `{"status":"FAIL","result":null,"rules":[1,3],`},
		{"eval IN/next-move.md", "[1]\n" + `{"Distress": 9}`, 1, `{"status":"ok","result":"Steady","rules":[1]}` + "\nevenkeel: input line 1: a line should be a JSON object"},
		{"eval IN/next-move.md", `{"Distres": 9}`, 0, `the model has no input "Distres"`},
		{"eval IN/next-move.md", strings.Repeat(" ", maxInputLine), 1, "at most 1 MB"},
		{"eval IN/camunda.dmn", `{"miles": 5}`, 0, `"result":{"row":30,"drink":null}`},
		{"eval IN/library.dmn", "{}", 2, "with --decision"},
		{"eval IN/library.dmn --decision Letter", "{}", 1, "JavaScript"},

		{"convert IN/postage.csv OUT/postage.xlsx", "", 0, ""},
		{"eval OUT/postage.xlsx", `{"Weight": 2, "Zone": "Home", "Sent": "2024-06-01"}`, 0, `{"Price":5,"Carrier":"Post"}`},
		{"eval IN/postage.csv", "{\"Weight\": 2, \"Zone\": \"I\u0302le de Re\u0301\", \"Sent\": \"2024-01-01\"}", 0, `"Price":4.5`},
		{"convert IN/camunda.dmn OUT/seat.csv", "", 0, "a CSV file holds one table"},
		{"convert IN/postage.csv OUT/postage.pdf", "", 2, `".pdf"`},

		{"test IN/", "", 0, "2 passed, 0 failed\n"},
		{"test OUT/", "", 2, "no test cases"},

		{"scaffold IN/booking-narrative.yaml OUT/new.yaml", "", 0, "3 tables"},
		{"scaffold IN/booking-narrative.yaml OUT/new.yaml", "", 1, "exists"},
		{"bundle OUT/new.yaml OUT/new.zip --pns IN/booking-narrative.yaml", "", 0, "the model has 3 errors"},
	} {
		args := strings.Fields(c.command)
		for i := range args {
			args[i] = paths.Replace(args[i])
		}
		if status, output := runDMN(t, c.input, args...); status != c.status || !strings.Contains(output, c.want) {
			t.Errorf("%s: got status %d and\n%s\nwant %d and %s", c.command, status, output, c.status, c.want)
		}
	}
}

func TestDMNTestCountsACaseWhoseModelIsMissing(t *testing.T) {
	dir := t.TempDir()
	tests, _ := os.ReadFile(dmnFixtures + "library-test.xml")
	if err := os.WriteFile(filepath.Join(dir, "a.xml"), tests, 0o600); err != nil {
		t.Fatal(err)
	}
	if status, output := runDMN(t, "", "test", dir, dmnFixtures); status != 1 || !strings.HasSuffix(output, "2 passed, 2 failed\n") {
		t.Errorf("got status %d and\n%s", status, output)
	}
}

func outsideDMN(t *testing.T, folder string) string {
	data := os.Getenv("EVENKEEL_TESTDATA")
	if data == "" {
		t.Skipf("set EVENKEEL_TESTDATA to a folder that holds %s", folder)
	}
	return filepath.Join(data, folder)
}

func TestDMNPassesTheTCKAlsoAfterExport(t *testing.T) {
	kit, exported := outsideDMN(t, "dmn-tck"), t.TempDir()
	if err := os.CopyFS(exported, os.DirFS(kit)); err != nil {
		t.Fatal(err)
	}
	models, _ := fs.Glob(os.DirFS(exported), "*/*/*.dmn")
	for _, model := range models {
		if status, output := runDMN(t, "", "convert", filepath.Join(kit, model), filepath.Join(exported, model)); status != 0 || output != "" {
			t.Errorf("%s: %s", model, output)
		}
	}
	for _, dir := range []string{kit, exported} {
		if _, output := runDMN(t, "", "test", dir); output != "141 passed, 0 failed\n" {
			t.Error(output)
		}
	}
}

func TestDMNOpensOtherToolsFiles(t *testing.T) {
	dir := outsideDMN(t, "dmn-files")
	models, _ := filepath.Glob(dir + "/*.dmn")
	if len(models) == 0 {
		t.Fatal("there are no models in", dir)
	}
	for _, model := range models {
		_, output := runDMN(t, "", "check", "--json", model)
		var report struct{ Decisions []struct{ Rules int } }
		if err := json.Unmarshal([]byte(output), &report); err != nil || report.Decisions[0].Rules == 0 || strings.Contains(output, `"syntax"`) {
			t.Errorf("%s: %s", model, output)
		}
		if strings.Contains(output, "JavaScript, and only FEEL") != strings.Contains(model, "javascript") {
			t.Errorf("%s is wrong about JavaScript: %s", model, output)
		}
	}
	if status, _ := runDMN(t, "", "check", dir+"/purchase-model.yaml"); status != 0 {
		t.Errorf("the model alone gives status %d", status)
	}
	if status, output := runDMN(t, "", "check", dir+"/purchase-model.yaml", "--pns", dir+"/purchase-pns.yaml"); status != 1 || !strings.Contains(output, "is not an outcome") {
		t.Errorf("the labels differ, but got status %d", status)
	}
}
