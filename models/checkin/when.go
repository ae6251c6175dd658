package checkin

import (
	"time"

	"evenkeel/models/catalog"
)

// By the member's clock, a day turns over at dawn: one in the morning is still last night.
const (
	dawn          = 5
	noon          = 12
	lateAfternoon = 16
	evening       = 19
)

// nightsSince counts the nights between a moment and now.
func (a *agenda) nightsSince(moment time.Time) int {
	date := func(t time.Time) time.Time {
		local := a.Member.Local(t)
		return time.Date(local.Year(), local.Month(), local.Day(), local.Hour()-dawn, 0, 0, 0, time.UTC).Truncate(day)
	}
	return int(date(a.Now).Sub(date(moment)) / day)
}

// when says how long ago a moment was, as a person would.
func (a *agenda) when(moment time.Time) string {
	local, key := a.Member.Local(moment), "when.long_ago"
	switch nights := a.nightsSince(moment); {
	case nights <= 0:
		key = "when.today"
	case a.lastNight(moment):
		key = "when.last_night"
	case nights == 1:
		key = "when.yesterday"
	case nights < 7:
		key = "when.this_week"
	}
	return a.Content.Lines.Fixed(key, catalog.Fills{"weekday": local.Weekday().String()})
}

func (a *agenda) lastNight(moment time.Time) bool {
	hour := a.Member.Local(moment).Hour()
	return a.nightsSince(moment) == 1 && (hour >= evening || hour < dawn)
}

// afterNight reports the first word of a morning, to someone who was in touch the day before.
func (a *agenda) afterNight() bool {
	return a.Member.Local(a.Now).Hour() < noon && a.nightsSince(a.contact()) == 1 && a.nightsSince(a.plan.SentAt) > 0
}
