package formats

import (
	"archive/zip"
	"errors"
	"io/fs"
	"maps"
	"strings"
	"testing"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
)

// survive takes a file through all that a user could do with it. It may be
// refused, with a place, but nothing may panic.
func survive(t *testing.T, name, content string) {
	engine, err := compile(name, content)
	if err != nil {
		if !errors.As(err, new(*dmn.Error)) {
			t.Fatalf("%T has no place: %v", err, err)
		}
		return
	}
	for _, d := range analysis.Check(engine, analysis.Options{}).Decisions {
		engine.Evaluate(d.Name, nil)
		for _, f := range d.Findings {
			if f.Example != nil {
				engine.Evaluate(d.Name, maps.Collect(f.Example.All()))
			}
		}
	}
	for _, format := range []Format{YAML, Markdown, CSV} {
		_, _, _ = Write(format, engine)
	}
	if data, _, err := Write(XML, engine); err != nil || len(engine.Model().Decisions) > 0 && unreadable(data) {
		t.Fatalf("the export cannot be read: %v\n%s", err, data)
	}
}

func unreadable(xml []byte) bool {
	_, err := ReadXML(xml)
	return err != nil && !strings.Contains(err.Error(), "at most")
}

func fuzz(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) { survive(t, name, content) })
}

func FuzzYAML(f *testing.F) {
	fuzz(f, "a.yaml", fixture("room.yaml"), "a: &a {b: [1..2]}\ndecisions: [{<<: *a, expression: 1}]")
}
func FuzzXML(f *testing.F) { fuzz(f, "a.dmn", fixture("library.dmn"), fixture("camunda.dmn")) }

func FuzzMarkdown(f *testing.F) {
	fuzz(f, "a.md", fixture("next-move.md"), fixture("next-move.md")+"\n- Values of → Move: Steady, \"Listen\"\n- Type of Distress: integer\n")
}

func FuzzCSV(f *testing.F) {
	fuzz(f, "a.csv", fixture("postage.csv"), "T\n#;a;→ b;Table notes\n1;< 1,5;x;Hit policy: C+\n")
}

// FuzzXLSX changes a sheet's XML, since a changed zip only fails its checksum.
func FuzzXLSX(f *testing.F) {
	const sheet = "xl/worksheets/sheet1.xml"
	seed := workbook(nil, []any{"a", "→ b"}, []any{"< 1", true}, []any{1.5, false})
	archive, _ := zip.NewReader(strings.NewReader(seed), int64(len(seed)))
	parts := map[string]string{}
	for _, file := range archive.File {
		content, _ := fs.ReadFile(archive, file.Name)
		parts[file.Name] = string(content)
	}
	f.Add(strings.Replace(parts[sheet], "</sheetData>", `</sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells>`, 1))
	f.Fuzz(func(t *testing.T, content string) {
		parts[sheet] = content
		survive(t, "a.xlsx", zipped(parts, 0))
	})
}
