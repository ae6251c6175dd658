package analysis

import "math"

// Whether boxes cover a space is NP-hard, so the work is bounded. A step is one
// comparison of two spans, some 10 ns.
const (
	// proofSteps are for gaps and overlaps in a whole model, and adviceSteps for the rest.
	proofSteps  = 150_000_000
	adviceSteps = 80_000_000
	// stepsPerRule are added for each table, so that one that is too intricate does not starve the others.
	stepsPerRule = 1000
)

type budget struct{ left int }

func (b *budget) spend(steps int) bool {
	b.left -= steps
	return b.left > 0
}

func (b *budget) spent() bool { return b.left <= 0 }

type budgets struct{ proof, advice budget }

func (b *budgets) grant(rules int) {
	b.proof.left = max(b.proof.left, 0) + (rules+1)*stepsPerRule
	b.advice.left = max(b.advice.left, 0) + (rules+1)*stepsPerRule
}

// meeting gives those of the regions that meet box.
func (b *budget) meeting(box region, regions []region) (found []region) {
	b.spend(len(regions) * box.weight() / 2)
	for _, r := range regions {
		if r.meets(box) {
			found = append(found, r)
		}
	}
	return found
}

// uncovered gives some part of box that none of the covers meets, or nil if there is none.
func (b *budget) uncovered(box region, covers []region) (hole region) {
	b.explore(box, b.meeting(box, covers), func(found region) bool {
		hole = found
		return false
	})
	return hole
}

// explore visits disjoint boxes that make up what covers, which all meet box,
// leave of it. It gives false if visit or the budget ended it early.
//
// It splits box along an edge of the cover that fills most of it, until a part
// is inside one cover or meets none.
func (b *budget) explore(box region, covers []region, visit func(region) bool) bool {
	if len(covers) == 0 {
		return visit(box)
	}
	if !b.spend(splitSteps + 2*len(covers)*(box.weight()+covers[0].weight())) {
		return false
	}
	largest := largestIn(box, covers)
	if box.within(largest) {
		return true
	}
	cut := bestCut(box, covers, largest)
	for side, part := range cut.sides {
		inside := make([]region, 0, cut.counts[side])
		for _, cover := range covers {
			if cover[cut.dimension].meets(part) {
				inside = append(inside, cover)
			}
		}
		if !b.explore(box.with(cut.dimension, part), inside, visit) {
			return false
		}
	}
	return true
}

// splitSteps is the cost of the memory that one split takes.
const splitSteps = 200

func largestIn(box region, covers []region) (largest region) {
	most := -1.0
	// Of equals, the middle one halves a table that is written in order.
	for i := range covers {
		cover, volume := covers[(i+len(covers)/2)%len(covers)], 1.0
		for d := range box {
			volume *= float64(cover[d].shared(box[d]))
		}
		if volume > most {
			largest, most = cover, volume
		}
	}
	return largest
}

// cut splits a box in one dimension. The side that fewer covers meet comes first, since a hole is likelier there.
type cut struct {
	dimension int
	sides     [2]atoms
	counts    [2]int
}

// bestCut picks the edge of a cover that shares the others out most evenly, with the fewest on both sides.
func bestCut(box region, covers []region, edgesOf region) (best cut) {
	bestCost := math.MaxInt
	try := func(d int, side atoms) {
		c := cut{dimension: d, sides: [2]atoms{side, box[d].without(side)}}
		if len(c.sides[0]) == 0 || len(c.sides[1]) == 0 {
			return
		}
		for _, cover := range covers {
			for i := range c.sides {
				if cover[d].meets(c.sides[i]) {
					c.counts[i]++
				}
			}
		}
		if cost := c.counts[0]*c.counts[0] + c.counts[1]*c.counts[1]; cost < bestCost {
			best, bestCost = c, cost
		}
	}
	for d := range box {
		switch inside := box[d].intersect(edgesOf[d]); {
		case inside.size() == box[d].size():
		case len(inside) > 1:
			try(d, inside)
		default:
			try(d, box[d].intersect(span(0, inside.first())))
			try(d, box[d].intersect(span(0, inside.end())))
		}
	}
	if best.counts[0] > best.counts[1] {
		best.sides, best.counts = [2]atoms{best.sides[1], best.sides[0]}, [2]int{best.counts[1], best.counts[0]}
	}
	return best
}
