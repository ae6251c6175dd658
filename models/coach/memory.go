package coach

import (
	"slices"
	"strings"
	"time"

	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// memory is what the coach carries from turn to turn.
type memory struct {
	sitting
	// LastCycle is the one that the member last confirmed, in any session.
	LastCycle understand.Cycle `json:"last_cycle,omitempty"`
	// OfferedAt is the number of the turn that last made an offer.
	OfferedAt int `json:"offered_at,omitempty"`
	// Declines counts offers turned down in a row.
	Declines   int       `json:"declines,omitempty"`
	QuietUntil time.Time `json:"quiet_until,omitzero"`
}

// sitting is the part of memory that lasts one session.
type sitting struct {
	SessionNumber int `json:"session"`

	Cycle     understand.Cycle   `json:"cycle,omitempty"`
	Confirmed bool               `json:"confirmed,omitempty"`
	RunnerUp  understand.Cycle   `json:"runner_up,omitempty"`
	Guessed   []understand.Cycle `json:"guessed,omitempty"`
	Rejected  []understand.Cycle `json:"rejected,omitempty"`

	Distress     *int `json:"distress,omitempty"`
	Minutes      *int `json:"minutes,omitempty"`
	DailyMinutes *int `json:"daily_minutes,omitempty"`
	CannotStop   bool `json:"cannot_stop,omitempty"`
	Checking     bool `json:"checking,omitempty"`
	NotReady     bool `json:"not_ready,omitempty"`

	// Picture holds the member's words for each part of the shared picture that has
	// come up. A part that was covered without a quotable answer is empty.
	Picture    map[part]string `json:"picture,omitempty"`
	Asked      part            `json:"asked,omitempty"`
	Summarised bool            `json:"summarised,omitempty"`
	// Explored counts the turns spent on a problem since anything was offered.
	Explored int `json:"explored,omitempty"`

	Met       []understand.Cue `json:"met,omitempty"`
	Passed    []string         `json:"passed,omitempty"` // practices offered and not wanted
	Listening bool             `json:"listening,omitempty"`
	Tender    bool             `json:"tender,omitempty"`
	Joked     bool             `json:"joked,omitempty"`
	Dodges    int              `json:"dodges,omitempty"`
	Lost      bool             `json:"lost,omitempty"` // the last reply said that it didn't follow
}

var slot = turn.Slot[memory]{Flow: flowName, Version: 1}

func memoryOf(t *turn.Turn) *memory {
	m := slot.Of(t)
	if m.SessionNumber != t.Session.Number {
		m.sitting = sitting{SessionNumber: t.Session.Number}
	}
	if m.Picture == nil {
		m.Picture = map[part]string{}
	}
	return m
}

// news is what one message changed.
type news struct {
	cycle    understand.Cycle // one worth proposing
	crisis   bool             // distress has just reached the level that needs steadying
	checking bool
	answered part
}

// overwhelmed is the distress from which talk gives way to steadying.
const overwhelmed = 8

func (m *memory) absorb(t *turn.Turn) news {
	said := t.Reading
	fresh := news{checking: said.Has("checking") && !m.Checking, answered: m.Asked}
	if said.Distress != nil {
		fresh.crisis = *said.Distress >= overwhelmed
		m.Distress = said.Distress
	}
	if said.Minutes != nil {
		m.Minutes = said.Minutes
	}
	if said.DailyMinutes != nil {
		m.DailyMinutes = said.DailyMinutes
	}
	m.CannotStop = m.CannotStop || said.Has("cannot_stop_thinking")
	m.Checking = m.Checking || said.Has("checking", "intrusive_thought")
	m.Listening = m.Listening && !said.Has("new_topic")
	m.Joked = m.Joked || said.Has("joke")
	m.Tender = m.Tender || said.Has("trauma", "grief")
	m.NotReady = m.NotReady || said.Has("not_ready")
	if practice := t.Mention.Practice; practice != nil && said.Has("rejects_practice") {
		m.Passed = append(m.Passed, practice.ID)
	}
	if said.Has("dodge") {
		m.Dodges++
	}
	fresh.cycle = m.absorbCycles(t)
	m.fillPicture(t)
	return fresh
}

// absorbCycles returns a cycle that is new to the talk. An answer about one cycle
// often sounds like another ("I put it off"), so an answer doesn't change the subject,
// and nor do a few passing words.
func (m *memory) absorbCycles(t *turn.Turn) understand.Cycle {
	cycles := slices.DeleteFunc(slices.Clone(t.Reading.Cycles), func(c understand.Cycle) bool { return slices.Contains(m.Rejected, c) })
	_, pressed := t.Previous.Labelled(t.Text)
	if len(cycles) == 0 || pressed && m.Cycle != "" || cycles[0] == m.Cycle {
		return ""
	}
	if t.Pick.Verb == verbReject {
		m.RunnerUp = cycles[0]
		return ""
	}
	answering := m.Asked != "" || t.Pick.Verb == verbConfirm || t.Previous.Kind == turn.KindPractice || slices.Contains(cycles, m.Cycle)
	brief := len(strings.Fields(t.Text)) < tellsSituation
	if m.Cycle != "" && !t.Reading.Has("new_topic") && (brief && !t.Reading.Has("telling") || answering && !t.Reading.Has("suggest")) {
		return ""
	}
	if m.Cycle != "" && t.Reading.Has("new_topic") {
		m.Picture, m.Summarised, m.Asked = map[part]string{}, false, ""
	}
	m.Cycle, m.Confirmed, m.RunnerUp = cycles[0], false, ""
	if len(cycles) > 1 {
		m.RunnerUp = cycles[1]
	}
	if slices.Contains(m.Guessed, m.Cycle) {
		m.Confirmed = true
		return ""
	}
	return m.Cycle
}
