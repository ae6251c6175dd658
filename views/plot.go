package views

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"evenkeel/models/measure"
)

// The drawing's box, and the edges of the plotted area within it.
const (
	plotBox   = "0 0 340 150"
	plotLeft  = 30.0
	plotRight = 332.0
	// bandNames is the room on the right for them, clear of the line.
	bandNames  = 72.0
	plotTop    = 8.0
	plotBottom = 128.0
	// plotSpan keeps a long history from squeezing the recent weeks. Exports have it all.
	plotSpan = 26 * measure.Week
)

// plot is one or two series over time, on a scale from zero.
type plot struct {
	title string
	lines []plotLine
	most  int
	bands []measure.Band
	// marked are the moments of the points to ring.
	marked []time.Time
}

type plotLine struct {
	name   string
	series measure.Series
}

// The second line is dashed, so that the two differ by more than colour.
var lineClasses = []string{"first", "second"}

// span runs from the first point drawn to the last.
func (p plot) span() (from, until time.Time) {
	for _, line := range p.lines {
		if n := len(line.series); n > 0 && line.series[n-1].At.After(until) {
			until = line.series[n-1].At
		}
	}
	from = until
	for _, line := range p.lines {
		if shown := line.series.Between(until.Add(-plotSpan), until); len(shown) > 0 && shown[0].At.Before(from) {
			from = shown[0].At
		}
	}
	return from, until
}

func (p plot) right() float64 {
	if p.bands != nil {
		return plotRight - bandNames
	}
	return plotRight
}

func (p plot) y(value float64) float64 {
	return plotBottom - (plotBottom-plotTop)*value/float64(p.most)
}

type dot struct {
	x, y string
	at   time.Time
}

func (p plot) dots(line plotLine) (dots []dot) {
	const inset = 6
	from, until := p.span()
	for _, point := range line.series.Between(from.Add(-time.Second), until) {
		along := 0.5
		if until.After(from) {
			along = float64(point.At.Sub(from)) / float64(until.Sub(from))
		}
		dots = append(dots, dot{coordinate(plotLeft + inset + along*(p.right()-plotLeft-2*inset)), coordinate(p.y(float64(point.Value))), point.At})
	}
	return dots
}

func joined(dots []dot) string {
	var points []string
	for _, d := range dots {
		points = append(points, d.x+","+d.y)
	}
	return strings.Join(points, " ")
}

// ticks are the values that get a rule and a number.
func (p plot) ticks() []int {
	if p.bands == nil {
		return []int{0, p.most / 2, p.most}
	}
	var ticks []int
	for _, band := range p.bands {
		ticks = append(ticks, band.From)
	}
	return append(ticks, p.most)
}

// stripe is a band as it is drawn.
type stripe struct {
	name              string
	top, height, text string
	shaded            bool
}

func (p plot) stripes() (stripes []stripe) {
	ticks := p.ticks()
	for i, band := range p.bands {
		top, bottom := p.y(float64(ticks[i+1])), p.y(float64(band.From))
		stripes = append(stripes, stripe{strings.Replace(plainBand(band.Name), "moderately", "mod.", 1), coordinate(top), coordinate(bottom - top), coordinate((top + bottom) / 2), i%2 == 1})
	}
	return stripes
}

func coordinate(value float64) string { return fmt.Sprintf("%.1f", value) }

// recent gives the rows of a chart's table: newest first, and no more than a page can carry.
func recent[Row any](rows []Row) []Row {
	const rowsShown = 60
	newest := slices.Clone(rows[max(len(rows)-rowsShown, 0):])
	slices.Reverse(newest)
	return newest
}
