package feel

import (
	"slices"
)

// Axis divides all values of one kind into segments that a group of Sets cannot
// tell apart. With n landmarks, segment 2i+1 is landmark i, the even segments
// are what lies around them, and the last one, 2n+1, is null.
type Axis struct {
	kind      Kind
	landmarks []Value
	// Each of these finds a landmark faster than Compare could.
	floats  []float64
	strings map[String]int32
}

// Span is the segments from Start up to, but not including, End.
type Span struct{ Start, End int32 }

// NewAxis takes sets that are of the given kind or of none.
func NewAxis(kind Kind, sets []*Set) *Axis {
	type landmark struct {
		value Value
		float float64
	}
	var named []landmark
	for _, set := range sets {
		for _, v := range set.Named {
			mark := landmark{value: v}
			if n, ok := v.(Number); ok {
				mark.float = n.Float()
			}
			named = append(named, mark)
		}
	}
	slices.SortFunc(named, func(a, b landmark) int {
		if a.float < b.float {
			return -1
		} else if a.float > b.float {
			return 1
		}
		return order(a.value, b.value)
	})
	a := &Axis{kind: kind, strings: map[String]int32{}}
	for _, mark := range slices.CompactFunc(named, func(a, b landmark) bool { return a.float == b.float && Equal(a.value, b.value) }) {
		switch v := mark.value.(type) {
		case Number:
			a.floats = append(a.floats, mark.float)
		case String:
			a.strings[v] = int32(len(a.landmarks))
		}
		a.landmarks = append(a.landmarks, mark.value)
	}
	a.landmarks, a.floats = slices.Clone(a.landmarks), slices.Clone(a.floats) // without the room that append left
	return a
}

func order(a, b Value) int {
	result, _ := Compare(a, b)
	return result
}

// Null is the last segment.
func (a *Axis) Null() int32 { return int32(2*len(a.landmarks) + 1) }

// Locate finds a value's segment. It reports false for a value of another kind.
func (a *Axis) Locate(v Value) (int32, bool) {
	switch {
	case v == nil:
		return a.Null(), true
	case len(a.landmarks) == 0:
		return 0, true
	case v.Kind() != a.kind:
		return 0, false
	}
	from, to := 0, len(a.landmarks)
	switch v := v.(type) {
	case String:
		if i, ok := a.strings[v]; ok {
			return 2*i + 1, true
		}
	case Number:
		// Only landmarks that round to the same float need the exact comparison.
		f := v.Float()
		from = firstNotBelow(a.floats, f)
		for to = from; to < len(a.floats) && a.floats[to] == f; {
			to++
		}
	}
	i, found := slices.BinarySearchFunc(a.landmarks[from:to], v, order)
	return int32(2*(from+i) + Boolean(found).rank()), true
}

// firstNotBelow is a binary search written so that the compiler needs no
// branch that depends on the data: inputs are too random to predict.
func firstNotBelow(sorted []float64, f float64) int {
	base := 0
	for size := len(sorted); size > 1; size -= size / 2 {
		base += size / 2 * Boolean(sorted[base+size/2-1] < f).rank()
	}
	return base + Boolean(sorted[base] < f).rank()
}

// Spans gives the segments of one of the axis's sets, in order.
func (a *Axis) Spans(set *Set) []Span {
	var edges []int32
	if set.StartsIn {
		edges = append(edges, 0)
	}
	for _, cut := range set.Cuts {
		segment, _ := a.Locate(cut.Value)
		edges = append(edges, segment+int32(Boolean(cut.After).rank()))
	}
	switch open := len(edges)%2 == 1; {
	case open && set.Null:
		edges = append(edges, a.Null()+1)
	case open:
		edges = append(edges, a.Null())
	case set.Null:
		edges = append(edges, a.Null(), a.Null()+1)
	}
	spans := make([]Span, len(edges)/2)
	for i := range spans {
		spans[i] = Span{edges[2*i], edges[2*i+1]}
	}
	return spans
}

// Sample gives a value in a segment. It reports false for a segment that has
// none, such as the whole numbers between 1 and 2.
func (a *Axis) Sample(segment int32, whole bool) (Value, bool) {
	if segment == a.Null() {
		return nil, true
	}
	if standIn, unordered := standIns[a.kind]; unordered {
		return standIn, true
	}
	low, high := a.ends(Span{segment, segment + 1})
	if segment%2 == 0 {
		return between(a.kind, whole, low, high)
	}
	n, isNumber := low.(Number)
	return low, !whole || !isNumber || n.whole()
}

// Unlisted gives a string that is not a landmark.
func (a *Axis) Unlisted() String {
	for word := otherString; ; word += "?" {
		if _, listed := a.strings[word]; !listed {
			return word
		}
	}
}

// Describe writes a span that stops short of null as a unary test: "5", "< 5" or "(5..8]".
func (a *Axis) Describe(span Span) string {
	low, high := a.ends(span)
	switch {
	case low == nil && high == nil:
		return "-"
	case Equal(low, high):
		return low.String()
	}
	return (&Range{low, high, span.Start%2 == 0, span.End%2 == 1}).String()
}

// ends gives the landmarks at or around a span, and null where it is unbounded.
func (a *Axis) ends(span Span) (low, high Value) {
	if span.Start > 0 {
		low = a.landmarks[(span.Start-1)/2]
	}
	if i := int(span.End-1) / 2; i < len(a.landmarks) {
		high = a.landmarks[i]
	}
	return low, high
}
