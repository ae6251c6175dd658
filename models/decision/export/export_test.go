package export_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/decision"
	"evenkeel/models/decision/export"
	"evenkeel/models/memory"
)

var awkward = []string{
	`Say "yes" and 'no'`, "# **Bold** _move_ [x](y) `z` ~~w~~ #", "<script>alert(1)</script> &amp;", "🎉 naïve 日本", "=SUM(A1:A9)",
	"1. first", "- dash", "+1", "---", `back\slash | pipe`, "> quote", "../../etc/passwd",
}

func named(name string) decision.Decision {
	return decision.Decision{Decided: memory.Decided{Name: name, DecidedOn: "2026-03-10"}, TradeOffs: []string{name}, Rationale: name}
}

func one(t *testing.T, name string, format export.Format) []byte {
	file, err := export.One(decision.Entry{Decision: named(name)}, format)
	apptest.Must(t, err)
	return file.Data
}

func TestNamesComeBackAsTextInEveryFormat(t *testing.T) {
	for _, name := range awkward {
		var html bytes.Buffer
		apptest.Must(t, goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert(one(t, name, export.Markdown), &html))
		page, err := goquery.NewDocumentFromReader(&html)
		apptest.Must(t, err)
		for _, place := range []string{"h1", "h2:contains(Choice) + p", "h2:contains(Rejected) + ul > li", "h2:contains(Rationale) + p"} {
			if shown := page.Find(place); shown.Text() != name || shown.Children().Length() > 0 {
				t.Errorf("Markdown shows %q as %q in %s", name, shown.Text(), place)
			}
		}

		rows, err := csv.NewReader(bytes.NewReader(one(t, name, export.CSV))).ReadAll()
		apptest.Must(t, err)
		if cell := rows[1][1]; strings.TrimPrefix(cell, "'") != name || strings.ContainsAny(cell[:1], "=+-@") {
			t.Errorf("CSV has %q as %q", name, cell)
		}

		var back decision.Decision
		if err := json.Unmarshal(one(t, name, export.JSON), &back); err != nil || back.Name != name {
			t.Errorf("JSON has %q as %q (%v)", name, back.Name, err)
		}
	}
}

func TestEveryRecordGetsItsOwnSafeFileName(t *testing.T) {
	file, err := export.All([]decision.Decision{named("Don't move to Köln"), named("dont move to koln!"), named("../../etc/passwd"), named("🎉")}, export.Markdown)
	apptest.Must(t, err)
	archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
	apptest.Must(t, err)
	var got []string
	for _, entry := range archive.File {
		got = append(got, strings.TrimPrefix(entry.Name, "decision_logs/2026-03-10-"))
	}
	if want := []string{"dont-move-to-koln.md", "dont-move-to-koln-2.md", "etc-passwd.md", "decision.md"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
