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
	exact []uint64
	// For each dimension, a bitset for each band: of the rules that start in or
	// before it, and of those that end in or after it.
	startBy, endFrom [][]uint64
}

func newNeighbours(s *space) *neighbours {
	n := &neighbours{space: s, words: (len(s.rules) + 63) / 64}
	n.exact = make([]uint64, n.words)
	for at := range s.dimensions {
		n.startBy, n.endFrom = append(n.startBy, make([]uint64, n.bands(at)*n.words)), append(n.endFrom, make([]uint64, n.bands(at)*n.words))
	}
	for i, r := range s.rules {
		if !r.exact || r.withNull.empty() {
			continue
		}
		word, bit := i/64, uint64(1)<<(i%64)
		n.exact[word] |= bit
		for at := range s.dimensions {
			first, last := n.reach(i, at)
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

// reach gives the first and last band of a rule's cell.
func (n *neighbours) reach(rule, at int) (first, last int) {
	cell, size := n.space.rules[rule].withNull[at], len(n.space.dimensions[at].segments)
	return int(cell.first()) * n.bands(at) / size, int(cell.end()-1) * n.bands(at) / size
}

// of yields, in order, the exact rules from the given one on that share an input with a rule, if only a null one.
func (n *neighbours) of(b *budget, rule, from int) iter.Seq[int] {
	return func(yield func(int) bool) {
		own, skipped := n.space.rules[rule].withNull, from/64
		candidates := slices.Clone(n.exact[skipped:])
		for at := range own {
			first, last := n.reach(rule, at)
			starts, ends := n.startBy[at][last*n.words+skipped:], n.endFrom[at][first*n.words+skipped:]
			for w := range candidates {
				candidates[w] &= starts[w] & ends[w]
			}
		}
		b.spend(len(candidates) * len(own) / 8)
		cost := own.weight() + pairSteps
		for w, word := range candidates {
			for ; word != 0; word &= word - 1 {
				other := (skipped+w)*64 + bits.TrailingZeros64(word)
				if !b.spend(cost) || other >= from && own.meets(n.space.rules[other].withNull) && !yield(other) {
					return
				}
			}
		}
	}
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
			for other := range n.of(b, a, a+1) {
				if rules[a].region.meets(rules[other].region) && !yield(a, other) {
					return
				}
			}
		}
	}
}
