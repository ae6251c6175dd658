package feel

import (
	"strconv"

	"github.com/cockroachdb/apd/v3"
)

// decimal128 is the arithmetic that DMN prescribes.
var decimal128 = apd.Context{Precision: 34, MaxExponent: 6144, MinExponent: -6143, Rounding: apd.RoundHalfEven, Traps: apd.DefaultTraps}

// Number is an exact decimal of up to 34 digits. Make one with Int, Float or ParseNumber.
type Number struct{ d *apd.Decimal }

func Int(n int) Number { return Number{apd.New(int64(n), 0)} }

// Float is the shortest decimal that reads back as f, or null if f is not finite.
func Float(f float64) Value {
	if n, ok := ParseNumber(strconv.FormatFloat(f, 'g', -1, 64)); ok {
		return n
	}
	return nil
}

func ParseNumber(text string) (Number, bool) {
	d, _, err := decimal128.NewFromString(text)
	return Number{d}, err == nil && d.Form == apd.Finite
}

func (Number) Kind() Kind { return KindNumber }

func (n Number) String() string {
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

// Float is the nearest float64.
func (n Number) Float() float64 {
	f, _ := n.d.Float64()
	return f
}
