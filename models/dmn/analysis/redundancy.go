package analysis

import (
	"encoding/binary"
	"fmt"
	"slices"

	"evenkeel/models/dmn"
)

// findRedundancy reports rules that a table could do without.
func (c *checker) findRedundancy() {
	redundant := make([]bool, len(c.rules))
	if policy := c.table.Policy; policy == dmn.First || policy == dmn.Priority {
		c.findUnreachable(redundant)
	}
	// Under sum and count, giving a value twice is the point.
	if policy := c.table.Policy; policy != dmn.CollectSum && policy != dmn.CollectCount {
		c.findSubsumed(redundant)
	}
	c.findMergeable(redundant)
	if c.advice.spent() {
		c.gaveUp(Warning, "all redundant rules")
	}
}

// beats reports whether rule a is certain to win over rule b where both match.
func (c *checker) beats(a, b int) bool {
	if c.table.Policy == dmn.First {
		return a < b
	}
	x, y := c.table.Rules[a], c.table.Rules[b]
	if x == nil || y == nil {
		return false
	}
	order := x.ComparePriority(y)
	return order < 0 || order == 0 && a < b
}

func (c *checker) findUnreachable(redundant []bool) {
	var known, withNull []region
	var stronger []int
	for i := 0; i < len(c.rules) && !c.full(Unreachable) && !c.advice.spent(); i++ {
		r := &c.rules[i]
		if r.region.empty() || c.winsAtCorner(i) {
			continue
		}
		known, withNull, stronger = known[:0], withNull[:0], stronger[:0]
		rivals := len(c.rules)
		if c.table.Policy == dmn.First {
			rivals = i
		}
		for j := range c.near.of(&c.advice, i, 0, rivals) {
			if other := &c.rules[j]; c.beats(j, i) {
				withNull = append(withNull, other.withNull)
				if other.region.meets(r.region) {
					known, stronger = append(known, other.region), append(stronger, j)
				}
			}
		}
		if c.advice.uncovered(r.region, known) != nil || c.advice.spent() {
			continue
		}
		if alone := slices.IndexFunc(known, r.region.within); alone >= 0 {
			stronger = stronger[alone : alone+1]
		}
		message := fmt.Sprintf("rule %d can never win over %s", i+1, dmn.RuleList(numbers(stronger...)))
		if c.advice.uncovered(r.withNull, withNull) != nil || c.advice.spent() {
			message += ", unless an input is null"
		}
		redundant[i] = true
		c.report(Finding{Kind: Unreachable, Level: Warning, Rules: numbers(i), Message: message})
	}
}

// cornersTried are patterns of bits that take each dimension's first or last atom.
var cornersTried = []uint64{0, ^uint64(0), 0x5555555555555555, 0xaaaaaaaaaaaaaaaa}

// winsAtCorner spares most rules the search, since other rules are least likely to reach a corner.
func (c *checker) winsAtCorner(rule int) bool {
	own := c.rules[rule].region
	corner := make(region, len(own))
	return slices.ContainsFunc(cornersTried, func(pattern uint64) bool {
		for at, set := range own {
			if corner[at] = span(set.first(), set.first()+1); pattern>>at&1 == 1 {
				corner[at] = span(set.end()-1, set.end())
			}
		}
		for other := range c.near.candidates(&c.advice, corner, c.near.exact, 0, len(c.rules)) {
			if c.advice.spend(len(own)); c.beats(other, rule) && c.rules[other].region.meets(corner) {
				return false
			}
		}
		return true
	})
}

func (c *checker) findSubsumed(redundant []bool) {
	reported := make([]bool, len(c.rules))
	for a, b := range c.near.pairs(&c.advice) {
		if !c.advice.spend(len(c.dimensions)) || c.full(Subsumed) {
			return
		}
		inner, outer := b, a
		if !c.rules[inner].withNull.within(c.rules[outer].withNull) {
			if inner, outer = a, b; !c.rules[inner].withNull.within(c.rules[outer].withNull) {
				continue
			}
		}
		if same, _ := c.agree(a, b); same && !reported[inner] && (outer < inner || !c.interrupted(inner, outer, inner)) {
			reported[inner], redundant[inner] = true, true
			message := fmt.Sprintf("rule %d matches all that rule %d does, with the same outputs", outer+1, inner+1)
			c.report(Finding{Kind: Subsumed, Level: Warning, Rules: numbers(inner, outer), Message: message})
		}
	}
}

// interrupted reports whether a rule between two others could give another
// result if moved, one of those two, took the other's place.
func (c *checker) interrupted(from, to, moved int) bool {
	if c.table.Policy == dmn.Unique || c.table.Policy == dmn.Any {
		return false
	}
	for between := from + 1; between < to; between++ {
		if !c.advice.spend(len(c.dimensions) + 1) {
			return true
		}
		if c.rules[between].withNull.meets(c.rules[moved].withNull) {
			if same, _ := c.agree(between, moved); !same {
				return true
			}
		}
	}
	return false
}

// findMergeable looks for rules with the same outputs that differ in one column only.
func (c *checker) findMergeable(redundant []bool) {
	// Equal cells get equal numbers of a fixed width, so that a rule is a short key.
	const width = 4
	rows, known := make([][]byte, len(c.rules)), map[string]uint32{}
	add := func(rule int, cell string) {
		if known[cell] == 0 {
			known[cell] = uint32(len(known) + 1)
		}
		rows[rule] = binary.BigEndian.AppendUint32(rows[rule], known[cell])
	}
	for i, r := range c.rules {
		for _, set := range r.withNull {
			add(i, set.key())
		}
		for _, output := range c.table.Outputs {
			add(i, output.Cells[i].FEEL)
		}
	}
	for at := range c.dimensions {
		groups := map[string][]int{}
		for i, row := range rows {
			if redundant[i] || !c.rules[i].usable() || c.full(Mergeable) {
				continue
			}
			key := string(row[:at*width]) + string(row[(at+1)*width:])
			if partner := slices.IndexFunc(groups[key], func(j int) bool { return c.mergeable(j, i, at) }); partner >= 0 {
				rules := numbers(groups[key][partner], i)
				message := fmt.Sprintf("%s differ only in %s, and could be one rule", dmn.RuleList(rules), c.dimensions[at].input.Name)
				c.report(Finding{Kind: Mergeable, Level: Warning, Rules: rules, Message: message})
			}
			groups[key] = append(groups[key], i)
		}
	}
}

// mergeable reports whether the two rules' cells would make one list or one range.
func (c *checker) mergeable(earlier, later, at int) bool {
	a, b := c.rules[earlier].withNull[at], c.rules[later].withNull[at]
	switch {
	case !c.advice.spend(len(a) + len(b)):
		return false
	case c.dimensions[at].ordered && (a.end() < b.first() || b.end() < a.first()):
		return false
	case !c.table.Policy.SingleHit() && a.meets(b):
		return false // an input in both gives the output twice
	}
	return !c.interrupted(earlier, later, later)
}
