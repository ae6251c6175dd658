package apptest

import (
	"time"

	"evenkeel/models/account"
	"evenkeel/models/care"
	"evenkeel/models/measure"
	"evenkeel/models/store"
)

// Clinician adds one who has given their details.
func (w *World) Clinician(name string) *Member {
	w.t.Helper()
	clinician := w.Member(account.Clinician)
	Must(w.t, w.Care.SetDetails(w.t.Context(), clinician.Account, care.Clinician{Name: name, Reviews: "Fridays", OutOfHours: "the duty line"}))
	return clinician
}

// ShareWith accepts a clinician's invitation, and returns the share's id.
func (m *Member) ShareWith(clinician *Member, name string, scopes ...care.Scope) int64 {
	t, service := m.world.t, m.world.Care
	t.Helper()
	token, err := service.Invite(t.Context(), clinician.Account, name)
	Must(t, err)
	Must(t, service.Accept(t.Context(), m.Account, token, scopes))
	shares, err := service.Shares(t.Context(), m.Account)
	Must(t, err)
	return shares[len(shares)-1].ID
}

// Answer submits a questionnaire as a page does, screening and all.
func (m *Member) Answer(q *measure.Questionnaire, answers ...int) measure.Result {
	t, service := m.world.t, m.world.Measures
	t.Helper()
	alert, _ := service.Screen(t.Context(), m.Account, q, answers)
	Must(t, alert.Lost)
	result, err := service.Submit(t.Context(), m.Account, q, answers, "")
	Must(t, err)
	return result
}

// Arrive records a session for each opening mood, so far apart, with the last of them now.
func (m *Member) Arrive(apart time.Duration, moods ...int) {
	w := m.world
	w.t.Helper()
	Must(w.t, w.DB.WriteAs(w.t.Context(), m.ID, func(data *store.Owned) error {
		for i, mood := range moods {
			at := w.Now().Add(-time.Duration(len(moods)-1-i) * apart)
			session, err := data.AddSession(at)
			Must(w.t, err)
			Must(w.t, data.SaveRating(store.Rating{SessionID: session, Kind: string(measure.Mood), Value: &mood, CreatedAt: at}))
		}
		return nil
	}))
}

// TypicalNight has 365 minutes of sleep in 480 in bed.
func TypicalNight(morning string) measure.NightForm {
	return measure.NightForm{Morning: morning, IntoBed: "23:00", Tried: "23:15", FallingAsleep: "30", Awakenings: "2", Awake: "40", Woke: "06:30", OutOfBed: "07:00", Quality: "3"}
}
