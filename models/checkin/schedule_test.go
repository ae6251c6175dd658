package checkin_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app"
	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/checkin"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

const (
	day      = 24 * time.Hour
	halfHour = 30 * time.Minute
)

// times lists when a member heard from the coach, by their own clock.
func times(m *apptest.Member) string {
	var all []string
	for _, message := range m.Unprompted() {
		all = append(all, m.Local(message.At).Format("Jan2 15:04"))
	}
	return strings.Join(all, ", ")
}

func wantTimes(t *testing.T, m *apptest.Member, want string) {
	t.Helper()
	if got := times(m); got != want {
		t.Errorf("messages came at\n%s\nwant\n%s", got, want)
	}
}

func goTo(w *apptest.World, utc string) {
	moment, _ := time.Parse("2006-01-02 15:04", utc)
	w.Advance(moment.Sub(w.Now()))
}

func TestSilenceSlowsCheckinsAndThenStopsThemUntilAReply(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m, off := w.Member().WithCheckins(), w.Member()
		w.Pass(18*day, halfHour)
		wantTimes(t, m, "Mar10 14:30, Mar10 17:00, Mar10 19:30, Mar11 19:30, Mar12 19:30, Mar13 19:30, Mar14 19:30, Mar15 19:30, "+
			"Mar16 19:30, Mar17 19:30, Mar18 19:30, Mar19 19:30, Mar20 19:30, Mar21 19:30, Mar22 19:30, Mar23 19:30")
		wantTimes(t, off, "")
		sent := m.Unprompted()
		for i, message := range sent {
			if note := strings.Contains(message.Text, "No pressure"); note != (i == 3) || i > 0 && message.Text == sent[i-1].Text {
				t.Errorf("check-in %d says %q", i+1, message.Text)
			}
		}
		if at := m.NextCheckin().At; !at.IsZero() {
			t.Errorf("another is due at %s", at)
		}

		m.Say("hello")
		w.Pass(5*time.Hour, halfHour)
		apptest.Holds(t, times(m), "Mar23 19:30, Mar28 14:30, Mar28 17:00")
	})
}

func TestContactPutsTheNextOneOff(t *testing.T) {
	w := apptest.New(t)
	m, ocd := w.Member().WithCheckins(), w.Member().WithOCD().WithCheckins()
	w.Pass(2*time.Hour, halfHour)
	m.Say("hello")
	w.Pass(2*time.Hour, halfHour)
	_, err := w.Runner.Start(t.Context(), m.Account, "M1") // on a page
	apptest.Must(t, err)
	w.Pass(21*time.Hour, halfHour)
	wantTimes(t, m, "Mar10 18:30, Mar10 21:00, Mar11 08:00")
	wantTimes(t, ocd, "Mar11 12:00")

	ocd.With(func(p *account.Profile) { p.OCD = false })
	w.Pass(2*time.Hour, halfHour)
	wantTimes(t, ocd, "Mar11 12:00, Mar11 14:30")
}

func TestAPracticeOnItsPageRestoresTheInterval(t *testing.T) {
	for _, silence := range []time.Duration{day, 15 * day} { // slowed, and stopped
		w := apptest.New(t)
		m := w.Member().WithCheckins()
		w.Pass(day, halfHour)
		w.Pass(silence-day, day)
		_, err := w.Runner.Start(t.Context(), m.Account, "M1")
		apptest.Must(t, err)
		began := w.Now()
		if m.AwaitCheckin(); w.Now().Sub(began) != 150*time.Minute {
			t.Errorf("after %s of silence, the next came in %s", silence, w.Now().Sub(began))
		}
	}
}

