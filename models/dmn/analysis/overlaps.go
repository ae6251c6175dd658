package analysis

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"evenkeel/models/dmn"
)

// pairs yields the usable rules that share an input, the earlier one first.
// It sweeps along the dimension in which rules are narrowest, so most pairs are never compared.
func (s *space) pairs(b *budget) iter.Seq2[int, int] {
	type extent struct {
		rule       int
		start, end int32
	}
	var sweep []extent
	narrowest := math.Inf(1)
	for at := range max(1, len(s.dimensions)) {
		var extents []extent
		width := 0.0
		for i := range s.rules {
			if r := &s.rules[i]; r.usable() && len(r.region) == 0 {
				extents = append(extents, extent{i, 0, 1})
			} else if r.usable() {
				extents = append(extents, extent{i, r.region[at].first(), r.region[at].end()})
				width += float64(r.region[at].end()-r.region[at].first()) / float64(s.known[at].end())
			}
		}
		if width < narrowest {
			sweep, narrowest = extents, width
		}
	}
	slices.SortStableFunc(sweep, func(a, b extent) int { return int(a.start - b.start) })
	return func(yield func(int, int) bool) {
		for n, a := range sweep {
			region := s.rules[a.rule].region
			cost := 1 + region.weight()/4 // most comparisons end early
			for _, other := range sweep[n+1:] {
				if other.start >= a.end {
					break
				}
				if !b.spend(cost) || region.meets(s.rules[other.rule].region) && !yield(min(a.rule, other.rule), max(a.rule, other.rule)) {
					return
				}
			}
		}
	}
}

// agree reports whether two rules give the same outputs, and whether that is certain.
func (c *checker) agree(a, b int) (same, certain bool) {
	if x, y := c.table.Rules[a], c.table.Rules[b]; x != nil && y != nil {
		return x.SameOutputs(y), true
	}
	same = !slices.ContainsFunc(c.table.Outputs, func(o *dmn.Output) bool { return o.Cells[a].FEEL != o.Cells[b].FEEL })
	return same, same
}

// findOverlaps reports the overlaps that break a single-hit policy, and gives a policy that fits.
func (c *checker) findOverlaps() dmn.HitPolicy {
	policy, work := c.table.Policy, &c.proof
	forbids := policy == dmn.Unique || policy == dmn.Any
	if !forbids {
		work = &c.advice
	}
	overlaps, conflicts, first := false, false, len(c.findings)
	for a, b := range c.pairs(work) {
		same, certain := c.agree(a, b)
		overlaps, conflicts = true, conflicts || !same
		if policy == dmn.Unique || policy == dmn.Any && !same {
			c.reportOverlap(a, b, same, certain)
		}
		if conflicts && (!forbids || c.full(Overlap)) || c.full(NotAnalysed) {
			break
		}
	}
	slices.SortStableFunc(c.findings[first:], func(a, b Finding) int { return slices.Compare(a.Rules, b.Rules) })
	if work.spent() && forbids {
		c.gaveUp(Error, "overlaps")
	}
	if !overlaps && (work.spent() || slices.ContainsFunc(c.rules, func(r rule) bool { return !r.exact })) {
		return policy
	}
	return c.suggest(overlaps, conflicts)
}

func (c *checker) reportOverlap(a, b int, same, certain bool) {
	f := Finding{Kind: Overlap, Level: Error, Rules: numbers(a, b), Example: c.example(c.rules[a].region.intersect(c.rules[b].region))}
	switch f.Message = dmn.RuleList(f.Rules) + " match the same input"; {
	case c.table.Policy == dmn.Any && !certain:
		f.Kind, f.Level = NotAnalysed, Warning
		f.Message += ", and whether their computed outputs agree is not analysed"
	case !same && certain:
		f.Message += " with different outputs"
	}
	c.report(f)
}

func (c *checker) suggest(overlaps, conflicts bool) dmn.HitPolicy {
	policy, fits, reason := c.table.Policy, dmn.First, "overlapping rules differ, and the order of the rules would settle it"
	ranked := slices.ContainsFunc(c.table.Outputs, func(o *dmn.Output) bool { return o.AllowedSet() != nil })
	switch {
	case !overlaps:
		fits, reason = dmn.Unique, "no two rules overlap"
	case !conflicts:
		fits, reason = dmn.Any, "overlapping rules always agree"
	case policy == dmn.Priority && ranked:
		fits = dmn.Priority
	case policy == dmn.Priority:
		reason = "no output lists its values, so only the order of the rules counts"
	}
	if fits != policy && len(c.rules) > 1 {
		c.report(Finding{Kind: PolicyAdvice, Level: Warning, Message: fmt.Sprintf("the hit policy %s (%s) fits: %s", fits, fits.Name(), reason)})
	}
	return fits
}
