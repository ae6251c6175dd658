package practice_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/practice"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/models/turn"
)

func page(t *testing.T, w *apptest.World, m *apptest.Member, id int64) practice.Page {
	t.Helper()
	found, err := w.Runner.Page(t.Context(), m.Account, id)
	apptest.Must(t, err)
	return found
}

// reach answers plainly until the step is one that the test wants.
func reach(t *testing.T, m *apptest.Member, wanted func(catalog.Step) bool) {
	t.Helper()
	for step, _ := m.Step(); !wanted(step); step, _ = m.Step() {
		if m.Say(m.PlainAnswer()).Step == nil {
			t.Fatal("the practice ended first")
		}
	}
}

func TestAnAnswerIsKeptAndQuotedAsGiven(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	const odd = "<b>{{word}}</b> \"Meh\" 🙃\nsecond line"
	reply := m.Say("start the mood check-in", "about a six", odd)
	apptest.Holds(t, reply.Text(), "“"+odd+"”")
	if got := reply.Step.Answers; len(got) != 1 || got[0].Lines[0] != odd {
		t.Errorf("the answers in view are %v", got)
	}
	apptest.Holds(t, m.Say("Skip", "8/10").Text(), "from 6 to 8. That shift")
}

func TestAQuestionIsAnsweredAtTheSameStep(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	at := m.Say("start postponement", "6").Step.Number
	for question, want := range map[string]string{
		"wait, why does this work?":       "You can't choose whether a thought turns up",
		"isn't this just suppressing it?": "Suppressing is trying not to have the thought",
		"how long does this take":         "2–5 min",
	} {
		if reply := m.Say(question); reply.Step.Number != at || !strings.Contains(reply.Text(), want) {
			t.Errorf("%q got step %d:\n%s", question, reply.Step.Number, reply.Text())
		}
	}
	// A worry in the form of a question is an answer.
	if reply := m.Say("what if I lose my job?"); reply.Step.Number == at {
		t.Errorf("a worry was taken for a question:\n%s", reply.Text())
	}
}

func TestPlainWordsAreUnderstood(t *testing.T) {
	m := apptest.New(t).Member()
	apptest.Holds(t, m.Say("start grounding", "no one cares, just help").Text(), "Look around you")
	apptest.Holds(t, m.Say("ok", "ok", "ok", "50%").Text(), "You are here", "!from 1")

	m.Say("start postponement", "90%", "do some exercise", "pause")
	apptest.Holds(t, fmt.Sprint(m.Say("resume the postponement", "it only feels urgent really").Step.Answers), "do some exercise", "just feels urgent")

	m.Say("start C6")
	reach(t, m, func(s catalog.Step) bool { return s.Kind == catalog.List })
	apptest.Holds(t, m.Say("the latch, the driver, a cat", "that's all").Text(), "“the latch”")
}

func TestStoppingKeepsAnUnfinishedList(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	m.Say("start B3")
	reach(t, m, func(s catalog.Step) bool { return s.Kind == catalog.List })
	shown := m.Say("ask for an extension")
	_, err := w.Runner.Respond(t.Context(), m.Account, shown.RunID, practice.Response{Revision: shown.Step.Revision, Pick: "Stop", Text: "half an idea"})
	apptest.Must(t, err)
	apptest.Holds(t, fmt.Sprint(page(t, w, m, shown.RunID).Notes()), "ask for an extension", "half an idea")
}

func TestBackKeepsTheWordsAndForgetsTheBranch(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	m.Say("start postponement", "6", "the boiler", "I'm not sure", "back", "back")
	apptest.Holds(t, m.Last.Text(), "You had written “the boiler”")
	m.Say("Use that as my answer", "no")
	apptest.Holds(t, fmt.Sprint(m.Last.Step.Answers), "the boiler", "No, it just feels urgent", "!not sure")
}

