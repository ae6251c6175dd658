package checkin

import (
	"context"
	"slices"
	"strconv"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/fault"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

var (
	// Intervals are those that a member may choose, shortest first.
	Intervals = []time.Duration{usualInterval, 5 * time.Hour, day, 3 * day, 7 * day}
	// LongestSnooze ends well before the silence that stops check-ins.
	LongestSnooze = 7 * day
)

// IntervalName is such as "once a day".
func IntervalName(content *catalog.Snapshot, interval time.Duration) string {
	return content.Lines.Fixed("interval."+strconv.Itoa(int(interval.Minutes())), nil)
}

// Settings are what a member chooses, as a form holds them.
type Settings struct {
	On bool
	// Every is zero for the member's UsualInterval.
	Every                 time.Duration
	QuietFrom, QuietUntil string // such as "23:00"
	Reminders             bool
	ByMail                bool
}

// Standing is a member's settings, and where their schedule and channels stand.
type Standing struct {
	Settings
	Next         Preview
	SnoozedUntil time.Time // zero unless it lies ahead
	Slowed       bool      // to once a day, for want of an answer
	Endpoints    []string  // of the browsers that get notifications
	OnTelegram   bool
}

func (s *Service) Standing(ctx context.Context, member account.Account) (Standing, error) {
	a, err := agendaOf(s.View(ctx, member))
	if err != nil {
		return Standing{}, err
	}
	standing := Standing{Slowed: a.unanswered() >= slowAfter, Settings: Settings{
		On: member.Checkins, Every: time.Duration(a.plan.EveryMinutes) * time.Minute,
		QuietFrom: a.quiet.From.String(), QuietUntil: a.quiet.Until.String(), Reminders: !a.plan.NoReminders, ByMail: a.plan.ByMail,
	}}
	if a.plan.SnoozedUntil.After(a.Now) {
		standing.SnoozedUntil = a.plan.SnoozedUntil
	}
	devices, err := a.Data.PushSubscriptions()
	if err != nil {
		return Standing{}, err
	}
	chat, err := a.Data.TelegramChat()
	if err != nil {
		return Standing{}, err
	}
	for _, device := range devices {
		standing.Endpoints = append(standing.Endpoints, device.Endpoint)
	}
	standing.OnTelegram = chat != 0
	standing.Next, err = s.Next(ctx, member)
	return standing, err
}

// Save also starts check-ins again if they had stopped after a silence.
func (s *Service) Save(ctx context.Context, member account.Account, settings Settings) error {
	from, until, err := settings.check()
	if err != nil {
		return err
	}
	return s.Change(ctx, member, func(scene *turn.Scene) error {
		a, err := agendaOf(scene)
		if err != nil {
			return err
		}
		if settings.On && a.checkinAt().IsZero() {
			err = turnOn(scene)
		} else {
			err = scene.Data.SetCheckins(settings.On)
		}
		if err != nil {
			return err
		}
		return replan(scene, func(plan *store.CheckinPlan) {
			plan.EveryMinutes, plan.QuietFrom, plan.QuietUntil = int(settings.Every.Minutes()), new(int(from)), new(int(until))
			plan.NoReminders, plan.ByMail = !settings.Reminders, settings.ByMail
		})
	})
}

func (s Settings) check() (from, until TimeOfDay, err error) {
	const notATime = "Give a time on the 24-hour clock, such as 23:00."
	problems := fault.Fields{}
	from, ok := ParseTimeOfDay(s.QuietFrom)
	if !ok {
		problems["quiet_from"] = notATime
	}
	if until, ok = ParseTimeOfDay(s.QuietUntil); !ok {
		problems["quiet_until"] = notATime
	}
	if s.Every != 0 && !slices.Contains(Intervals, s.Every) {
		problems["every"] = "Choose one of these."
	}
	return from, until, problems.Err()
}

// Snooze holds check-ins and reminders for a while. Zero ends a snooze.
func (s *Service) Snooze(ctx context.Context, member account.Account, length time.Duration) error {
	if length < 0 || length > LongestSnooze {
		return fault.New(fault.Invalid, "A snooze lasts a week at most. For longer, turn check-ins off.")
	}
	return s.Change(ctx, member, func(scene *turn.Scene) error {
		return replan(scene, func(plan *store.CheckinPlan) { plan.SnoozedUntil = scene.Now.Add(length) })
	})
}

func turnOn(scene *turn.Scene) error {
	if err := scene.Data.SetCheckins(true); err != nil {
		return err
	}
	if err := scene.Data.BeginCheckins(scene.Now); err != nil {
		return err
	}
	return scene.Data.WakeBy(scene.Now)
}

// replan changes a plan, and has the scheduler look at it again.
func replan(scene *turn.Scene, change func(*store.CheckinPlan)) error {
	plan, err := scene.Data.CheckinPlan()
	if err != nil {
		return err
	}
	change(&plan)
	if err := scene.Data.SaveCheckinPlan(plan); err != nil {
		return err
	}
	return scene.Data.WakeBy(scene.Now)
}
