package feel

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Date is a day, held as its midnight in UTC.
type Date struct{ t time.Time }

// Time is a time of day, held as that time on 1 January 1970.
type Time struct{ moment }

type DateTime struct{ moment }

// moment is local if it has no zone. A local one is held, and compared, as UTC.
type moment struct {
	t    time.Time
	zone string // as written: "", "Z", "+01:00" or "@Europe/Paris"
}

const (
	dateLayout  = "2006-01-02"
	clockLayout = "15:04:05.999999999"
	maxYear     = 999_999_999 // as in XML Schema, which FEEL follows
	maxOffset   = 18 * 60 * 60
)

func (Date) Kind() Kind     { return KindDate }
func (Time) Kind() Kind     { return KindTime }
func (DateTime) Kind() Kind { return KindDateTime }

func (d Date) text() string     { return d.t.Format(dateLayout) }
func (t Time) text() string     { return t.t.Format(clockLayout) + t.zone }
func (d DateTime) text() string { return d.t.Format(dateLayout+"T"+clockLayout) + d.zone }

func (d Date) String() string     { return `date("` + d.text() + `")` }
func (t Time) String() string     { return `time("` + t.text() + `")` }
func (d DateTime) String() string { return `date and time("` + d.text() + `")` }

var (
	datePattern = regexp.MustCompile(`^(-?(?:[1-9]\d{4,8}|\d{4}))-(\d\d)-(\d\d)$`)
	timePattern = regexp.MustCompile(`^(\d\d):(\d\d)(?::(\d\d)(?:\.(\d{1,9}))?)?([Zz]|[+-]\d\d:[0-5]\d|@[A-Za-z][\w/+-]{1,40})?$`)
)

// ParseTemporal reads any of the five temporal kinds in ISO 8601 form, or gives null.
func ParseTemporal(text string) Value {
	for _, parse := range []func(string) Value{parseDate, parseTime, parseDateTime, parseDuration} {
		if v := parse(text); v != nil {
			return v
		}
	}
	return nil
}

func parseDate(text string) Value {
	parts := datePattern.FindStringSubmatch(text)
	if parts == nil {
		return nil
	}
	return makeDate(digits(parts[1]), digits(parts[2]), digits(parts[3]))
}

func makeDate(year, month, day int) Value {
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if year < -maxYear || year > maxYear || t.Year() != year || int(t.Month()) != month || t.Day() != day {
		return nil
	}
	return Date{t}
}

func parseTime(text string) Value {
	parts := timePattern.FindStringSubmatch(text)
	if parts == nil {
		return nil
	}
	hour, minute, second, nanos := digits(parts[1]), digits(parts[2]), digits(parts[3]), digits((parts[4] + "000000000")[:9])
	if hour == 24 && minute+second+nanos == 0 {
		hour = 0
	}
	return makeTime(hour, minute, second, nanos, parts[5])
}

func makeTime(hour, minute, second, nanos int, zone string) Value {
	if zone == "z" || zone == "+00:00" || zone == "-00:00" {
		zone = "Z"
	}
	location := locate(zone)
	if location == nil || min(hour, minute, second, nanos) < 0 || hour > 23 || minute > 59 || second > 59 {
		return nil
	}
	return Time{moment{time.Date(1970, 1, 1, hour, minute, second, nanos, location), zone}}
}

func locate(zone string) *time.Location {
	if zone == "" || zone == "Z" {
		return time.UTC
	}
	if name, named := strings.CutPrefix(zone, "@"); named {
		if location, err := time.LoadLocation(name); err == nil && name != "Local" {
			return location
		}
		return nil
	}
	offset := digits(zone[1:3])*3600 + digits(zone[4:6])*60
	if offset > maxOffset {
		return nil
	}
	return time.FixedZone("", offset*digits(zone[:1]+"1"))
}

func offsetZone(seconds int) string {
	sign := "+"
	if seconds < 0 {
		sign, seconds = "-", -seconds
	}
	return fmt.Sprintf("%s%02d:%02d", sign, seconds/3600, seconds/60%60)
}

// parseDateTime takes a bare date too, as its midnight.
func parseDateTime(text string) Value {
	dateText, timeText, timed := strings.Cut(text, "T")
	if !timed {
		timeText = "00:00:00"
	}
	date, isDate := parseDate(dateText).(Date)
	clock, isTime := parseTime(timeText).(Time)
	if !isDate || !isTime {
		return nil
	}
	if strings.HasPrefix(timeText, "24") {
		date.t = date.t.AddDate(0, 0, 1)
	}
	return date.at(clock)
}

func (d Date) at(clock Time) DateTime {
	c := clock.t
	t := time.Date(d.t.Year(), d.t.Month(), d.t.Day(), c.Hour(), c.Minute(), c.Second(), c.Nanosecond(), c.Location())
	return DateTime{moment{t, clock.zone}}
}

func (d Date) midnight() DateTime { return DateTime{moment{t: d.t}} }

func (m moment) date() Date {
	return Date{time.Date(m.t.Year(), m.t.Month(), m.t.Day(), 0, 0, 0, 0, time.UTC)}
}

func (m moment) clock() Time {
	t := time.Date(1970, 1, 1, m.t.Hour(), m.t.Minute(), m.t.Second(), m.t.Nanosecond(), m.t.Location())
	return Time{moment{t, m.zone}}
}

// digits reads what a pattern has already matched; nothing is 0.
func digits(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func (d Date) property(name string) (Value, bool) {
	switch name {
	case "year":
		return Int(d.t.Year()), true
	case "month":
		return Int(int(d.t.Month())), true
	case "day":
		return Int(d.t.Day()), true
	case "weekday":
		return Int((int(d.t.Weekday())+6)%7 + 1), true
	}
	return nil, false
}

func (t Time) property(name string) (Value, bool) {
	switch name {
	case "hour":
		return Int(t.t.Hour()), true
	case "minute":
		return Int(t.t.Minute()), true
	case "second":
		return secondsNumber(int64(t.t.Second()), t.t.Nanosecond()), true
	case "time offset":
		if _, offset := t.t.Zone(); t.zone != "" {
			return Duration{Int(offset)}, true
		}
		return nil, true
	case "timezone":
		if name, named := strings.CutPrefix(t.zone, "@"); named {
			return String(name), true
		}
		return nil, true
	}
	return nil, false
}

func (d DateTime) property(name string) (Value, bool) {
	if v, ok := d.date().property(name); ok {
		return v, true
	}
	return Time(d).property(name)
}
