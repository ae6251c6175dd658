package feel

import (
	"iter"
	"slices"
)

const (
	// partialName holds the results so far inside a for loop.
	partialName = "partial"
	itemName    = "item"
)

// asList treats a single value as a list of one, as FEEL does wherever it needs a list.
func asList(v Value) List {
	if list, ok := v.(List); ok {
		return list
	}
	return List{v}
}

// filter picks an item by its position, or the items that meet a condition.
func (e *Env) filter(from Value, condition *node) Value {
	if from == nil {
		return nil
	}
	items := asList(from)
	if len(items) == 0 {
		// The condition is tried only to learn whether it is a position; its faults don't count.
		note := e.run.note
		_, positional := e.eval(condition).(Number)
		if e.run.note = note; positional {
			return nil
		}
	}
	kept := List{}
	for _, item := range items {
		scope := e.With(itemName, item)
		if fields, ok := item.(*Context); ok {
			scope = scope.Within(fields)
		}
		verdict := scope.eval(condition)
		if position, ok := verdict.(Number); ok {
			if i, ok := index(position, len(items)); ok {
				return items[i]
			}
			return nil
		}
		if !e.Spend(1) {
			return nil
		}
		if isTrue(verdict) {
			kept = append(kept, item)
		}
	}
	return kept
}

// index turns a position, counted from 1 or back from -1, into an index.
func index(position Number, length int) (int, bool) {
	i, ok := position.Int()
	if i < 0 {
		i += length + 1
	}
	return i - 1, ok && i >= 1 && i <= length
}

func (e *Env) collect(n *node) Value {
	results := List{}
	complete := e.combine(n, 0, func(scope *Env) bool {
		results = append(results, e.Weigh(scope.With(partialName, slices.Clip(results)).eval(n.args[len(n.names)])))
		return true
	})
	if !complete {
		return nil
	}
	return results
}

func (e *Env) quantify(n *node) Value {
	// "some" looks for one that holds, and "every" for one that doesn't.
	wanted, found := n.op == opSome, false
	complete := e.combine(n, 0, func(scope *Env) bool {
		found = isTrue(scope.eval(n.args[len(n.names)])) == wanted
		return !found
	})
	if !complete && !found {
		return nil
	}
	return Boolean(found == wanted)
}

// combine visits each combination of the loop variables from the given one on,
// and reports whether it saw them all.
func (e *Env) combine(n *node, variable int, visit func(*Env) bool) bool {
	if variable == len(n.names) {
		return visit(e)
	}
	values := e.domain(n.args[variable])
	if values == nil || !e.descend() {
		return false
	}
	defer e.ascend()
	for v := range values {
		if !e.Spend(2) || !e.With(n.names[variable], v).combine(n, variable+1, visit) {
			return false
		}
	}
	return true
}

// domain gives nil for what cannot be iterated over.
func (e *Env) domain(n *node) iter.Seq[Value] {
	if n.op != opSequence {
		if v := e.eval(n); v != nil && v.Kind() != KindRange {
			return slices.Values(asList(v))
		}
		return nil
	}
	first, last := e.eval(n.args[0]), e.eval(n.args[1])
	direction, comparable := Compare(last, first)
	var step Value
	switch start := first.(type) {
	case Number:
		if comparable && start.whole() && last.(Number).whole() {
			step = Int(direction)
		}
	case Date:
		step = Duration{Int(direction * secondsPerDay)}
	}
	if step == nil || !comparable {
		e.nullf("a loop counts between two whole numbers or two dates")
		return nil
	}
	return func(yield func(Value) bool) {
		for v := first; yield(v) && !Equal(v, last); {
			v = e.Arithmetic("+", v, step)
		}
	}
}
