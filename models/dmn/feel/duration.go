package feel

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/cockroachdb/apd/v3"
)

// Duration is a days and time duration, exact to the nanosecond.
type Duration struct{ seconds Number }

// Period is a years and months duration.
type Period struct{ months int }

const (
	secondsPerDay = 24 * 60 * 60
	// These span every date, and keep sums well within 64 bits.
	maxMonths  = 2 * maxYear * 12
	maxSeconds = 2 * maxYear * 366 * secondsPerDay
)

func (Duration) Kind() Kind { return KindDuration }
func (Period) Kind() Kind   { return KindPeriod }

func (d Duration) String() string { return `duration("` + d.text() + `")` }
func (p Period) String() string   { return `duration("` + p.text() + `")` }

var (
	periodPattern   = regexp.MustCompile(`^(-?)P(?:(\d{1,10})Y)?(?:(\d{1,11})M)?$`)
	durationPattern = regexp.MustCompile(`^(-?)P(?:(\d{1,12})D)?(?:T(?:(\d{1,14})H)?(?:(\d{1,16})M)?(?:(\d{1,17})(?:\.(\d{0,9}))?S)?)?$`)
)

func parseDuration(text string) Value {
	if strings.HasSuffix(text, "P") || strings.HasSuffix(text, "T") {
		return nil
	}
	if parts := periodPattern.FindStringSubmatch(text); parts != nil {
		return makePeriod(Int(digits(parts[1]+"1") * (digits(parts[2])*12 + digits(parts[3]))))
	}
	parts := durationPattern.FindStringSubmatch(text)
	if parts == nil {
		return nil
	}
	whole := digits(parts[2])*secondsPerDay + digits(parts[3])*3600 + digits(parts[4])*60 + digits(parts[5])
	seconds := secondsNumber(int64(whole), digits((parts[6] + "000000000")[:9]))
	if parts[1] == "-" {
		seconds = seconds.neg()
	}
	return makeDuration(seconds)
}

func makeDuration(seconds Number) Value {
	if f := seconds.Float(); f > maxSeconds || f < -maxSeconds {
		return nil
	}
	return Duration{seconds.round(9, apd.RoundDown)}
}

func makePeriod(months Number) Value {
	whole, ok := months.round(0, apd.RoundDown).Int()
	if !ok || whole > maxMonths || whole < -maxMonths {
		return nil
	}
	return Period{whole}
}

func secondsNumber(seconds int64, nanos int) Number {
	sum, _ := Number{apd.New(seconds, 0)}.apply("+", Number{apd.New(int64(nanos), -9)})
	return sum
}

// split gives whole seconds and the nanoseconds left over, both with the sign of n.
func (n Number) split() (seconds, nanos int) {
	whole := n.round(0, apd.RoundDown)
	fraction, _ := n.apply("-", whole)
	fraction, _ = fraction.apply("*", Int(1e9))
	seconds, _ = whole.Int()
	nanos, _ = fraction.round(0, apd.RoundDown).Int()
	return seconds, nanos
}

func (d Duration) text() string {
	seconds, nanos := d.seconds.split()
	sign := ""
	if seconds < 0 || nanos < 0 {
		sign, seconds, nanos = "-", -seconds, -nanos
	}
	days, clock := unit(seconds/secondsPerDay, "D"), unit(seconds/3600%24, "H")+unit(seconds/60%60, "M")
	if seconds%60 != 0 || nanos != 0 || days+clock == "" {
		clock += secondsNumber(int64(seconds%60), nanos).String() + "S"
	}
	return strings.TrimSuffix(sign+"P"+days+"T"+clock, "T")
}

func (p Period) text() string {
	switch {
	case p.months < 0:
		return "-" + Period{-p.months}.text()
	case p.months == 0:
		return "P0M"
	}
	return "P" + unit(p.months/12, "Y") + unit(p.months%12, "M")
}

func unit(count int, letter string) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprint(count, letter)
}

func (d Duration) property(name string) (Value, bool) {
	seconds, nanos := d.seconds.split()
	switch name {
	case "days":
		return Int(seconds / secondsPerDay), true
	case "hours":
		return Int(seconds / 3600 % 24), true
	case "minutes":
		return Int(seconds / 60 % 60), true
	case "seconds":
		return secondsNumber(int64(seconds%60), nanos), true
	}
	return nil, false
}

func (p Period) property(name string) (Value, bool) {
	switch name {
	case "years":
		return Int(p.months / 12), true
	case "months":
		return Int(p.months % 12), true
	}
	return nil, false
}

// shift adds a Duration or Period to a Date, Time or DateTime, or gives null.
func shift(start, by Value) Value {
	from, ok := momentOf(start)
	if !ok {
		return nil
	}
	to := from
	switch by := by.(type) {
	case Duration:
		seconds, nanos := by.seconds.split()
		to.t = time.Unix(from.t.Unix()+int64(seconds), int64(from.t.Nanosecond()+nanos)).In(from.t.Location())
	case Period:
		if start.Kind() == KindTime {
			return nil
		}
		to.t = addMonths(from.t, by.months)
	default:
		return nil
	}
	switch year := to.t.Year(); {
	case start.Kind() == KindTime:
		return to.clock()
	case year > maxYear || year < -maxYear:
		return nil
	case start.Kind() == KindDate:
		return to.date()
	}
	return DateTime{to}
}

// addMonths stops at the end of a shorter month, where time.AddDate would run over.
func addMonths(t time.Time, months int) time.Time {
	last := time.Date(t.Year(), t.Month()+time.Month(months)+1, 0, 0, 0, 0, 0, time.UTC)
	return time.Date(last.Year(), last.Month(), min(t.Day(), last.Day()), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), t.Location())
}

func momentOf(v Value) (moment, bool) {
	switch v := v.(type) {
	case Date:
		return moment{t: v.t}, true
	case Time:
		return v.moment, true
	case DateTime:
		return v.moment, true
	}
	return moment{}, false
}

// elapsed is the Duration from start to end, or null if they are not two days or two clocks.
func elapsed(start, end Value) Value {
	from, hasStart := momentOf(start)
	to, hasEnd := momentOf(end)
	if !hasStart || !hasEnd || (start.Kind() == KindTime) != (end.Kind() == KindTime) {
		return nil
	}
	return makeDuration(secondsNumber(to.t.Unix()-from.t.Unix(), to.t.Nanosecond()-from.t.Nanosecond()))
}
