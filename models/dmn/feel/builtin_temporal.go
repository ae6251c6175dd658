package feel

import (
	"strings"
	"time"
)

var temporalLibrary = library{
	"date(from: string)":        func(_ *Env, a arguments) Value { return parseDate(a.text(0)) },
	"date(from: date and time)": func(_ *Env, a arguments) Value { return a[0].(DateTime).date() },
	"date(year: integer, month: integer, day: integer)": func(_ *Env, a arguments) Value {
		return makeDate(a.small(0), a.small(1), a.small(2))
	},
	"time(from: string)": parsing(parseTime),
	"time(from: time)":   func(_ *Env, a arguments) Value { return a[0] },
	"time(from: date)":   func(_ *Env, _ arguments) Value { return makeTime(0, 0, 0, 0, "Z") },
	"time(from: date and time)": func(_ *Env, a arguments) Value {
		return a[0].(DateTime).clock()
	},
	"time(hour: integer, minute: integer, second: number, offset?: days and time duration)": timeFromParts,

	"date and time(from: string)":        parsing(parseDateTime),
	"date and time(from: date and time)": func(_ *Env, a arguments) Value { return a[0] },
	"date and time(date: date and time, time: time)": func(_ *Env, a arguments) Value {
		return a[0].(DateTime).date().at(a[1].(Time))
	},
	"duration(from: string)": func(_ *Env, a arguments) Value { return parseDuration(a.text(0)) },
	"years and months duration(from: date and time, to: date and time)": func(_ *Env, a arguments) Value {
		return monthsBetween(a[0].(DateTime).date().t, a[1].(DateTime).date().t)
	},

	"day of year(date: date and time)":   calendar(func(t time.Time) Value { return Int(t.YearDay()) }),
	"day of week(date: date and time)":   calendar(func(t time.Time) Value { return String(t.Weekday().String()) }),
	"month of year(date: date and time)": calendar(func(t time.Time) Value { return String(t.Month().String()) }),
	"week of year(date: date and time)": calendar(func(t time.Time) Value {
		_, week := t.ISOWeek()
		return Int(week)
	}),

	"now()":   func(*Env, arguments) Value { return now() },
	"today()": func(*Env, arguments) Value { return now().date() },
}

func now() DateTime { return DateTime{moment{time.Now().UTC(), "Z"}} }

// small gives a whole argument, or one that no date or time can have if it is too large.
func (a arguments) small(i int) int {
	if n, ok := a.number(i).Int(); ok && n <= maxYear && n >= -maxYear {
		return n
	}
	return -maxYear - 1
}

// zoneSteps is the cost of loading a named time zone.
const zoneSteps = 100

func parsing(parse func(string) Value) implementation {
	return func(e *Env, a arguments) Value {
		e.Spend(zoneSteps * strings.Count(a.text(0), "@"))
		return parse(a.text(0))
	}
}

func calendar(read func(time.Time) Value) implementation {
	return func(_ *Env, a arguments) Value { return read(a[0].(DateTime).t) }
}

func timeFromParts(_ *Env, a arguments) Value {
	if second := a.number(2).Float(); second < 0 || second >= 60 {
		return nil
	}
	zone := ""
	if offset, ok := a[3].(Duration); ok {
		seconds, _ := offset.seconds.split()
		if seconds > maxOffset || seconds < -maxOffset {
			return nil
		}
		zone = offsetZone(seconds)
	}
	second, nanos := a.number(2).split()
	return makeTime(a.small(0), a.small(1), second, nanos, zone)
}

// monthsBetween counts whole months.
func monthsBetween(from, to time.Time) Period {
	months := (to.Year()-from.Year())*12 + int(to.Month()-from.Month())
	switch {
	case months > 0 && to.Day() < from.Day():
		months--
	case months < 0 && to.Day() > from.Day():
		months++
	}
	return Period{months}
}
