package feel

import (
	"math"
	"strconv"

	"github.com/cockroachdb/apd/v3"
)

// decimal128 is the arithmetic that DMN prescribes.
var decimal128 = apd.Context{Precision: 34, MaxExponent: 6144, MinExponent: -6143, Rounding: apd.RoundHalfEven, Traps: apd.DefaultTraps}

const (
	numberRange = "a number must lie between 1e-6143 and 1e6144 in size"
	// maxNumeral has room for the smallest number written out. Reading digits takes quadratic time.
	maxNumeral = 6200
	// maxExponentDigits refuses 1e99999 and 0e99999 before anything is scaled by them.
	maxExponentDigits = 4
)

// Number is an exact decimal of up to 34 digits. Make one with Int, Float or ParseNumber.
type Number struct{ d *apd.Decimal }

func Int(n int) Number { return Number{apd.New(int64(n), 0)} }

// ParseNumber reads a numeral with an optional sign and exponent.
func ParseNumber(text string) (Number, bool) {
	if i, err := strconv.Atoi(text); err == nil {
		return Int(i), true
	}
	unsigned := text
	if text != "" && (text[0] == '-' || text[0] == '+') {
		unsigned = text[1:]
	}
	parts := numberToken.FindStringSubmatch(unsigned)
	if parts == nil || parts[0] != unsigned || len(text) > maxNumeral || len(parts[3]) > len("e+")+maxExponentDigits {
		return Number{}, false
	}
	d, _, err := decimal128.NewFromString(text)
	return Number{d}, err == nil
}

func (Number) Kind() Kind { return KindNumber }

func (n Number) String() string {
	if n.d.IsZero() {
		return "0"
	}
	var reduced apd.Decimal
	reduced.Reduce(n.d)
	return reduced.Text('f')
}

func (n Number) Cmp(other Number) int { return n.d.Cmp(other.d) }

// Int reports false for a number that is not whole or does not fit.
func (n Number) Int() (int, bool) {
	i, err := n.d.Int64()
	return int(i), err == nil
}

// Float is the nearest float64. It never reverses the order of two numbers.
func (n Number) Float() float64 {
	// Within these bounds both parts are exact, so their quotient is correctly rounded.
	const exactCoefficient, exactPower = 1 << 53, 22
	if n.d.Coeff.IsInt64() && n.d.Exponent <= 0 && n.d.Exponent >= -exactPower {
		if coefficient := n.d.Coeff.Int64(); coefficient < exactCoefficient {
			f := float64(coefficient) / math.Pow10(int(-n.d.Exponent))
			if n.d.Negative {
				return -f
			}
			return f
		}
	}
	f, _ := n.d.Float64() // out of range gives an infinity, which keeps the order
	return f
}

func (n Number) whole() bool { return n.round(0, apd.RoundDown).Cmp(n) == 0 }

func (n Number) neg() Number { return Number{new(apd.Decimal).Neg(n.d)} }

// round keeps scale digits after the point; a negative scale rounds to tens, hundreds and so on.
func (n Number) round(scale int, mode apd.Rounder) Number {
	if int(n.d.Exponent) >= -scale {
		return n
	}
	var shifted, whole, fraction, half apd.Decimal
	shifted.Abs(n.d).Exponent += int32(scale)
	shifted.Modf(&whole, &fraction)
	half.SetFinite(5, -1)
	if !fraction.IsZero() && mode.ShouldAddOne(&whole.Coeff, n.d.Negative, fraction.Cmp(&half)) {
		whole.Coeff.Add(&whole.Coeff, apd.NewBigInt(1))
	}
	whole.Exponent, whole.Negative = int32(-scale), n.d.Negative && !whole.IsZero()
	return Number{&whole}
}

// operation is a method of apd.Context that takes two operands.
type operation func(c *apd.Context, result, x, y *apd.Decimal) (apd.Condition, error)

var operations = map[string]operation{
	"+": (*apd.Context).Add, "-": (*apd.Context).Sub, "*": (*apd.Context).Mul, "/": (*apd.Context).Quo, "**": (*apd.Context).Pow,
}

// apply reports false if there is no such number.
func (n Number) apply(operator string, other Number) (Number, bool) {
	result := new(apd.Decimal)
	_, err := operations[operator](&decimal128, result, n.d, other.d)
	if err != nil || result.Form != apd.Finite {
		return Int(0), false
	}
	result.Reduce(result)
	return Number{result}, true
}