func TestARunKeepsTheVersionItBeganWith(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m := w.Member()
		m.Say("start U2", "7")
		edited, err := catalog.Load(apptest.EditedContent(t, "practices/U2-3-3-3-grounding.yaml", "Now listen.", "Use your ears."))
		apptest.Must(t, err)
		w.Rewire(db)
		w.Engine.Library.Publish(edited)
		w.Advance(2 * time.Hour)
		apptest.Holds(t, m.Say("Continue").Text(), "Now listen.")
		apptest.Holds(t, m.Say("Stop", "start U2", "7", "Continue").Text(), "Use your ears.")
	})
}

func TestTheNextDayAWaitingStepIsOfferedAndNotAssumed(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	at := m.Say("start the thought diary", "5").Step.Number
	w.Advance(24 * time.Hour)
	if reply := m.Say("hello"); reply.Kind != turn.KindCoach {
		t.Fatalf("a greeting was taken as an answer:\n%s", reply.Text())
	}
	if reply := m.Say("Carry on with Thought diary"); reply.Step == nil || reply.Step.Number != at {
		t.Errorf("it didn't resume:\n%s", reply.Text())
	}
}

func TestThePageAndTheChatShareARun(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	shown := m.Say("start the thought diary", "5")
	response := practice.Response{Revision: shown.Step.Revision, Text: "from the page"}
	for range 2 { // a double tap
		_, err := w.Runner.Respond(t.Context(), m.Account, shown.RunID, response)
		apptest.Must(t, err)
	}
	reply := m.Say("meant for the old step")
	apptest.Holds(t, reply.Text(), "has moved on")
	if got := reply.Step.Answers; len(got) != 1 || got[0].Lines[0] != "from the page" {
		t.Errorf("the answers are %v", got)
	}
}

func TestAWorrySlotEndsThreeHoursBeforeBed(t *testing.T) {
	w := apptest.New(t)
	m := w.Member().With(func(p *account.Profile) { p.Timezone = "Asia/Kolkata" }) // 17:30 there
	m.Say("start postponement")
	reach(t, m, func(s catalog.Step) bool { return s.Clock })
	apptest.Holds(t, m.Say("5:30").Text(), "5:30 am or 5:30 pm?")
	m.Say("half eleven") // near the suggested bedtimes, so at night
	for _, slot := range []string{"20:16", "10 pm", "2am"} {
		apptest.Holds(t, m.Say(slot).Text(), "start by 20:15")
	}
	apptest.Holds(t, m.Say("teatime").Text(), "I need a time of day")
	m.Say("5 pm")
	id := m.Finish().RunID

	tomorrowAtFive := time.Date(2026, time.March, 11, 11, 30, 0, 0, time.UTC)
	reminders, err := w.DB.ReadAs(t.Context(), m.ID).Reminders()
	if err != nil || len(reminders) != 1 || !reminders[0].DueAt.Equal(tomorrowAtFive) || !page(t, w, m, id).Awaits() {
		t.Fatalf("got %v, %v", reminders, err)
	}
	m.Say("Review this worry")
	m.Finish()
	if reminders, _ := w.DB.ReadAs(t.Context(), m.ID).Reminders(); len(reminders) > 0 || page(t, w, m, id).Awaits() {
		t.Error("the worry still waits after its review")
	}
}

func TestThePieGivesTheMemberWhatIsLeft(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	m.Say("start C6")
	reach(t, m, func(s catalog.Step) bool { return s.Kind == catalog.List })
	m.Say("the rain\nthe timetable\nthe driver", "That's all", "60")
	apptest.Holds(t, m.Say("50").Text(), "from 0 to 40")
	m.Say("25", "5")
	reach(t, m, func(s catalog.Step) bool { return s.Pie != "" })
	if got := fmt.Sprint(m.Last.Step.Pie); got != "[{the rain 60} {the timetable 25} {the driver 5} {My share 10}]" {
		t.Errorf("the pie is %s", got)
	}
}

