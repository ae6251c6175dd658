package analysis

import (
	"fmt"
	"slices"

	"evenkeel/models/dmn"
)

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
	overlaps, conflicts := false, false
	for a, b := range c.near.pairs(work) {
		same, certain := c.agree(a, b)
		overlaps, conflicts = true, conflicts || !same
		if policy == dmn.Unique || policy == dmn.Any && !same {
			c.reportOverlap(a, b, same, certain)
		}
		if conflicts && (!forbids || c.full(Overlap)) || c.full(NotAnalysed) {
			break
		}
	}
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
