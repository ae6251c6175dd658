package feel

import (
	"math"
	"time"

	"github.com/cockroachdb/apd/v3"
)

// between finds a value above low and below high, and reports false if there is
// none. A null bound is no bound. It prefers values that read well: whole
// numbers, whole days, and a word that no cell lists.
func between(kind Kind, whole bool, low, high Value) (Value, bool) {
	for _, candidate := range candidates(kind, whole, low, high) {
		above, _ := Compare(candidate, low)
		below, _ := Compare(candidate, high)
		if KindOf(candidate) == kind && (low == nil || above > 0) && (high == nil || below < 0) {
			return candidate, true
		}
	}
	return nil, false
}

// otherString is the example of a string that no cell names.
const otherString String = "other"

// standIns are the samples of the kinds that no Set can divide.
var standIns = map[Kind]Value{"": otherString, KindList: List{}, KindContext: &Context{}, KindRange: nil, KindFunction: nil}

var origins = map[Kind]Value{
	KindNumber: Int(0), KindDuration: Duration{Int(0)}, KindPeriod: Period{},
	KindDate: makeDate(2000, 1, 1), KindTime: makeTime(0, 0, 0, 0, ""), KindDateTime: parseDateTime("2000-01-01"),
}

func candidates(kind Kind, whole bool, low, high Value) []Value {
	switch {
	case kind == KindBoolean:
		return []Value{no, yes}
	case kind == KindString:
		start, _ := low.(String)
		return []Value{otherString, start + " " + otherString, start + "\x00", String("")}
	case low == nil && high == nil:
		return []Value{origins[kind]}
	case kind == KindNumber:
		return numberCandidates(whole, low, high)
	}
	steps := []Value{Period{1}}
	if kind != KindPeriod {
		steps = []Value{Duration{Int(secondsPerDay)}, Duration{Int(60)}, Duration{Int(1)}, Duration{secondsNumber(0, int(time.Nanosecond))}}
	}
	env := NewEnv(nil)
	for i, step := range steps {
		if low != nil {
			steps[i] = env.Arithmetic("+", low, step)
		} else {
			steps[i] = env.Arithmetic("-", high, step)
		}
	}
	return steps
}

func numberCandidates(whole bool, low, high Value) []Value {
	from, rising := low.(Number)
	operator, mode := "+", apd.RoundFloor
	if !rising {
		from, operator, mode = high.(Number), "-", apd.RoundCeiling
	}
	next := func(scale int) Value {
		if n, ok := from.round(scale, mode).apply(operator, Number{apd.New(1, int32(-scale))}); ok {
			return n
		}
		return nil
	}
	// The last of the 34 digits gives the very next number there is.
	lastDigit := int(decimal128.Precision) - int(from.d.NumDigits()) - int(from.d.Exponent)
	if whole {
		return []Value{next(min(0, lastDigit))}
	}
	found := []Value{next(0)}
	if to, bounded := high.(Number); bounded && rising {
		if order(found[0], to) < 0 {
			return found
		}
		if width, ok := to.apply("-", from); ok && !width.d.IsZero() {
			found = append(found, next(1-int(math.Floor(width.log10()))))
		}
	}
	return append(found, next(lastDigit), next(lastDigit+1))
}
