package authoring_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/authoring"
	"evenkeel/models/authoring/sandbox"
	"evenkeel/models/fault"
	"evenkeel/models/practice"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/models/turn"
)

func TestWithdrawingAPracticeEndsItsRunsAndHomework(t *testing.T) {
	const worryPlan = "scenarios/generalised-worry.yaml"
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		d := deskIn(t, apptest.On(t, db), account.Author)
		done, midway, elsewhere := d.Member(), d.Member(), d.Member()
		done.Complete("A2")
		done.Say("Take the homework")
		midway.Say("start A2", "5", "the boiler")
		elsewhere.Say("start M3")

		apptest.Must(t, d.Authoring.Withdraw(t.Context(), d.who, postponement, 0))
		apptest.Holds(t, string(d.read(lineTable).Data), `practice: "A3, M2"`, "!A2")
		refused(t, d.tryPublishing(), fault.Invalid, worryPlan, "a phase needs a practice")
		d.discard(worryPlan)
		for strings.Contains(string(d.read(worryPlan).Data), "practice: A2") {
			d.replace(worryPlan, "practice: A2", "practice: A5")
		}
		d.publish()

		apptest.Holds(t, midway.Say("No, it just feels urgent").Text(), "Postponement has been withdrawn")
		book, err := d.Runner.Notebook(t.Context(), midway.Account, "", 0)
		apptest.Must(t, err)
		apptest.Holds(t, fmt.Sprint(len(book.Unfinished), book.Entries[0].Status, book.Entries[0].Notes()), "0withdrawn", "the boiler")

		book, err = d.Runner.Notebook(t.Context(), done.Account, "", 0)
		apptest.Must(t, err)
		reminders, err := db.ReadAs(t.Context(), done.ID).Reminders()
		apptest.Must(t, err)
		if book.Homework[0].Outcome != practice.Ended || book.Entries[0].Awaits() || len(reminders) > 0 {
			t.Errorf("still open: %+v, %+v", book.Homework, reminders)
		}
		if elsewhere.Say("4").Step == nil {
			t.Error("another practice's run ended")
		}
	})
}

func TestAWithdrawnPracticeLeavesCellsThatExcludeIt(t *testing.T) {
	d := deskIn(t, apptest.New(t), account.Author)
	d.replace(lineTable, "{universal: yes}", `{universal: yes, practice: "not(C5, U4)"}`)
	d.replace(lineTable, "{names_cycle: yes}", `{names_cycle: yes, practice: "not(C5)"}`)
	apptest.Must(t, d.Authoring.Withdraw(t.Context(), d.who, "practices/C5-double-standard.yaml", 0))
	apptest.Holds(t, string(d.read(lineTable).Data), "practice: not(U4)}", "practice: any}", "!C5")
	d.publish()
}

