package dmn

import (
	"math/bits"
	"slices"

	"evenkeel/models/dmn/feel"
)

const (
	// maxIndexBytes bounds a table's bitsets. One for every segment would take
	// memory in proportion to the square of the rules.
	maxIndexBytes = 8 << 20
	// maxBuckets already leaves few candidates to confirm; more only spill out of the processor's cache.
	maxBuckets = 256

	// offAxis is the segment of a value of another kind than its column's.
	offAxis int32 = -1
)

// index finds the rules that an input matches without trying each in turn.
//
// Each column's axis is cut into buckets of neighbouring segments, and each
// bucket has a bitset of the rules that match somewhere in it. The rules in all
// of an input's bitsets are candidates. Where a bucket is one segment that is
// the answer; otherwise a candidate is confirmed against its own spans.
type index struct {
	columns []columnIndex
	words   int      // in a bitset
	all     []uint64 // every rule
	// order has the columns that rule out most first, and none that rule out nothing.
	order []int
	// coarse has the columns whose buckets hold several segments.
	coarse []int
}

type columnIndex struct {
	axis    *feel.Axis
	allowed []feel.Span
	shift   int      // turns a segment into its bucket
	bitsets []uint64 // bucket after bucket
	// Rule r matches spans[starts[r]:starts[r+1]]. Only a coarse column keeps them.
	spans  []feel.Span
	starts []int32
}

func newIndex(inputs []*Input, rules int) *index {
	x := &index{columns: make([]columnIndex, len(inputs)), words: (rules + 63) / 64}
	x.all = make([]uint64, x.words)
	for rule := range rules {
		x.all[rule/64] |= 1 << (rule % 64)
	}
	buckets := min(maxBuckets, maxIndexBytes/max(1, 8*x.words*len(inputs)))
	density := make([]float64, len(inputs))
	for i, input := range inputs {
		column := &x.columns[i]
		column.build(input, x.words, buckets)
		if density[i] = column.density(rules, x.words); density[i] < 1 {
			x.order = append(x.order, i)
		}
		if column.shift > 0 {
			x.coarse = append(x.coarse, i)
		}
	}
	slices.SortStableFunc(x.order, func(a, b int) int { return int(1e6 * (density[a] - density[b])) })
	return x
}

// Sets lists the distinct sets of a column's cells and of its allowed values.
func (in *Input) Sets() (sets []*feel.Set) {
	seen := make(map[*Condition]bool, len(in.Cells))
	for _, cell := range in.Cells {
		if cell.Set != nil && !seen[cell] {
			sets, seen[cell] = append(sets, cell.Set), true
		}
	}
	if in.allowed != nil {
		sets = append(sets, in.allowed)
	}
	return sets
}

func (c *columnIndex) build(input *Input, words, buckets int) {
	input.Axis = feel.NewAxis(input.Kind, input.Sets())
	c.axis = input.Axis
	if input.allowed != nil {
		c.allowed = c.axis.Spans(input.allowed)
	}
	for int(c.axis.Null()>>c.shift) >= buckets {
		c.shift++
	}
	// First mark where each rule's bit flips, with a spare bucket for the flips at the end.
	c.bitsets = make([]uint64, (int(c.axis.Null()>>c.shift)+2)*words)
	c.starts = make([]int32, 1, len(input.Cells)+1)
	for rule, cell := range input.Cells {
		spans := []feel.Span{{Start: 0, End: c.axis.Null() + 1}}
		if cell.Set != nil {
			spans = c.axis.Spans(cell.Set)
		}
		marked := 0
		for _, span := range spans {
			first, end := max(marked, int(span.Start>>c.shift)), int((span.End-1)>>c.shift)+1
			c.bitsets[first*words+rule/64] ^= 1 << (rule % 64)
			c.bitsets[end*words+rule/64] ^= 1 << (rule % 64)
			marked = end
		}
		if c.shift > 0 {
			c.spans = append(c.spans, spans...)
			c.starts = append(c.starts, int32(len(c.spans)))
		}
	}
	c.bitsets = c.bitsets[:len(c.bitsets)-words]
	for i := words; i < len(c.bitsets); i++ {
		c.bitsets[i] ^= c.bitsets[i-words]
	}
	c.starts, c.spans = slices.Clone(c.starts), slices.Clone(c.spans)
}

// density is the share of the rules in an average bucket.
func (c *columnIndex) density(rules, words int) float64 {
	if rules == 0 {
		return 1
	}
	set := 0
	for _, word := range c.bitsets {
		set += bits.OnesCount64(word)
	}
	return float64(set) / float64(rules*len(c.bitsets)/words)
}

// rows appends the bitsets of an input's segments to rows. There are at least two.
func (x *index) rows(segments []int32, rows [][]uint64) [][]uint64 {
	for _, i := range x.order {
		if column := &x.columns[i]; segments[i] != offAxis {
			rows = append(rows, column.bitsets[int(segments[i]>>column.shift)*x.words:][:x.words])
		}
	}
	for len(rows) < 2 {
		rows = append(rows, x.all)
	}
	return rows
}

// nextCandidate gives the first rule from the given one on that is in every row, or -1.
func nextCandidate(rows [][]uint64, from int32) int32 {
	first, second, others := rows[0], rows[1][:len(rows[0])], rows[2:]
	unseen := ^uint64(0) << (from % 64)
	for w := int(from / 64); w < len(first); w, unseen = w+1, ^uint64(0) {
		word := first[w] & second[w] & unseen
		if word == 0 {
			continue
		}
		for _, row := range others {
			word &= row[w]
		}
		if word != 0 {
			return int32(w*64 + bits.TrailingZeros64(word))
		}
	}
	return -1
}

func (x *index) confirms(rule int32, segments []int32) bool {
	for _, i := range x.coarse {
		column := &x.columns[i]
		if segments[i] != offAxis && !within(column.spans[column.starts[rule]:column.starts[rule+1]], segments[i]) {
			return false
		}
	}
	return true
}

func within(spans []feel.Span, segment int32) bool {
	for len(spans) > 1 {
		if middle := len(spans) / 2; segment < spans[middle].Start {
			spans = spans[:middle]
		} else {
			spans = spans[middle:]
		}
	}
	return len(spans) == 1 && spans[0].Start <= segment && segment < spans[0].End
}
