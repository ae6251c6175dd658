package authoring_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/authoring"
	"evenkeel/models/authoring/forms"
	"evenkeel/models/catalog/yamlfile"
	"evenkeel/models/turn"
)

// asSent is what a browser sends for a page on which nothing was touched.
func asSent(page forms.Page) forms.Edit {
	edit := forms.Edit{At: page.At, Values: map[string][]string{}}
	page.Each(func(f *forms.Field) {
		switch f.Control {
		case forms.Ticks:
			edit.Values[f.Name()] = append([]string{""}, f.Values...)
		case forms.Lines:
			edit.Values[f.Name()] = []string{strings.Join(f.Values, "\r\n")}
		case forms.Tick:
			edit.Values[f.Name()] = []string{strings.TrimPrefix(f.Value, "false")}
		default:
			edit.Values[f.Name()] = []string{strings.ReplaceAll(f.Value, "\n", "\r\n")}
		}
	})
	return edit
}

func TestSavingAnyPageUntouchedChangesNoByte(t *testing.T) {
	content := apptest.Content(t)
	for path, data := range content.Files {
		form, err := forms.Open(yamlfile.File{Name: path, Data: data}, content)
		apptest.Must(t, err)
		for i, page := range form.Pages() {
			if i < 4 || i%8 == 0 { // the pages of one list are alike
				_, err := form.Apply(asSent(page))
				apptest.Must(t, err)
			}
		}
		if got := form.Bytes(); !bytes.Equal(got, data) {
			hunks, _ := authoring.Change{Before: data, After: got}.Diff()
			t.Errorf("%s changed: %v", path, hunks)
		}
	}
}

func TestAnyWordsComeBackAsTheyWereTyped(t *testing.T) {
	pieces := []string{"a", "Yes", "no", "null", "~", "007", "1e3", "2026-01-31", ": ", " #", "- ", "\n", "\n\n", "\n  ", "\t", `"`, "'", `\`, "{{x}}", "[", "]", ",", "&a", "*a", "!", "|", ">", "%", "@", "?", "---", "“é", "😀", "\u2028", "\u00a0", "\ufeff", " "}
	const file = "# A note.\nname: x\nminutes: {min: 1}\naliases: [x]\ncautions:\n  - x\nrating: {low: x}\n"
	random := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		var typed string
		for range 1 + random.IntN(5) {
			typed += pieces[random.IntN(len(pieces))]
		}
		form, err := forms.Open(yamlfile.File{Name: "practices/x.yaml", Data: []byte(file)}, apptest.Content(t))
		apptest.Must(t, err)
		line := "x" + strings.ReplaceAll(typed, "\n", "")
		for _, page := range []string{"name", "rating"} {
			_, err = form.Apply(forms.Edit{At: page, Values: map[string][]string{"/name": {typed}, "/aliases": {line}, "/cautions": {line}, "/rating/low": {typed}}})
			apptest.Must(t, err)
		}
		var read struct {
			Name              string
			Minutes           struct{ Min int }
			Aliases, Cautions []string
			Rating            struct{ Low string }
		}
		err = yamlfile.File{Data: form.Bytes()}.Decode(&read)
		typed, line = turn.Clean(typed), turn.Clean(line)
		if err != nil || read.Name != typed || read.Rating.Low != typed || read.Aliases[0] != line || read.Cautions[0] != line {
			t.Fatalf("%q came back as %#v, %v, from:\n%s", typed, read, err, form.Bytes())
		}
	}
}

func TestAFormChangesOnlyItsOwnLines(t *testing.T) {
	d := deskIn(t, apptest.New(t), account.Admin)
	for _, c := range []struct {
		file, page, command string
		pairs               []string
		want                string
	}{
		{postponement, "steps/1", "", []string{"steps/1/options/1/next", "end"}, "- {label: I'm not sure, next: unsure}|+ {label: I'm not sure, next: end}|"},
		{postponement, "steps/7", "", []string{"steps/7/seconds", "half a min"}, "- seconds: 30|+ seconds: half a min|"},
		{postponement, "steps/0", "", []string{"steps/0/optional", "", "steps/0/optional", "yes"}, "+ optional: true|"},
		{postponement, "steps/0", "follow 5 steps/0", nil, "+ - id: step1|+ kind: time|+ seconds: 60|"},
		{postponement, "minutes", "", []string{"minutes/min", "0,5"}, "- minutes: {min: 2, max: 5}|+ minutes: {min: 0.5, max: 5}|"},
		{postponement, "homework", "remove 0 homework", nil, "- homework:|"},
		{"safety/help-lines.yaml", "lines/0", "", []string{"lines/0/emergency", "000"}, `- emergency: "911"|+ emergency: "000"|`},
		{"cues/talk.yaml", "cues", "add 0 cues", []string{"cues", "New job!"}, "+ new_job:|+ any: []|"},
		{coachLines, "Greet", "add 0 greet.first", nil, `+ - ""|`},
	} {
		d.fill(c.file, c.page, c.command, c.pairs...)
		file, got := d.read(c.file), ""
		hunks, _ := authoring.Change{Before: file.Published, After: file.Data}.Diff()
		for _, line := range hunks[0] {
			if sign := map[authoring.Status]string{authoring.Added: "+ ", authoring.Removed: "- "}[line.Status]; sign != "" {
				got += sign + strings.TrimPrefix(strings.TrimSpace(line.Text), "- {") + "|"
			}
		}
		if want := strings.ReplaceAll(c.want, " {label", " label"); len(hunks) != 1 || !strings.HasPrefix(got, want) {
			t.Errorf("%s %s %v: got %s in %d hunks, want %s", c.page, c.command, c.pairs, got, len(hunks), want)
		}
		d.discard(c.file)
	}
}

func TestAHalfTypedValueIsKeptAndMarkedAtItsField(t *testing.T) {
	d := deskIn(t, apptest.New(t), account.Author)
	faults := func() string {
		doc, err := d.Authoring.Open(t.Context(), d.who, postponement)
		apptest.Must(t, err)
		return fmt.Sprint(doc.Faults())
	}
	d.fill(postponement, "steps/7", "", "steps/7/cues/1/at", "1o")
	apptest.Holds(t, faults(), "steps/7/cues/1/at Step 8 › Cue 2 › At second This needs a number.")
	d.fill(postponement, "steps/7", "", "steps/7/cues/1/at", "15")
	if status := d.read(postponement).Status; status != authoring.Unchanged {
		t.Errorf("with the value put back, the file is %s", status)
	}
	d.replace(postponement, "steps:", "steps: "+strings.Repeat("[", 300))
	apptest.Holds(t, faults(), "at most 200 levels of nesting")
}
