package feel

// rangeLibrary relates points and ranges. A point is a range of one value, so
// each relation is a comparison of where the two start and stop.
var rangeLibrary = func() library {
	relations := []struct {
		name, converse string
		holds          func(a, b extent) bool
	}{
		{"before", "after", func(a, b extent) bool { return a.stop.Compare(b.start) <= 0 }},
		{"meets", "met by", func(a, b extent) bool { return a.stop.After && !b.start.After && Equal(a.stop.Value, b.start.Value) }},
		{"overlaps before", "overlaps after", func(a, b extent) bool {
			return a.start.Compare(b.start) < 0 && b.start.Compare(a.stop) < 0 && a.stop.Compare(b.stop) <= 0
		}},
		{"starts", "started by", func(a, b extent) bool { return a.start.Compare(b.start) == 0 && a.stop.Compare(b.stop) <= 0 }},
		{"finishes", "finished by", func(a, b extent) bool { return a.stop.Compare(b.stop) == 0 && a.start.Compare(b.start) >= 0 }},
		{"during", "includes", func(a, b extent) bool { return a.start.Compare(b.start) >= 0 && a.stop.Compare(b.stop) <= 0 }},
		{"overlaps", "overlaps", func(a, b extent) bool { return a.start.Compare(b.stop) < 0 && b.start.Compare(a.stop) < 0 }},
		{"coincides", "coincides", func(a, b extent) bool { return a.start.Compare(b.start) == 0 && a.stop.Compare(b.stop) == 0 }},
	}
	functions := library{}
	for _, r := range relations {
		for _, params := range []string{"(point1, point2)", "(point, range)", "(range, point)", "(range1, range2)"} {
			functions[r.converse+params] = func(_ *Env, a arguments) Value { return relateExtents(r.holds, a[1], a[0]) }
			functions[r.name+params] = func(_ *Env, a arguments) Value { return relateExtents(r.holds, a[0], a[1]) }
		}
	}
	return functions
}()

type extent struct{ start, stop Cut }

func extentOf(v Value) extent {
	r, ok := v.(*Range)
	if !ok {
		r = &Range{low: v, high: v}
	}
	start, stop := r.cuts()
	return extent{start, stop}
}

// relateExtents gives null unless all four ends exist and can be compared.
func relateExtents(holds func(a, b extent) bool, first, second Value) Value {
	a, b := extentOf(first), extentOf(second)
	if Min(List{a.start.Value, a.stop.Value, b.start.Value, b.stop.Value}) == nil {
		return nil
	}
	return Boolean(holds(a, b))
}