func TestQuietHoursGoByTheMembersClock(t *testing.T) {
	for _, c := range []struct{ name, zone, from, until, contact, want string }{
		{"half an hour off", "Asia/Kolkata", "23:00", "08:00", "2026-03-10 15:00", "2026-03-11 02:30"},
		{"a minute before", "Asia/Kolkata", "23:00", "08:00", "2026-03-10 14:59", "2026-03-10 17:29"},
		{"three quarters off", "Asia/Kathmandu", "23:00", "08:00", "2026-03-10 16:00", "2026-03-11 02:15"},
		{"clocks go forward", "Europe/London", "23:00", "08:00", "2026-03-28 22:00", "2026-03-29 07:00"},
		{"clocks go back", "America/St_Johns", "23:00", "08:00", "2026-11-01 00:30", "2026-11-01 11:30"},
		{"they go back by half an hour", "Australia/Lord_Howe", "23:00", "08:00", "2026-04-04 11:00", "2026-04-04 21:30"},
		{"the end is skipped", "Europe/London", "22:00", "01:30", "2026-03-28 21:00", "2026-03-29 01:00"},
		{"the start comes twice", "Europe/London", "01:15", "08:00", "2026-10-24 22:50", "2026-10-25 08:00"},
		{"a night worker", "Europe/London", "09:00", "16:00", "2026-03-10 12:00", "2026-03-10 16:00"},
		{"none", "Europe/London", "00:00", "00:00", "2026-03-10 23:00", "2026-03-11 01:30"},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := apptest.New(t)
			m := w.Member().With(func(p *account.Profile) { p.Timezone = c.zone })
			goTo(w, c.contact)
			apptest.Must(t, w.Checkins.Save(t.Context(), m.Account, checkin.Settings{On: true, QuietFrom: c.from, QuietUntil: c.until}))
			at := m.NextCheckin().At
			if got := at.Format("2006-01-02 15:04"); got != c.want {
				t.Fatalf("due at %s UTC, want %s", got, c.want)
			}
			w.Pass(at.Sub(w.Now())-time.Second, at.Sub(w.Now())-time.Second)
			wantTimes(t, m, "")
			m.AwaitCheckin()
			w.Pass(2*time.Hour, halfHour)
			if len(m.Unprompted()) != 1 {
				t.Errorf("messages came at %s", times(m))
			}
		})
	}
}

func TestDowntimeAndAClockSetBackCauseNoBurst(t *testing.T) {
	w := apptest.New(t)
	m := w.Member().WithCheckins()
	w.Advance(3*day + 14*time.Hour) // back up at two in the morning
	w.Rewire(w.DB)
	w.Pass(7*time.Hour, halfHour)
	wantTimes(t, m, "Mar14 08:00")

	w.Advance(-2 * time.Hour)
	w.Pass(4*time.Hour, halfHour)
	wantTimes(t, m, "Mar14 08:00, Mar14 10:30")
}

func TestACheckinOutlivesTheServerThatClaimedIt(t *testing.T) {
	w := apptest.New(t)
	m := w.Member().WithCheckins()
	w.Advance(150 * time.Minute)
	if _, found, err := w.DB.ClaimWakeup(t.Context(), w.Now(), w.Now().Add(2*time.Minute)); !found || err != nil {
		t.Fatal(found, err)
	}
	w.Pass(5*time.Minute, time.Minute)
	wantTimes(t, m, "Mar10 14:32")
}

func TestSeveralSchedulersStoreEachCheckinOnce(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		var members []*apptest.Member
		for range 5 {
			members = append(members, w.Member().WithCheckins())
		}
		for range 3 {
			w.Advance(150 * time.Minute)
			var servers sync.WaitGroup
			for range 3 {
				servers.Go(func() {
					// As if a lease had run out: every server is led to every member.
					for _, m := range members {
						if err := db.WriteAs(t.Context(), m.ID, func(data *store.Owned) error { return data.WakeBy(w.Now()) }); err != nil {
							t.Error(err)
						}
					}
					if err := app.Wire(db, apptest.Content(t), w.Now).Checkins.CatchUp(t.Context()); err != nil {
						t.Error(err)
					}
				})
			}
			servers.Wait()
		}
		for _, m := range members {
			wantTimes(t, m, "Mar10 14:30, Mar10 17:00, Mar10 19:30")
		}
	})
}

func TestEveryCheckinCanChangeSnoozeOrStopThem(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	m.Say("turn on check-ins")
	m.AwaitCheckin()
	m.Say("Snooze for a day")
	m.AwaitCheckin()
	apptest.Holds(t, m.Say("Change how often", "Every five hours").Text(), "every five hours")
	m.AwaitCheckin()
	apptest.Holds(t, m.Say("stop").Text(), "Check-ins are off")
	w.Pass(2*day, time.Hour)
	wantTimes(t, m, "Mar10 14:30, Mar11 14:30, Mar11 19:30")

	// They work in the middle of anything else, too.
	apptest.Holds(t, m.Say("start M1", "please check in on me").Text(), "Check-ins are on")
	apptest.Holds(t, m.Say("no more check-ins, thanks").Text(), "Check-ins are off")
	if reply := m.Say("start the mood check-in"); reply.Step == nil {
		t.Errorf("a practice was taken for a setting: %s", reply.Text())
	}
}

func TestWithTheChatOffNothingIsSentOrLost(t *testing.T) {
	w := apptest.New(t)
	m := w.Member().WithCheckins()
	w.Checkins.ChatOff = true
	w.Pass(4*time.Hour, halfHour)
	if at := m.NextCheckin().At; !at.IsZero() || times(m) != "" {
		t.Errorf("one is due at %s, after %q", at, times(m))
	}
	w.Checkins.ChatOff = false
	w.Pass(2*time.Hour, halfHour)
	if len(m.Unprompted()) != 1 {
		t.Errorf("messages came at %q", times(m))
	}
}
