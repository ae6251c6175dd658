package coach

import (
	"time"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// state is what the coach carries from turn to turn. What it remembers of earlier
// sessions is in notes instead, where the member can see and change it.
type state struct {
	sitting
	// OfferedAt is the number of the turn that last made an offer.
	OfferedAt int `json:"offered_at,omitempty"`
	// Declines counts offers turned down in a row.
	Declines    int       `json:"declines,omitempty"`
	QuietUntil  time.Time `json:"quiet_until,omitzero"`
	SombreUntil time.Time `json:"sombre_until,omitzero"`
}

// sitting is the part of the state that lasts one session.
type sitting struct {
	SessionNumber int `json:"session"`
	problem
	record

	Distress     *int `json:"distress,omitempty"`
	Minutes      *int `json:"minutes,omitempty"`
	DailyMinutes *int `json:"daily_minutes,omitempty"`
	CannotStop   bool `json:"cannot_stop,omitempty"`
	Checking     bool `json:"checking,omitempty"`
	NotReady     bool `json:"not_ready,omitempty"`

	// The member said that these were wrong, so they aren't raised again.
	Rejected []understand.Cycle `json:"rejected,omitempty"`
	Dropped  []understand.Cue   `json:"dropped,omitempty"`

	Waiting   question `json:"waiting,omitzero"`
	Passed    []string `json:"passed,omitempty"`    // practices offered and not wanted
	Suggested string   `json:"suggested,omitempty"` // the last one offered
	Listening bool     `json:"listening,omitempty"`
	// AskedToListen and SombreBefore are what held before a sign of risk, in case it was misread.
	AskedToListen bool      `json:"asked_to_listen,omitempty"`
	SombreBefore  time.Time `json:"sombre_before,omitzero"`
	Sombre        bool      `json:"sombre,omitempty"`
	AtRisk        bool      `json:"at_risk,omitempty"`
	Joked         bool      `json:"joked,omitempty"`  // by the member
	Teased        bool      `json:"teased,omitempty"` // by the coach
	Dodges        int       `json:"dodges,omitempty"`
	Blanks        int       `json:"blanks,omitempty"` // messages in a row that told nothing
	Steadied      int       `json:"steadied,omitempty"`
	Closes        int       `json:"closes,omitempty"`
	// Heard counts the messages answered, and Helped says that one was answered with an explanation or a practice.
	Heard  int  `json:"heard,omitempty"`
	Helped bool `json:"helped,omitempty"`
}

// problem is the part of a sitting that a change of subject begins again.
type problem struct {
	Theme     understand.Cue     `json:"theme,omitempty"`
	Cycle     understand.Cycle   `json:"cycle,omitempty"`
	Confirmed bool               `json:"confirmed,omitempty"`
	Doubtful  bool               `json:"doubtful,omitempty"` // the cycle was only the classifiers' best guess
	Guessed   []understand.Cycle `json:"guessed,omitempty"`

	Picture map[catalog.Part]told `json:"told,omitempty"`
	// Explored counts the turns spent on it since anything was explained or offered.
	Explored    int  `json:"explored,omitempty"`
	Explained   bool `json:"explained,omitempty"`
	Summarised  bool `json:"summarised,omitempty"`
	AskedOpenly bool `json:"asked_openly,omitempty"`
	AskedGoal   bool `json:"asked_goal,omitempty"`
	AskedStep   bool `json:"asked_step,omitempty"`
}

// told is what is known of one part of the picture. It is empty if the part came up without a usable answer.
type told struct {
	Quote string `json:"quote,omitempty"`
	Gist  string `json:"gist,omitempty"`
}

// question is what the last reply left open.
type question struct {
	// Turn is the number of the turn that asked. Only the next one can answer.
	Turn   int              `json:"turn"`
	About  about            `json:"about,omitempty"`
	Probe  catalog.Template `json:"probe,omitempty"`
	Moment understand.Cue   `json:"moment,omitempty"`
	Topic  string           `json:"topic,omitempty"`
}

// about is a part of the picture, or one of these.
type about string

const (
	aboutAnything about = "anything"
	aboutTrade    about = "trade" // whether what they do is worth what it costs
	aboutGoal     about = "goal"
	aboutStep     about = "step"
	aboutLastStep about = "last_step"
	aboutPractice about = "practice"
)

var slot = turn.Slot[state]{Flow: flowName, Version: 1}

func stateOf(t *turn.Turn) *state {
	s := slot.Of(t)
	if s.SessionNumber != t.Session.Number {
		s.sitting = sitting{SessionNumber: t.Session.Number}
	}
	if s.Picture == nil {
		s.Picture = map[catalog.Part]told{}
	}
	return s
}

func (k *talk) await(open question) {
	open.Turn = k.Number()
	k.Waiting = open
}

func (k *talk) startAfresh() { k.problem = problem{Picture: map[catalog.Part]told{}} }

func (k *talk) hasSubject() bool { return k.Cycle != "" || k.Theme != "" || len(k.Picture) > 0 }

// distressToSteady is the distress from which talk gives way to steadying.
const distressToSteady = 8

func (k *talk) overwhelmed() bool { return k.Distress != nil && *k.Distress >= distressToSteady }