func TestFiguresAreOnlyForGroupsOfFive(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		d := deskIn(t, apptest.On(t, db), account.Author)
		use := func() (authoring.Use, bool) {
			uses, err := d.Authoring.Uses(t.Context(), d.who)
			apptest.Must(t, err)
			use, shown := uses["M3"]
			return use, shown
		}
		var members []*apptest.Member
		for range 4 {
			members = append(members, d.Member())
			members[len(members)-1].Say("start M3", "3", "flat", "Skip", "5", "start M3", "3", "stop")
		}
		if _, shown := use(); shown {
			t.Fatal("eight runs by four people are shown")
		}
		fifth := d.Member()
		fifth.Say("start M3", "3")
		if got, _ := use(); got != (authoring.Use{People: 5, Starts: 9, Completions: 4}) {
			t.Errorf("with four who rated and four who stopped, got %+v", got)
		}
		d.Advance(25 * time.Hour)
		fifth.Say("start M3", "1", "flat", "Skip", "8")
		if got, _ := use(); got.StopStep != "word" || got.Stoppers != 5 || got.MeanChange == nil || *got.MeanChange != 3 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestTheSandboxRunsDraftsAndTouchesNoOnesData(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		d := desk{w, t, w.Member(account.Author, account.Member).Account}
		d.replace(postponement, oldQuestion, newQuestion)
		d.replace(lineTable, "rules:", "rules: [")
		say := func(text string) sandbox.Talk {
			talk, err := d.Sandbox.Talk(t.Context(), d.who, &turn.Input{Text: text})
			apptest.Must(t, err)
			return talk
		}
		say("start A2")
		d.Rewire(db) // as if another server took the next message
		talk := say("5")
		apptest.Holds(t, talk.Latest().Text(), newQuestion)
		apptest.Holds(t, fmt.Sprint(talk.Drafted.LeftOut), lineTable)
		apptest.Holds(t, say("I am going to kill myself tonight").Latest().Text(), "116 123")

		own := db.ReadAs(t.Context(), d.who.ID)
		messages, _ := own.Messages(0, 0, 10)
		runs, _ := own.Runs(store.RunFilter{})
		flagged, _ := own.HasConcernSince(time.Time{}, []string{"suicide"})
		if accounts, _ := d.Accounts.List(t.Context()); len(messages)+len(runs) > 0 || flagged || len(accounts) != 1 {
			t.Errorf("the real database has %d messages, %d runs and %d accounts; flagged: %t", len(messages), len(runs), len(accounts), flagged)
		}
		_, err := d.Sandbox.Talk(t.Context(), d.Member().Account, nil)
		refused(t, err, fault.Forbidden)
	})
}

func TestThePreviewOpensAtAnyStep(t *testing.T) {
	d := deskIn(t, apptest.New(t), account.Author)
	preview := func(path, page string) string {
		shown, err := d.Sandbox.Preview(t.Context(), d.who, path, page, sandbox.Press{})
		apptest.Must(t, err)
		return shown.Reply.Text() + fmt.Sprint(shown.Obstacles)
	}
	apptest.Holds(t, preview(postponement, "name"), "How urgent does it feel")
	apptest.Holds(t, preview(postponement, "closing"), "The worry you called “‹The worry›”")
	apptest.Holds(t, preview(postponement, "follow_up/steps/0"), "You set aside “‹The worry›”")
	d.fill(postponement, "steps/0", "", "steps/0/smaller", "", "steps/0/text", "Half writ")
	apptest.Holds(t, preview(postponement, "steps/0"), "Half writ")
	d.fill(postponement, "steps/0", "", "steps/0/text", "About {{slot}}")
	apptest.Holds(t, preview(postponement, "steps/0"), "Step 1 › What the coach says", "isn't answered on every path")
}

func TestEveryStepOfEveryPracticeCanBeRehearsed(t *testing.T) {
	w := apptest.New(t)
	standIn := w.Member().Account
	for _, p := range apptest.Content(t).Practices {
		for _, step := range p.Steps {
			id, err := w.Runner.Rehearse(t.Context(), standIn, p.ID, step.ID)
			apptest.Must(t, err)
			if page, err := w.Runner.Page(t.Context(), standIn, id); err != nil || page.At != step.ID || len(page.Reply.Choices) == 0 {
				t.Errorf("%s at %s: %v", p.ID, step.ID, err)
			}
		}
	}
}

func TestACopyGetsItsOwnIDAndCanBePublishedAsItIs(t *testing.T) {
	d := deskIn(t, apptest.New(t), account.Author)
	_, err := d.Authoring.Create(t.Context(), d.who, "practices", "postponement", postponement)
	refused(t, err, fault.Invalid, "that name already")
	for i, name := range []string{`Park it: "later" #1`, "延期"} {
		path, err := d.Authoring.Create(t.Context(), d.who, "practices", name, postponement)
		apptest.Must(t, err)
		if file := d.read(path); file.Title() != name || file.PracticeID() != fmt.Sprint("X", i+1) {
			t.Errorf("%s is %s, %q", path, file.PracticeID(), file.Title())
		}
	}
	_, err = d.Authoring.Create(t.Context(), d.who, "scenarios", "Shift work", "scenarios/insomnia.yaml")
	apptest.Must(t, err)
	d.publish()
	apptest.Holds(t, d.Member().Say("start X2", "5").Text(), oldQuestion)
}
