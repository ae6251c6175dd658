package analysis

import (
	"encoding/binary"
	"slices"

	"evenkeel/models/dmn/feel"
)

// atoms is a set of one dimension's atoms, as spans in order that do not touch. It is never changed.
type atoms []feel.Span

func span(start, end int32) atoms {
	if start >= end {
		return nil
	}
	return atoms{{Start: start, End: end}}
}

// extend is for building: it adds a span that starts no earlier than the last.
func (a atoms) extend(s feel.Span) atoms {
	switch last := len(a) - 1; {
	case s.Start >= s.End:
	case last >= 0 && s.Start <= a[last].End:
		a[last].End = max(a[last].End, s.End)
	default:
		return append(a, s)
	}
	return a
}

func (a atoms) first() int32 { return a[0].Start }
func (a atoms) end() int32   { return a[len(a)-1].End }

func (a atoms) size() (size int32) {
	for _, s := range a {
		size += s.End - s.Start
	}
	return size
}

// key is the same for equal sets.
func (a atoms) key() string {
	var key []byte
	for _, s := range a {
		key = binary.AppendVarint(binary.AppendVarint(key, int64(s.Start)), int64(s.End))
	}
	return string(key)
}

// shared counts the atoms in both sets.
func (a atoms) shared(b atoms) (size int32) {
	for len(a) > 0 && len(b) > 0 {
		size += max(0, min(a[0].End, b[0].End)-max(a[0].Start, b[0].Start))
		if a[0].End < b[0].End {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return size
}

func (a atoms) meets(b atoms) bool {
	if len(a) == 1 && len(b) == 1 {
		return max(a[0].Start, b[0].Start) < min(a[0].End, b[0].End)
	}
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].End <= b[0].Start:
			a = a[1:]
		case b[0].End <= a[0].Start:
			b = b[1:]
		default:
			return true
		}
	}
	return false
}

func (a atoms) intersect(b atoms) (both atoms) {
	for len(a) > 0 && len(b) > 0 {
		both = both.extend(feel.Span{Start: max(a[0].Start, b[0].Start), End: min(a[0].End, b[0].End)})
		if a[0].End < b[0].End {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return both
}

func (a atoms) without(b atoms) atoms {
	if len(a) == 0 {
		return nil
	}
	var outside atoms
	start := int32(0)
	for _, s := range b {
		outside, start = outside.extend(feel.Span{Start: start, End: s.Start}), s.End
	}
	return a.intersect(outside.extend(feel.Span{Start: start, End: a.end()}))
}

func union(sets ...atoms) (all atoms) {
	spans := slices.Concat(sets...)
	slices.SortFunc(spans, func(a, b feel.Span) int { return int(a.Start - b.Start) })
	for _, s := range spans {
		all = all.extend(s)
	}
	return all
}

// region is the inputs whose atom in each dimension is in that dimension's set.
type region []atoms

func (r region) empty() bool {
	return slices.ContainsFunc(r, func(a atoms) bool { return len(a) == 0 })
}

func (r region) meets(other region) bool {
	for d := range r {
		if !r[d].meets(other[d]) {
			return false
		}
	}
	return true
}

func (r region) within(other region) bool {
	for d := range r {
		if r[d].shared(other[d]) < r[d].size() {
			return false
		}
	}
	return true
}

func (r region) intersect(other region) region {
	both := make(region, len(r))
	for d := range r {
		both[d] = r[d].intersect(other[d])
	}
	return both
}

// packed puts the region's spans side by side in memory, where comparing it is much quicker.
func (r region) packed() region {
	spans := make(atoms, 0, r.weight())
	for d, set := range r {
		spans = append(spans, set...)
		r[d] = slices.Clip(spans[len(spans)-len(set):])
	}
	return r
}

// with gives a copy that differs in one dimension.
func (r region) with(dimension int, set atoms) region {
	changed := slices.Clone(r)
	changed[dimension] = set
	return changed
}

// weight is the cost of comparing the region with another, in spans.
func (r region) weight() (spans int) {
	for _, set := range r {
		spans += len(set)
	}
	return spans + 1
}
