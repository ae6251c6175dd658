package feel

import (
	"cmp"
	"slices"
)

// Compare orders two scalars of one kind, with false before true. It reports
// false for any other pair.
func Compare(a, b Value) (order int, ok bool) {
	if a == nil || b == nil || a.Kind() != b.Kind() {
		return 0, false
	}
	switch a := a.(type) {
	case Number:
		return a.Cmp(b.(Number)), true
	case String:
		return cmp.Compare(a, b.(String)), true
	case Boolean:
		return cmp.Compare(a.rank(), b.(Boolean).rank()), true
	case Duration:
		return a.seconds.Cmp(b.(Duration).seconds), true
	case Period:
		return cmp.Compare(a.months, b.(Period).months), true
	}
	x, ok := momentOf(a)
	y, _ := momentOf(b)
	return x.t.Compare(y.t), ok
}

func (b Boolean) rank() int {
	if b {
		return 1
	}
	return 0
}

// Equal reports whether two values are the same. Null equals only null.
func Equal(a, b Value) bool {
	if KindOf(a) != KindOf(b) {
		return false
	}
	switch a := a.(type) {
	case nil:
		return true
	case List:
		return slices.EqualFunc(a, b.(List), Equal)
	case *Context:
		other := b.(*Context)
		for key, v := range a.All() {
			if w, ok := other.Get(key); !ok || !Equal(v, w) {
				return false
			}
		}
		return a.Len() == other.Len()
	case *Range:
		other := b.(*Range)
		return a.lowOpen == other.lowOpen && a.highOpen == other.highOpen && Equal(a.low, other.low) && Equal(a.high, other.high)
	case *Function:
		return a == b
	}
	order, _ := Compare(a, b)
	return order == 0
}

// relate applies a comparison operator. It gives null for values that cannot be compared.
func relate(operator string, a, b Value) Value {
	if operator == "=" || operator == "!=" {
		if a != nil && b != nil && a.Kind() != b.Kind() {
			return nil
		}
		return Boolean(Equal(a, b) == (operator == "="))
	}
	order, ok := Compare(a, b)
	switch {
	case !ok || a.Kind() == KindBoolean:
		return nil
	case order == 0:
		return Boolean(operator == "<=" || operator == ">=")
	}
	return Boolean((order < 0) == (operator[0] == '<'))
}

var (
	yes Value = Boolean(true)
	no  Value = Boolean(false)
)

func isTrue(v Value) bool {
	b, _ := v.(Boolean)
	return bool(b)
}

func isFalse(v Value) bool {
	b, ok := v.(Boolean)
	return ok && !bool(b)
}

// and, or and not are three-valued: whatever is not a boolean is unknown.

func and(a, b Value) Value {
	switch {
	case isFalse(a) || isFalse(b):
		return no
	case isTrue(a) && isTrue(b):
		return yes
	}
	return nil
}

func or(a, b Value) Value { return not(and(not(a), not(b))) }

func not(v Value) Value {
	if b, ok := v.(Boolean); ok {
		return !b
	}
	return nil
}
