package analysis

import (
	"slices"
	"strings"

	"evenkeel/models/dmn/feel"
)

// findGaps reports the inputs that no rule matches. A cell that is not analysed
// is taken to match, so every gap that is reported is real.
func (c *checker) findGaps() {
	if c.table.HasDefault() {
		return
	}
	var covers, gaps []region
	for _, r := range c.rules {
		if !r.region.empty() {
			covers = append(covers, r.region)
		}
	}
	c.proof.explore(c.known, covers, func(hole region) bool {
		for part := c.proof.uncovered(hole, gaps); part != nil; part = c.proof.uncovered(hole, gaps) {
			seed := c.corner(part)
			gap := c.grow(seed)
			if gaps = append(gaps, gap); !c.reportGap(gap, seed) {
				return false
			}
		}
		return !c.proof.spent()
	})
	if c.proof.spent() {
		c.gaveUp(Error, "gaps")
	}
}

// corner keeps the first run of each ordered dimension: values either side of a rule are two gaps.
func (c *checker) corner(hole region) region {
	corner := slices.Clone(hole)
	for at, d := range c.dimensions {
		if d.ordered && !slices.Equal(hole[at], c.known[at]) {
			corner[at] = d.runAt(hole[at], hole[at].first())
		}
	}
	return corner
}

// runAt gives the atoms of a set that follow on from one of them. Null follows on from nothing.
func (d *dimension) runAt(set atoms, atom int32) atoms {
	if atom == d.null() {
		return span(atom, atom+1)
	}
	run := set[slices.IndexFunc(set, func(s feel.Span) bool { return s.End > atom })]
	return span(run.Start, min(run.End, d.null()))
}

// grow widens a gap in each dimension until it touches a rule, which merges adjacent gaps.
func (c *checker) grow(gap region) region {
	// A dimension that the gap could span whole goes first, so that it is left out of the description.
	for _, wholeOnly := range []bool{true, false} {
		for at, d := range c.dimensions {
			if slices.Equal(gap[at], c.known[at]) {
				continue
			}
			var blocked []atoms
			for _, cover := range c.near.meeting(&c.proof, gap.with(at, c.known[at]), wholeOnly) {
				blocked = append(blocked, cover[at])
			}
			if len(blocked) > 0 && wholeOnly {
				continue
			}
			free := c.known[at].without(union(blocked...))
			if d.ordered && len(blocked) > 0 {
				free = d.runAt(free, gap[at].first())
			}
			gap = gap.with(at, free)
		}
	}
	return gap
}

func (c *checker) reportGap(gap, seed region) bool {
	f := Finding{Kind: Gap, Level: Error, Example: c.example(seed), Cells: slices.Repeat([]string{"-"}, len(c.table.Inputs))}
	var conditions []string
	for at, d := range c.dimensions {
		cell := d.describe(gap[at], c.known[at])
		if f.Cells[d.columns[0]] = cell; cell != "-" {
			conditions = append(conditions, d.input.Name+" is "+cell)
		}
	}
	if f.Message = "no rule matches any input"; len(conditions) > 0 {
		f.Message = "no rule matches when " + strings.Join(conditions, " and ")
	}
	return c.report(f)
}
