package measure_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/fault"
	. "evenkeel/models/measure" //nolint:revive // the tables of cases read better without the prefix
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

// totalling fills the items from the first, so that item 9 is the last to be above 0.
func totalling(q *Questionnaire, total int) Answers {
	answers := make(Answers, len(q.Items))
	for i := range answers {
		answers[i] = min(total, 3)
		total -= answers[i]
	}
	return answers
}

func TestEveryBandBoundary(t *testing.T) {
	for q, bands := range map[*Questionnaire]map[int]string{
		PHQ2: {0: "negative", 2: "negative", 3: "positive", 6: "positive"},
		GAD2: {0: "negative", 2: "negative", 3: "positive", 6: "positive"},
		PHQ9: {0: "minimal", 4: "minimal", 5: "mild", 9: "mild", 10: "moderate", 14: "moderate", 15: "moderately severe", 19: "moderately severe", 20: "severe", 27: "severe"},
		GAD7: {0: "minimal", 4: "minimal", 5: "mild", 9: "mild", 10: "moderate", 14: "moderate", 15: "severe", 21: "severe"},
	} {
		member := apptest.New(t).Member()
		for total, band := range bands {
			result := member.Answer(q, totalling(q, total)...)
			if result.Total() != total || result.Band() != band {
				t.Errorf("%s of %d is %d, %s; want %s", q.Name, total, result.Total(), result.Band(), band)
			}
			if q.Short != nil {
				apptest.Holds(t, result.Words[0], band)
			}
		}
	}
}

func TestCaseLevelAndReliableChange(t *testing.T) {
	for _, c := range []struct {
		q                *Questionnaire
		from, to         int
		isCase, reliable bool
	}{
		{PHQ9, 15, 10, true, false}, {PHQ9, 15, 9, false, true}, {PHQ9, 4, 10, true, true}, {PHQ9, 4, 9, false, false},
		{GAD7, 11, 8, true, false}, {GAD7, 11, 7, false, true}, {GAD7, 4, 8, true, true}, {PHQ2, 0, 6, false, false},
	} {
		change := Change{From: Response{Questionnaire: c.q, Answers: totalling(c.q, c.from)}, To: Response{Questionnaire: c.q, Answers: totalling(c.q, c.to)}}
		if change.To.IsCase() != c.isCase || change.Reliable() != c.reliable {
			t.Errorf("%s %d to %d: case %t, reliable %t", c.q.Name, c.from, c.to, change.To.IsCase(), change.Reliable())
		}
	}
}

func TestWhatFollowsAScore(t *testing.T) {
	w := apptest.New(t)
	for _, c := range []struct {
		q     *Questionnaire
		total int
		next  *Questionnaire
		words string
	}{
		{PHQ2, 2, nil, "!therapist"}, {PHQ2, 3, PHQ9, "!therapist"}, {PHQ2, 4, PHQ9, "!therapist"}, {PHQ2, 5, PHQ9, "a doctor or a therapist"},
		{GAD2, 2, nil, "!therapist"}, {GAD2, 3, GAD7, "!therapist"}, {GAD2, 6, GAD7, "!therapist"}, {GAD7, 21, nil, "doctor"},
	} {
		result := w.Member().Answer(c.q, totalling(c.q, c.total)...)
		if result.Next != c.next {
			t.Errorf("%s of %d leads to %v", c.q.Name, c.total, result.Next)
		}
		apptest.Holds(t, fmt.Sprint(result.Words), c.words)
	}
	member := w.Member()
	member.ShareWith(w.Clinician("Dr Quill"), "M")
	apptest.Holds(t, fmt.Sprint(member.Answer(PHQ2, 3, 2).Words), "I'd tell Dr Quill")
}

func TestTheSchedule(t *testing.T) {
	w := apptest.New(t)
	member := w.Member()
	due := func(after time.Duration, want ...*Questionnaire) {
		t.Helper()
		w.Advance(after)
		agenda, err := w.Measures.Agenda(t.Context(), member.Account)
		apptest.Must(t, err)
		if !slices.EqualFunc(agenda.Due, want, func(d Due, q *Questionnaire) bool { return d.Questionnaire == q }) {
			t.Errorf("on %s, due: %v", w.Now().Format(time.DateOnly), agenda.Due)
		}
	}
	due(0, PHQ2, GAD2)
	member.Answer(PHQ2, 1, 1)
	member.Answer(GAD2, 2, 1)
	due(0, GAD7)
	member.Answer(GAD7, 2, 1, 0, 0, 0, 0, 0)
	due(Week - time.Minute)
	due(time.Minute, GAD2) // weekly while it is 3 or more
	member.Answer(GAD2, 1, 1)
	due(Week - time.Minute)
	due(time.Minute, PHQ2)

	// After a case-level score, the full scale repeats until two in a row are below it.
	for _, c := range []struct {
		total int
		next  *Questionnaire
	}{{10, PHQ9}, {9, PHQ9}, {10, PHQ9}, {9, PHQ9}, {9, PHQ2}} {
		member.Answer(GAD2, 0, 0)
		member.Answer(PHQ9, totalling(PHQ9, c.total)...)
		due(2*Week - time.Minute)
		due(time.Minute, slices.SortedFunc(slices.Values([]*Questionnaire{GAD2, c.next}), func(a, b *Questionnaire) int {
			return slices.Index(Questionnaires, a) - slices.Index(Questionnaires, b)
		})...)
	}
	reminders, err := w.DB.ReadAs(t.Context(), member.ID).Reminders()
	apptest.Must(t, err)
	if len(reminders) != 2 || !reminders[0].DueAt.Equal(w.Now()) {
		t.Errorf("want a reminder for each short form, due now: %v", reminders)
	}
	due(12 * time.Hour) // nothing is suggested at night
}

func TestOnlyCompleteAnswersAreScoredAndADoubleSubmitOnce(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		member := w.Member()
		for _, answers := range []Answers{nil, {1}, {1, 1, 1}, {1, Unanswered}, {4, 0}, {0, -2}} {
			if _, err := w.Measures.Submit(t.Context(), member.Account, PHQ2, answers, ""); !fault.Is(err, fault.Invalid) {
				t.Errorf("%v: got %v", answers, err)
			}
		}
		var taps sync.WaitGroup
		for range 6 {
			taps.Go(func() {
				answers := Answers{0, 0, 0, 0, 0, 0, 0, 0, 1}
				if alert, raised := w.Measures.Screen(t.Context(), member.Account, PHQ9, answers); !raised || alert.Help == nil {
					t.Errorf("item 9 got %+v", alert)
				}
				if _, err := w.Measures.Submit(t.Context(), member.Account, PHQ9, answers, "one form"); err != nil {
					t.Error(err)
				}
			})
		}
		taps.Wait()
		responses, err := db.ReadAs(t.Context(), member.ID).Responses()
		apptest.Must(t, err)
		referrals, err := db.Read(t.Context()).CountReferrals("yellow", w.Now(), w.Now().Add(time.Hour))
		apptest.Must(t, err)
		if len(responses) != 1 || referrals != 1 {
			t.Errorf("stored %d responses and %d flags", len(responses), referrals)
		}
	})
}