func TestALadderIsEditedAndAttemptedAndDeleted(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m := w.Member()
		id := m.Complete("B2").RunID
		m.Say("Take the homework")
		fields := page(t, w, m, id).Fields(nil)
		rated := fields[slices.IndexFunc(fields, func(f practice.Field) bool { return f.Rows != nil })].Step.ID

		edits := practice.Edits{practice.AnswerOf(rated): {"the lift", "", "the tube"}, practice.NumbersOf(rated): {"30", "5", "900"}}
		apptest.Holds(t, fmt.Sprint(w.Runner.Edit(t.Context(), m.Account, id, edits)), "from 0 to 100")
		edits[practice.NumbersOf(rated)][2] = "90"
		apptest.Must(t, w.Runner.Edit(t.Context(), m.Account, id, edits))
		if _, rungs := page(t, w, m, id).Rungs(); len(rungs) != 2 || rungs[0].Text != "the tube" {
			t.Errorf("the rungs are %v", rungs)
		}

		attempt := apptest.Content(t).Practice("B2").FollowUp.Name
		for range 2 {
			apptest.Holds(t, fmt.Sprint(apptest.Labels(m.Say("start B2", attempt))), "the lift", "the tube")
			m.Finish()
		}
		if got := len(page(t, w, m, id).FollowUps); got != 2 {
			t.Errorf("the ladder has %d attempts", got)
		}

		apptest.Must(t, w.Runner.Delete(t.Context(), m.Account, id))
		book, err := w.Runner.Notebook(t.Context(), m.Account, "", 0)
		reminders, _ := db.ReadAs(t.Context(), m.ID).Reminders()
		messages, _ := w.Engine.History(t.Context(), m.Account, 0, 0, turn.MaxHistory)
		if err != nil || len(book.Entries)+len(book.Homework)+len(reminders) > 0 {
			t.Errorf("left over: %+v, %v, %v", book, reminders, err)
		}
		apptest.Holds(t, fmt.Sprint(messages), "!the lift", "!item 1")
	})
}

func TestHomeworkIsTakenOnceAndMarked(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m := w.Member()
		m.Complete("M3")
		apptest.Holds(t, m.Say("yes please").Text(), "due on Tuesday 17 March")
		apptest.Holds(t, fmt.Sprint(apptest.Labels(m.Last)), "!homework")
		book, err := w.Runner.Notebook(t.Context(), m.Account, "", 0)
		apptest.Must(t, err)
		apptest.Must(t, w.Runner.MarkHomework(t.Context(), m.Account, book.Homework[0].ID, practice.Partly))
		book, err = w.Runner.Notebook(t.Context(), m.Account, "", 0)
		if err != nil || len(book.Homework) != 1 || book.Homework[0].Outcome != practice.Partly || book.Homework[0].Frequency != catalog.Daily {
			t.Errorf("got %+v, %v", book.Homework, err)
		}
	})
}

func TestWhatCountsAsHavingHelped(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		m := w.Member()
		// Each is rated 7 before and 5 after, which for mood is worse.
		for _, id := range []string{"U2", "M3", "B6", "C3"} {
			m.Complete(id)
		}
		m.Say("start A3", "9")
		reach(t, m, func(s catalog.Step) bool { return s.ID == catalog.StepControl })
		m.Say("2")
		m.Finish()
		uses, err := w.Engine.View(t.Context(), m.Account).PracticeUses()
		apptest.Must(t, err)
		for id, want := range map[string]int{"U2": 1, "M3": 0, "B6": 1, "C3": 0, "A3": 0} {
			if use := uses[id]; use.Helped != want || use.Runs != 1 || use.Today != 1 {
				t.Errorf("%s: %+v", id, use)
			}
		}
	})
}

func TestNothingIsRatedAtNight(t *testing.T) {
	w := apptest.New(t)
	w.Advance(14 * time.Hour)
	m := w.Member()
	apptest.Holds(t, m.Say("start U2").Text(), "Look around you")
	apptest.Holds(t, m.Say("ok", "ok", "ok").Text(), "You are here", "tonight")
}

func TestCautionsComeFirstAfterSignsThatCallForThem(t *testing.T) {
	w := apptest.New(t)
	m, caution := w.Member(), apptest.Content(t).Practice("B2").Cautions[0]
	apptest.Holds(t, m.Say("start B2").Text(), "!"+caution)
	reply := m.Say("Stop", "I have PTSD from a car crash", "start B2")
	if reply.Step == nil || reply.Paragraphs[1] != caution {
		t.Errorf("got:\n%s", reply.Text())
	}
}
