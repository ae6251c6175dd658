package feel

import (
	"math"

	"github.com/cockroachdb/apd/v3"
)

var numberLibrary = library{
	"decimal(n: number, scale: number)":          rounding(apd.RoundHalfEven),
	"floor(n: number, scale?: number)":           rounding(apd.RoundFloor),
	"ceiling(n: number, scale?: number)":         rounding(apd.RoundCeiling),
	"round up(n: number, scale?: number)":        rounding(apd.RoundUp),
	"round down(n: number, scale?: number)":      rounding(apd.RoundDown),
	"round half up(n: number, scale?: number)":   rounding(apd.RoundHalfUp),
	"round half down(n: number, scale?: number)": rounding(apd.RoundHalfDown),
	"abs(n)": func(e *Env, a arguments) Value {
		if KindOf(a[0]) != KindNumber && !isSpan(a[0]) {
			return nil
		}
		return Max(List{a[0], e.Arithmetic("*", a[0], Int(-1))})
	},
	"modulo(dividend: number, divisor: number)": func(e *Env, a arguments) Value { return e.modulo(a.number(0), a.number(1)) },
	"odd(number: number)":                       parity(1),
	"even(number: number)":                      parity(0),
	"sqrt(number: number)":                      squareRoot,
	"log(number: number)":                       transcendental((*apd.Context).Ln),
	"exp(number: number)": func(e *Env, a arguments) Value {
		if math.Abs(a.number(0).Float()) > float64(decimal128.MaxExponent)*math.Ln10 {
			return e.refuse(numberRange)
		}
		// The series grows with the argument.
		e.Spend(int(math.Abs(a.number(0).Float())) * decimalSteps)
		return transcendental((*apd.Context).Exp)(e, a)
	},
}

var squareRoot = transcendental((*apd.Context).Sqrt)

func rounding(mode apd.Rounder) implementation {
	return func(_ *Env, a arguments) Value {
		scale, ok := 0, true
		if a[1] != nil {
			scale, ok = a.number(1).round(0, apd.RoundDown).Int()
		}
		// These are the scales that DMN allows.
		if !ok || scale < -6111 || scale > 6176 {
			return nil
		}
		return a.number(0).round(scale, mode)
	}
}

// modulo has the sign of the divisor.
func (e *Env) modulo(dividend, divisor Number) Value {
	remainder := Number{new(apd.Decimal)}
	if _, err := decimal128.Rem(remainder.d, dividend.d, divisor.d); err != nil {
		return nil
	}
	if remainder.d.Sign()*divisor.d.Sign() < 0 {
		return e.calculate("+", remainder, divisor)
	}
	return remainder
}

func parity(remainder int) implementation {
	return func(e *Env, a arguments) Value {
		if rest := e.modulo(a.number(0), Int(2)); rest != nil {
			return Boolean(Equal(rest, Int(remainder)))
		}
		return nil
	}
}

func transcendental(compute func(c *apd.Context, result, x *apd.Decimal) (apd.Condition, error)) implementation {
	return func(e *Env, a arguments) Value {
		if !e.Spend(transcendentalSteps) {
			return nil
		}
		result := new(apd.Decimal)
		if _, err := compute(&decimal128, result, a.number(0).d); err != nil || result.Form != apd.Finite {
			return nil
		}
		return Number{result}
	}
}
