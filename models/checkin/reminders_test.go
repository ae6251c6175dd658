package checkin_test

import (
	"strings"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/decision"
	"evenkeel/models/measure"
	"evenkeel/models/practice"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

func lastWords(t *testing.T, m *apptest.Member) string {
	t.Helper()
	sent := m.Unprompted()
	if len(sent) == 0 {
		t.Fatal("nothing was sent")
	}
	return sent[len(sent)-1].Text
}

func TestAWorrysSlotComesOnTimeEvenWithCheckinsOff(t *testing.T) {
	w := apptest.New(t)
	m, busy, reviewed := w.Member(), w.Member(), w.Member()
	for _, each := range []*apptest.Member{m, m, busy, reviewed} {
		each.Complete("A2") // for 17:00
	}
	reviewed.Say("Review this worry")
	reviewed.Finish()
	goTo(w, "2026-03-10 16:55")
	busy.Say("start M1")
	w.Pass(10*time.Minute, time.Minute)
	busy.Finish()
	w.Pass(time.Hour, time.Minute)

	wantTimes(t, m, "Mar10 17:00")
	wantTimes(t, busy, "Mar10 17:06")
	wantTimes(t, reviewed, "")
	apptest.Holds(t, lastWords(t, m), "2 worries", "!some words")
	if reply := m.Say("Review this worry"); reply.Step == nil {
		t.Errorf("the button led to %s", reply.Text())
	}
}

func TestRemindersThatPiledUpComeOneAtATime(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m := w.Member()
		kept := m.Decide(decision.Draft{Name: "Rent the flat", ReviewOn: "2026-03-11"})
		deleted := m.Decide(decision.Draft{Name: "Sell the car", ReviewOn: "2026-03-11"})
		apptest.Must(t, w.Decisions().Delete(t.Context(), m.Account, deleted.ID))
		m.Complete("A2")
		m.Say("Take the homework")
		goTo(w, "2026-03-18 11:30")

		w.Pass(halfHour, halfHour)
		apptest.Holds(t, lastWords(t, m), "has gone by")
		w.Pass(150*time.Minute, halfHour)
		apptest.Holds(t, lastWords(t, m), "Rent the flat")
		m.Say("It aged well")
		w.Pass(day, halfHour)
		wantTimes(t, m, "Mar18 12:00, Mar18 14:30, Mar18 17:00")
		m.Say("Some of it")

		homework, err := practice.HomeworkOf(w.Engine.View(t.Context(), m.Account))
		if err != nil || homework[0].Outcome != practice.Partly || m.Entry(kept.ID).Outcome != decision.Well {
			t.Errorf("the answers left %+v and %+v (%v)", homework, m.Entry(kept.ID), err)
		}
	})
}

func TestACheckinGivesWayToAReminder(t *testing.T) {
	w := apptest.New(t)
	goTo(w, "2026-03-10 14:15")
	m := w.Member().WithCheckins()
	m.Complete("A2")
	w.Pass(6*time.Hour, 15*time.Minute)
	wantTimes(t, m, "Mar10 17:00, Mar10 19:30")
}

func TestAQuestionnaireIsOfferedOnlyToThoseWhoWantCheckins(t *testing.T) {
	w := apptest.New(t)
	m, off := w.Member(), w.Member()
	m.Answer(measure.PHQ2, 0, 0)
	off.Answer(measure.PHQ2, 0, 0)
	w.Pass(15*day, day)
	m.WithCheckins()
	w.Pass(3*time.Hour, halfHour)
	wantTimes(t, off, "")
	wantTimes(t, m, "Mar25 14:30")
	label := m.Unprompted()[0].Reply.Choices[0].Label
	if reply := m.Say(label); !strings.Contains(label, "PHQ-2") || reply.Step == nil {
		t.Errorf("%q led to %s", label, reply.Text())
	}
}

func TestRemindersWaitAfterAConcernAndCanBeStopped(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	m.Complete("A2")
	m.Decide(decision.Draft{Name: "Rent the flat", ReviewOn: "2026-03-12"})
	m.Say("I wish I was dead")
	w.Pass(25*time.Hour, halfHour)
	wantTimes(t, m, "Mar11 12:00")
	m.Say("Stop reminders")
	w.Pass(3*day, time.Hour)
	wantTimes(t, m, "Mar11 12:00")
}
