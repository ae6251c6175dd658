package checkin

import (
	"fmt"
	"time"

	"evenkeel/models/store"
	"evenkeel/models/turn"
)

const day = 24 * time.Hour

// TimeOfDay is minutes after midnight.
type TimeOfDay int

func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", t/60, t%60) }

func ParseTimeOfDay(text string) (TimeOfDay, bool) {
	parsed, err := time.Parse("15:04", text)
	return timeOfDay(parsed), err == nil
}

func timeOfDay(moment time.Time) TimeOfDay { return TimeOfDay(moment.Hour()*60 + moment.Minute()) }

// QuietHours are by the member's clock. There are none if they end when they begin.
type QuietHours struct {
	From, Until TimeOfDay
	zone        *time.Location
}

func quietHoursOf(scene *turn.Scene, plan store.CheckinPlan) QuietHours {
	quiet := QuietHours{From: 23 * 60, Until: 8 * 60, zone: scene.Member.Local(scene.Now).Location()}
	if plan.QuietFrom != nil && plan.QuietUntil != nil {
		quiet.From, quiet.Until = TimeOfDay(*plan.QuietFrom), TimeOfDay(*plan.QuietUntil)
	}
	return quiet
}

func (q QuietHours) cover(moment time.Time) bool {
	clock := timeOfDay(moment.In(q.zone))
	if q.From <= q.Until {
		return q.From <= clock && clock < q.Until
	}
	return q.From <= clock || clock < q.Until
}

// clear is the moment itself, or the end of the quiet hours that it falls in.
func (q QuietHours) clear(moment time.Time) time.Time { return q.seek(moment, false) }

// next is when quiet hours next begin, or two days on if there are none.
func (q QuietHours) next(moment time.Time) time.Time { return q.seek(moment, true) }

// seek walks by real minutes and reads the clock at each, so an hour that a clock
// change skips or repeats needs no case of its own.
func (q QuietHours) seek(moment time.Time, quiet bool) time.Time {
	for limit := moment.Add(2 * day); q.cover(moment) != quiet && moment.Before(limit); {
		moment = moment.Truncate(time.Minute).Add(time.Minute)
	}
	return moment
}
