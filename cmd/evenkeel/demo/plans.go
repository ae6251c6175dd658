package demo

import (
	"evenkeel/models/scenario"
	"evenkeel/models/store"
)

// plan puts two in three of the clients part of the way through a scenario.
func (h *history) plan(n int) {
	if n%3 == 2 && h.course != stalledLow {
		return
	}
	followed := h.content.Scenarios[h.chance.IntN(len(h.content.Scenarios))]
	phase := h.chance.IntN(len(followed.Phases))
	switch {
	case n == 0:
		followed, phase = h.content.Scenario("generalised-worry"), 1
	case h.course == stalledLow:
		followed, phase = h.content.Scenario("rumination"), 2
	}
	// The phase began recently enough that a visitor finds it under way.
	entered := h.daysAgo(7*h.silentFor+int(scenario.ShortestPhase.Hours()/24)-1, 18)
	h.check(h.data.SaveCourse(store.Course{
		ScenarioID: followed.ID, Followed: true, Phase: phase, Contacts: followed.ContactsOf(phase).Min, PhaseContacts: 1,
		BeganAt: entered.AddDate(0, 0, -10*phase), PhaseBeganAt: entered,
	}))
}
