package feel

import "slices"

var statisticsLibrary = library{
	"min(list...)":     spread(func(_ *Env, items List) Value { return Min(items) }),
	"max(list...)":     spread(func(_ *Env, items List) Value { return Max(items) }),
	"sum(list...)":     spread((*Env).Sum),
	"product(list...)": spread(func(e *Env, items List) Value { return e.reduce("*", items) }),
	"mean(list...)":    spread((*Env).mean),
	"median(list...)": spread(func(e *Env, items List) Value {
		sorted, ok := sortedNumbers(items)
		if !ok || len(sorted) == 0 {
			return nil
		}
		return e.mean(sorted[(len(sorted)-1)/2 : len(sorted)/2+1])
	}),
	"stddev(list...)": spread((*Env).deviation),
	"mode(list...)":   spread(mode),
}

// Min is null for an empty list and for values that cannot be compared. So is Max.
func Min(items List) Value { return extreme("<", items) }

func Max(items List) Value { return extreme(">", items) }

func extreme(operator string, items List) Value {
	if len(items) == 0 {
		return nil
	}
	best := items[0]
	for _, item := range items {
		if better := relate(operator, item, best); better == nil {
			return nil
		} else if isTrue(better) {
			best = item
		}
	}
	return best
}

// Sum adds numbers or durations. It is null for an empty list.
func (e *Env) Sum(items List) Value { return e.reduce("+", items) }

func (e *Env) reduce(operator string, items List) Value {
	if len(items) == 0 || KindOf(items[0]) != KindNumber && !isSpan(items[0]) {
		return nil
	}
	result := items[0]
	for _, item := range items[1:] {
		result = e.Arithmetic(operator, result, item)
	}
	return result
}

func (e *Env) mean(items List) Value { return e.Arithmetic("/", e.Sum(items), Int(len(items))) }

// deviation is the standard deviation of a sample.
func (e *Env) deviation(items List) Value {
	mean := e.mean(items)
	squares := make(List, len(items))
	for i, item := range items {
		distance := e.Arithmetic("-", item, mean)
		squares[i] = e.Arithmetic("*", distance, distance)
	}
	if variance, ok := e.Arithmetic("/", e.Sum(squares), Int(len(items)-1)).(Number); ok {
		return squareRoot(e, arguments{variance})
	}
	return nil
}

func sortedNumbers(items List) (List, bool) {
	if slices.ContainsFunc(items, func(v Value) bool { return KindOf(v) != KindNumber }) {
		return nil, false
	}
	return slices.SortedFunc(slices.Values(items), func(a, b Value) int { return a.(Number).Cmp(b.(Number)) }), true
}

func mode(_ *Env, items List) Value {
	sorted, ok := sortedNumbers(items)
	if !ok {
		return nil
	}
	modes, longest, run := List{}, 0, 0
	for i, item := range sorted {
		if run++; i > 0 && !Equal(item, sorted[i-1]) {
			run = 1
		}
		if run > longest {
			modes, longest = List{}, run
		}
		if run == longest {
			modes = append(modes, item)
		}
	}
	return modes
}
