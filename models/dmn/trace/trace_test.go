package trace

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/formats"
)

func edited(name string, edits ...string) []byte {
	data, _ := os.ReadFile("../testdata/" + name)
	return []byte(strings.NewReplacer(edits...).Replace(string(data)))
}

func narrative(t *testing.T, edits ...string) *Narrative {
	t.Helper()
	n, err := ReadNarrative(edited("booking-narrative.yaml", edits...))
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func room(t *testing.T, edits ...string) *dmn.Engine {
	t.Helper()
	model, err := formats.ReadYAML(edited("room.yaml", edits...))
	if err != nil {
		t.Fatal(err)
	}
	engine, err := dmn.Compile(model)
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func TestScore(t *testing.T) {
	for _, c := range []struct {
		old, new string
		want     int
	}{
		{"kpis:", "kpis:", 80},
		{"trigger:", "x:", 77}, {"source: Guest", "x: y", 77}, {"consumer:", "x:", 77}, {"risks: Double booking", "risks:", 78},
		{"- {id: charge,", "# ", 75}, {"actor_role_id: bursar", "x: y", 75},
		{", {role_id: bursar}", "", 77}, {"accountable:", "x:", 77}, {"raci_matrix:", "x:", 73},
		{"source: fire code", "x: y", 75}, {"{label: Free}, ", "", 75}, {"handling:", "x:", 75}, {"data_source:", "x:", 75}, {"kpis:", "x:", 70},
		{"kpis:", "apqc_pcf_mapping: 4.1\nsystems_and_integrations: [a]\ncontrols_and_compliance: []\nkpis:", 90},
		{"kpis:", "babok_core_concepts: {change: a, need: a, solution: a}\nkpis:", 80},
		{"kpis:", "babok_core_concepts: {change: a, need: a, solution: a, value: a}\nkpis:", 83},
		{"kpis:", "babok_core_concepts: {change: a, need: a, solution: a, value: a, context: a, stakeholders: a}\nkpis:", 85},
	} {
		if got := narrative(t, c.old, c.new).Score.Total(); got != c.want {
			t.Errorf("with %q as %q: got %d, want %d", c.old, c.new, got, c.want)
		}
	}
}

func TestCheck(t *testing.T) {
	const fee = "error: the narrative's decision point gw-fee has no table"
	for _, c := range []struct {
		model, story, want []string
	}{
		{nil, nil, []string{fee}},
		{[]string{"gw-size", "gw-9"}, nil, []string{fee, "gw-size has no table", "no decision point gw-9"}},
		{[]string{"choose", "dream"}, nil, []string{fee, "no activity dream"}},
		{[]string{"choose", "ask"}, nil, []string{fee, "in the activity choose, not ask"}},
		{[]string{"Hall", "Barn"}, nil, []string{fee, `error: the output "Barn" is not an outcome`}},
		{[]string{"room: Hall", "room: FAIL"}, nil, []string{fee}},
		{nil, []string{"applies_to: choose", "applies_to: [ask]"}, []string{fee, "gw-complete has no table"}},
		{nil, []string{"  - id: gw-complete", "other:\n  - id: gw-complete"}, []string{"warning: the narrative has fewer than 3"}},
	} {
		engine := room(t, c.model...)
		report := &analysis.Report{Decisions: []analysis.Decision{{Name: "Room size", Table: engine.Tables()[0]}}}
		narrative(t, c.story...).Check(engine, report)
		var got []string
		for _, f := range report.All() {
			got = append(got, fmt.Sprint(f.Level, ": ", f.Message))
		}
		if !slices.EqualFunc(got, c.want, strings.Contains) {
			t.Errorf("with %q and %q: got %q", c.model, c.story, got)
		}
	}
}

func TestScaffold(t *testing.T) {
	n := narrative(t, "handling:", "x:") // exactly the pass mark
	model, err := n.Scaffold()
	if err != nil {
		t.Fatal(err)
	}
	var order []string
	for _, d := range model.Decisions {
		order = append(order, d.ActivityID+"/"+d.ID)
	}
	if want := []string{"ask/gw-complete", "choose/gw-size", "charge/gw-fee"}; !slices.Equal(order, want) {
		t.Errorf("got %v", order)
	}
	engine, _ := dmn.Compile(model)
	report := analysis.Check(engine, analysis.Options{})
	n.Check(engine, report)
	// All that is left to do is to tell each table's two rules apart.
	if found := slices.DeleteFunc(report.All(), func(f analysis.Finding) bool { return f.Kind != analysis.Overlap }); len(found) != 3 || report.Count(analysis.Error) != 3 {
		t.Errorf("got %v", report.All())
	}
	if _, err := narrative(t, "kpis:", "x:").Scaffold(); err == nil || !strings.Contains(err.Error(), "scores 70, and scaffolding needs 75; complete kpis (0 of 10)") {
		t.Errorf("got %v", err)
	}
}

func TestBundle(t *testing.T) {
	data, _, err := Bundle(room(t), narrative(t))
	if err != nil {
		t.Fatal(err)
	}
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	for _, name := range []string{"decision-model.yaml", "dmn-table.md", "decision-model.dmn"} {
		content, _ := fs.ReadFile(archive, name)
		if model, err := formats.Read(name, content); err != nil || model.Decisions[0].ID != "gw-size" {
			t.Errorf("%s: %v", name, err)
		}
	}
	chart, _ := fs.ReadFile(archive, "process.mmd")
	for _, line := range []string{`n1{"gw-size: Room size"}`, `n3["Choose a #quot;fitting#quot; room"]`, "n3 --> n1", `n1 -->|"Hall"| n4`, `{"gw-fee"}`} {
		if !bytes.Contains(chart, []byte(line)) {
			t.Errorf("no %s in\n%s", line, chart)
		}
	}
	if alone := Mermaid(room(t), nil); !strings.Contains(alone, `n2(["Study"])`) {
		t.Errorf("got\n%s", alone)
	}
}

func FuzzNarrative(f *testing.F) {
	f.Add(edited("booking-narrative.yaml"))
	f.Fuzz(func(t *testing.T, data []byte) {
		n, err := ReadNarrative(data)
		if err != nil {
			return
		}
		if total := n.Score.Total(); total < 0 || total > 100 {
			t.Fatalf("it scores %d", total)
		}
		if model, err := n.Scaffold(); err == nil {
			if engine, err := dmn.Compile(model); err == nil {
				Mermaid(engine, n)
			}
		}
	})
}
