package feel

import (
	"math"
)

const (
	// Costs in steps, relative to an addition.
	decimalSteps        = 4
	wholePowerSteps     = 200
	transcendentalSteps = 5000
	// maxPower keeps the repeated squaring of a base near 1 short.
	maxPower = 999_999_999
)

// Arithmetic applies + - * / or ** to any kinds that FEEL defines it for.
func (e *Env) Arithmetic(operator string, a, b Value) Value {
	if a == nil || b == nil || !e.Spend(decimalSteps) {
		return nil
	}
	x, aIsNumber := a.(Number)
	y, bIsNumber := b.(Number)
	if aIsNumber && bIsNumber {
		return e.calculate(operator, x, y)
	}
	var result Value
	switch operator {
	case "+":
		result = e.add(a, b)
	case "-":
		if result = elapsed(b, a); result == nil && isSpan(b) {
			result = e.add(a, e.scale("*", b, Int(-1)))
		}
	case "*", "/":
		if aIsNumber && operator == "*" {
			a, b = b, a
		}
		result = e.scale(operator, a, b)
	}
	if result == nil {
		return e.nullf("%s %s %s has no value", a.Kind(), operator, b.Kind())
	}
	return result
}

func (e *Env) calculate(operator string, x, y Number) Value {
	switch {
	case operator == "/" && y.d.IsZero():
		return e.nullf("division by zero")
	case operator == "**":
		return e.power(x, y)
	}
	if result, ok := x.apply(operator, y); ok {
		return result
	}
	return e.refuse(numberRange)
}

func (e *Env) power(base, exponent Number) Value {
	cost := wholePowerSteps
	if !exponent.whole() {
		cost = transcendentalSteps
	}
	switch {
	case exponent.d.IsZero():
		return Int(1)
	case base.d.IsZero() && !exponent.d.Negative:
		return base
	case base.d.IsZero(), base.d.Negative && !exponent.whole():
		return e.nullf("%s ** %s has no value", base, exponent)
	case math.Abs(exponent.Float()) > maxPower, math.Abs(base.log10()*exponent.Float()) > float64(decimal128.MaxExponent):
		return e.refuse(numberRange)
	case !e.Spend(cost):
		return nil
	}
	if result, ok := base.apply("**", exponent); ok {
		return result
	}
	return e.refuse(numberRange)
}

// log10 estimates the size of a number that may be beyond a float64.
func (n Number) log10() float64 {
	coefficient, _ := n.d.Coeff.MathBigInt().Float64()
	return math.Log10(coefficient) + float64(n.d.Exponent)
}

func (e *Env) add(a, b Value) Value {
	switch kind := KindOf(b); {
	case kind == KindString && a.Kind() == kind:
		return a.(String) + b.(String)
	case isSpan(a) && a.Kind() == kind:
		return withAmount(a, e.calculate("+", amount(a), amount(b)))
	case isSpan(a):
		return shift(b, a)
	}
	return shift(a, b)
}

// scale multiplies or divides a duration by a number, or divides it by one of its own kind.
func (e *Env) scale(operator string, span, by Value) Value {
	if !isSpan(span) {
		return nil
	}
	if factor, ok := by.(Number); ok {
		return withAmount(span, e.calculate(operator, amount(span), factor))
	}
	if operator == "/" && by.Kind() == span.Kind() {
		return e.calculate("/", amount(span), amount(by))
	}
	return nil
}

func isSpan(v Value) bool { return KindOf(v) == KindDuration || KindOf(v) == KindPeriod }

// amount is a Duration's seconds or a Period's months.
func amount(span Value) Number {
	if period, ok := span.(Period); ok {
		return Int(period.months)
	}
	return span.(Duration).seconds
}

func withAmount(like, amount Value) Value {
	n, ok := amount.(Number)
	switch {
	case !ok:
		return nil
	case like.Kind() == KindPeriod:
		return makePeriod(n)
	}
	return makeDuration(n)
}
