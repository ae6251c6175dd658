package web_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"evenkeel/models/account"
	"evenkeel/views"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

const benchRules, benchInputs, benchTop = 2000, 6, 1_000_000

// ranges is a rule's cells, each without its upper end.
type ranges [benchInputs][2]int

// tiled cuts the inputs at random into rules with no gap or overlap.
func tiled(random *rand.Rand) []ranges {
	rules := []ranges{ranges(slices.Repeat([][2]int{{0, benchTop}}, benchInputs))}
	for len(rules) < benchRules {
		i, column := random.IntN(len(rules)), random.IntN(benchInputs)
		if low, high := rules[i][column][0], rules[i][column][1]; high-low > 1 {
			other := rules[i]
			other[column][0] = low + 1 + random.IntN(high-low-1)
			rules[i][column][1] = other[column][0]
			rules = append(rules, other)
		}
	}
	return rules
}

// scattered rules ignore each other, so that no two cells are alike and there are gaps and overlaps everywhere.
func scattered(random *rand.Rand) []ranges {
	rules := make([]ranges, benchRules)
	for i := range rules {
		for column := range benchInputs {
			a, b := random.IntN(benchTop), random.IntN(benchTop)
			rules[i][column] = [2]int{min(a, b), max(a, b) + 1}
		}
	}
	return rules
}

func rangeTable(policy string, rules []ranges) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Hit policy: %s\n", policy)
	for _, name := range "ABCDEF" {
		fmt.Fprintf(&text, "Values of %c: [0..%d)\n", name, benchTop)
	}
	text.WriteString("A,B,C,D,E,F,→ Out\n")
	for i, rule := range rules {
		for _, cell := range rule {
			fmt.Fprintf(&text, "[%d..%d),", cell[0], cell[1])
		}
		fmt.Fprintln(&text, i%10)
	}
	return text.String()
}

// tariffTable has a rule for every combination of words, bands and a boolean.
func tariffTable() string {
	var text strings.Builder
	text.WriteString("Region,Tier,Age,Amount,Channel,Member,→ Rate\n")
	for i := range benchRules {
		fmt.Fprintf(&text, "region %d,tier %d,[%d..%d),[%d..%d),channel %d,%t,%d\n", i%5, i/5%4, i/20%5*20, i/20%5*20+20, i/100%5*100, i/100%5*100+100, i/500%2, i < 1000, i%7)
	}
	return text.String()
}

// BenchmarkCellEdit times the request that the editor's script sends for one cell,
// with its fresh findings, from the client. It fails past 20 KB, uncompressed.
func BenchmarkCellEdit(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct{ name, table string }{
		{"tariff", tariffTable()},
		{"tiled/Unique", rangeTable("U", tiled(random))},
		{"tiled/First", rangeTable("F", tiled(random))},
		{"scattered/Unique", rangeTable("U", scattered(random))},
		{"scattered/First", rangeTable("F", scattered(random))},
	} {
		b.Run(c.name, func(b *testing.B) {
			site := webtest.New(b)
			author := site.LogIn(site.Member(account.Author))
			editor := sendFile(b, author, paths.ImportModel, "file", "large.csv", c.table).Is(http.StatusOK, "of 2000")
			author.Header.Set("HX-Request", "true")
			revision, largest := editor.Value("revision"), 0
			var times []time.Duration
			for i := 0; b.Loop(); i++ {
				start := time.Now()
				answer := author.PostAsIs(editor.Path, views.CSRFField, editor.Value(views.CSRFField), "revision", revision, "first", "1", "cell.7.3", fmt.Sprintf("[%d..%d)", i+1, i+9))
				times, revision, largest = append(times, time.Since(start)), answer.Value("revision"), max(largest, len(answer.Body))
				if answer.Is(http.StatusOK, "Saved: change rule 7", "Add a rule for this"); largest > 20_000 {
					b.Fatalf("the answer has %d bytes", largest)
				}
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2].Milliseconds()), "median-ms")
			b.ReportMetric(float64(largest), "bytes")
		})
	}
}
