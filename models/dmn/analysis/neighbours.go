package analysis

import (
	"iter"
	"math/bits"
	"slices"
)

// bands is how finely neighbours divides a dimension. More would save few comparisons.
const bands = 128

// neighbours finds the rules that may meet a rule, 64 at a time, from how far
// each reaches in each dimension. So most pairs of rules are never compared.
type neighbours struct {
	space *space
	words int // in a bitset
	// all has the rules that match anything, and exact those of them that are exact.
	all, exact []uint64
	// For each dimension, a bitset for each band: of the rules that start in or
	// before it, and of those that end in or after it.
	startBy, endFrom [][]uint64
}

func newNeighbours(s *space) *neighbours {
	n := &neighbours{space: s, words: (len(s.rules) + 63) / 64}
	n.all, n.exact = make([]uint64, n.words), make([]uint64, n.words)
	for at := range s.dimensions {
		n.startBy, n.endFrom = append(n.startBy, make([]uint64, n.bands(at)*n.words)), append(n.endFrom, make([]uint64, n.bands(at)*n.words))
	}
	for i, r := range s.rules {
		if r.withNull.empty() {
			continue
		}
		word, bit := i/64, uint64(1)<<(i%64)
		if n.all[word] |= bit; r.exact {
			n.exact[word] |= bit
		}
		for at := range s.dimensions {
			first, last := n.reach(r.withNull, at)
			n.startBy[at][first*n.words+word] |= bit
			n.endFrom[at][last*n.words+word] |= bit
		}
	}
	for at := range s.dimensions {
		starts, ends := n.startBy[at], n.endFrom[at]
		for i := n.words; i < len(starts); i++ {
			starts[i] |= starts[i-n.words]
			ends[len(ends)-1-i] |= ends[len(ends)-1-i+n.words]
		}
	}
	return n
}

func (n *neighbours) bands(at int) int { return min(bands, len(n.space.dimensions[at].segments)) }

// reach gives a region's first and last band in a dimension.
func (n *neighbours) reach(r region, at int) (first, last int) {
	size := len(n.space.dimensions[at].segments)
	return int(r[at].first()) * n.bands(at) / size, int(r[at].end()-1) * n.bands(at) / size
}

// candidates yields, in order, those among some rules, from one up to another, whose bands meet a box's.
func (n *neighbours) candidates(b *budget, box region, among []uint64, from, to int) iter.Seq[int] {
	return func(yield func(int) bool) {
		skipped := from / 64
		found := slices.Clone(among[skipped : (to+63)/64])
		for at := range box {
			first, last := n.reach(box, at)
			starts, ends := n.startBy[at][last*n.words+skipped:], n.endFrom[at][first*n.words+skipped:]
			for w := range found {
				found[w] &= starts[w] & ends[w]
			}
		}
		b.spend(len(found) * len(box) / 8)
		for w, word := range found {
			for ; word != 0; word &= word - 1 {
				if rule := (skipped+w)*64 + bits.TrailingZeros64(word); rule >= from && rule < to && !yield(rule) {
					return
				}
			}
		}
	}
}

// of yields, in order, the exact rules from one up to another that share an input with a rule, if only a null one.
func (n *neighbours) of(b *budget, rule, from, to int) iter.Seq[int] {
	return func(yield func(int) bool) {
		own := n.space.rules[rule].withNull
		cost := own.weight() + pairSteps
		for other := range n.candidates(b, own, n.exact, from, to) {
			if !b.spend(cost) || own.meets(n.space.rules[other].withNull) && !yield(other) {
				return
			}
		}
	}
}

// meeting gives the regions of all the rules that meet a box, or only the first.
func (n *neighbours) meeting(b *budget, box region, onlyFirst bool) (found []region) {
	for rule := range n.candidates(b, box, n.all, 0, len(n.space.rules)) {
		b.spend(len(box))
		if r := n.space.rules[rule].region; r.meets(box) {
			if found = append(found, r); onlyFirst {
				break
			}
		}
	}
	return found
}

// pairSteps is the cost of what is done with two rules that meet.
const pairSteps = 4

// pairs yields, in order, the usable rules that share a known input.
func (n *neighbours) pairs(b *budget) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		rules := n.space.rules
		for a := 0; a < len(rules) && !b.spent(); a++ {
			if !rules[a].usable() {
				continue
			}
			for other := range n.of(b, a, a+1, len(rules)) {
				if rules[a].region.meets(rules[other].region) && !yield(a, other) {
					return
				}
			}
		}
	}
}
