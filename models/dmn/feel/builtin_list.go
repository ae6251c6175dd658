package feel

import (
	"maps"
	"slices"
	"sort"
	"strings"
	"time"
)

var listLibrary = library{
	"count(list: list)":                  func(_ *Env, a arguments) Value { return Int(len(a.list(0))) },
	"list contains(list: list, element)": func(_ *Env, a arguments) Value { return Boolean(len(positions(a.list(0), a[1])) > 0) },
	"index of(list: list, match)":        func(_ *Env, a arguments) Value { return positions(a.list(0), a[1]) },
	"all(list...)":                       fold(and, yes),
	"any(list...)":                       fold(or, no),
	"sublist(list: list, start position: number, length?: number)": func(_ *Env, a arguments) Value {
		if from, to, ok := section(len(a.list(0)), a.number(1), a[2]); ok {
			return a.list(0)[from:to]
		}
		return nil
	},
	"append(list: list, item...)":                          func(_ *Env, a arguments) Value { return slices.Concat(a.list(0), a.list(1)) },
	"concatenate(list...)":                                 func(_ *Env, a arguments) Value { return concatenate(a.list(0)) },
	"union(list...)":                                       func(_ *Env, a arguments) Value { return Distinct(concatenate(a.list(0))) },
	"distinct values(list: list)":                          func(_ *Env, a arguments) Value { return Distinct(a.list(0)) },
	"flatten(list: list)":                                  func(_ *Env, a arguments) Value { return flatten(List{}, a.list(0)) },
	"insert before(list: list, position: number, newItem)": func(_ *Env, a arguments) Value { return splice(a, 0, a[2]) },
	"remove(list: list, position: number)":                 func(_ *Env, a arguments) Value { return splice(a, 1) },
	"list replace(list: list, position: number, newItem)":  func(_ *Env, a arguments) Value { return splice(a, 1, a[2]) },
	"list replace(list: list, match: function, newItem)": func(e *Env, a arguments) Value {
		replaced := slices.Clone(a.list(0))
		for i, item := range replaced {
			if isTrue(e.Call(a[1], nil, List{item, a[2]})) {
				replaced[i] = a[2]
			}
		}
		return replaced
	},
	"reverse(list: list)": func(_ *Env, a arguments) Value {
		reversed := slices.Clone(a.list(0))
		slices.Reverse(reversed)
		return reversed
	},
	"sort(list: list, precedes?: function)": func(e *Env, a arguments) Value {
		sorted := slices.Clone(a.list(0))
		sort.SliceStable(sorted, func(i, j int) bool {
			if a[1] == nil {
				return isTrue(relate("<", sorted[i], sorted[j]))
			}
			return isTrue(e.Call(a[1], nil, List{sorted[i], sorted[j]}))
		})
		return sorted
	},

	// This one is Camunda's.
	"is empty(list: list)": func(_ *Env, a arguments) Value { return Boolean(len(a.list(0)) == 0) },
}

func positions(list List, wanted Value) List {
	found := List{}
	for i, item := range list {
		if Equal(item, wanted) {
			found = append(found, Int(i+1))
		}
	}
	return found
}

func fold(combine func(a, b Value) Value, start Value) implementation {
	return spread(func(_ *Env, items List) Value {
		result := start
		for _, item := range items {
			result = combine(result, item)
		}
		return result
	})
}

func concatenate(lists List) List {
	all := List{}
	for _, list := range lists {
		all = append(all, asList(list)...)
	}
	return all
}

func flatten(flat, list List) List {
	for _, item := range list {
		if inner, ok := item.(List); ok {
			flat = flatten(flat, inner)
		} else {
			flat = append(flat, item)
		}
	}
	return flat
}

// splice takes a list and a position, and puts items in place of the dropped ones there.
func splice(a arguments, dropped int, items ...Value) Value {
	i, ok := index(a.number(1), len(a.list(0)))
	if !ok {
		return nil
	}
	return slices.Replace(slices.Clone(a.list(0)), i, i+dropped, items...)
}

// Distinct keeps the first of each group of equal values.
func Distinct(list List) List {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(list), func(item Value) bool {
		key := Key(item)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

// Key is the same for equal values, and so can stand for one in a map.
func Key(v Value) string {
	var parts []string
	switch v := v.(type) {
	case List:
		for _, item := range v {
			parts = append(parts, Key(item))
		}
	case *Context:
		for _, name := range slices.Sorted(maps.Keys(v.values)) {
			parts = append(parts, String(name).String(), Key(v.values[name]))
		}
	case Time, DateTime:
		at, _ := momentOf(v)
		parts = []string{at.t.UTC().Format(time.RFC3339Nano)}
	default:
		return Source(v)
	}
	return string(v.Kind()) + "(" + strings.Join(parts, ",") + ")"
}
