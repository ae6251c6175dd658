package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/internal/dmntest"
)

const (
	benchRules, benchColumns = 1500, 7
	benchTop                 = 1_000_000
)

// box is a rule's range in each column, without its upper end.
type box [benchColumns][2]int

// partition cuts the space at random until it has enough parts: a table with no gap or overlap.
func partition(random *rand.Rand, parts int) []box {
	var whole box
	for i := range whole {
		whole[i][1] = benchTop
	}
	boxes := []box{whole}
	for len(boxes) < parts {
		i, column := random.IntN(len(boxes)), random.IntN(benchColumns)
		if low, high := boxes[i][column][0], boxes[i][column][1]; high-low > 1 {
			other := boxes[i]
			other[column][0] = low + 1 + random.IntN(high-low-1)
			boxes[i][column][1] = other[column][0]
			boxes = append(boxes, other)
		}
	}
	random.Shuffle(parts, func(i, j int) { boxes[i], boxes[j] = boxes[j], boxes[i] })
	return boxes
}

// disturb widens one rule in twenty and narrows another, which makes overlaps and gaps.
func disturb(random *rand.Rand, boxes []box) []box {
	boxes = slices.Clone(boxes)
	for i := 0; i+1 < len(boxes); i += 20 {
		boxes[i][random.IntN(benchColumns)][1] += benchTop / 50
		narrowed := &boxes[i+1][random.IntN(benchColumns)]
		narrowed[1] -= (narrowed[1] - narrowed[0]) / 3
	}
	return boxes
}

// scatter gives rules that ignore each other. Each tests the given share of the columns.
func scatter(random *rand.Rand, tested float64) []box {
	boxes := make([]box, benchRules)
	for i := range boxes {
		for column := range benchColumns {
			a, b := random.IntN(benchTop), random.IntN(benchTop)
			if boxes[i][column] = [2]int{min(a, b), max(a, b) + 1}; random.Float64() > tested {
				boxes[i][column] = [2]int{0, benchTop}
			}
		}
	}
	return boxes
}

func boxTable(policy dmn.HitPolicy, boxes []box) *dmn.Table {
	header := ""
	for column := range benchColumns {
		header += fmt.Sprintf("x%d: number: [0..%d) | ", column, benchTop)
	}
	lines := []string{header + "out"}
	for i, b := range boxes {
		line := ""
		for _, bounds := range b {
			line += fmt.Sprintf("[%d..%d) | ", bounds[0], bounds[1])
		}
		lines = append(lines, fmt.Sprint(line, i%10))
	}
	return dmntest.Table(policy, lines...)
}

// BenchmarkCheck times compiling and every check on 1,500 rules by 7 columns.
func BenchmarkCheck(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	complete := partition(random, benchRules)
	for _, c := range []struct {
		name  string
		table *dmn.Table
	}{
		{"complete/Unique", boxTable(dmn.Unique, complete)},
		{"disturbed/Unique", boxTable(dmn.Unique, disturb(random, complete))},
		{"disturbed/First", boxTable(dmn.First, disturb(random, complete))},
		{"scattered/Unique", boxTable(dmn.Unique, scatter(random, 1))},
		{"scattered/First", boxTable(dmn.First, scatter(random, 1))},
		{"layered/First", boxTable(dmn.First, scatter(random, 0.6))},
	} {
		b.Run(c.name, func(b *testing.B) {
			var report *analysis.Report
			for b.Loop() {
				report = analysis.Check(dmntest.Compile(b, c.table), analysis.Options{})
			}
			b.ReportMetric(float64(len(ofKind(report, analysis.Gap))), "gaps")
			b.ReportMetric(float64(len(ofKind(report, analysis.Overlap))), "overlaps")
			b.ReportMetric(float64(len(slices.DeleteFunc(ofKind(report, analysis.NotAnalysed), func(f analysis.Finding) bool { return !gaveUp(f) }))), "gave-up")
		})
	}
}
