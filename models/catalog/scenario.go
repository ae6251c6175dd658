package catalog

import (
	"fmt"
	"slices"

	"evenkeel/models/understand"
)

// Scenario is a course of some weeks, in phases. Members know it as a plan.
type Scenario struct {
	ID string `yaml:"id"`
	// Name is for clinicians. Members are given the Title, which can't be taken for a diagnosis.
	Name     string             `yaml:"name"`
	Title    string             `yaml:"title"`
	Contacts Range              `yaml:"contacts"`
	Cycles   []understand.Cycle `yaml:"cycles"`
	// NamedBy is the cue of a request for this one.
	NamedBy    understand.Cue `yaml:"named_by"`
	Suits      string         `yaml:"suits"`
	Approach   string         `yaml:"approach"`
	Recognised []Recognition  `yaml:"recognised"`
	Phases     []Phase        `yaml:"phases"`
	Ending     string         `yaml:"ending"`
	Specialist *Specialist    `yaml:"specialist"`
}

type Range struct {
	Min int `yaml:"min"`
	Max int `yaml:"max"`
}

func (r Range) String() string {
	if r.Min == r.Max {
		return fmt.Sprint(r.Min)
	}
	return fmt.Sprintf("%d–%d", r.Min, r.Max)
}

// Sign is a cycle or a cue that a member's messages have shown.
type Sign string

// Recognition is one way to tell that a scenario fits. Every condition given must hold.
type Recognition struct {
	// Rank decides between scenarios that both fit. Lower comes first.
	Rank           int                `yaml:"rank"`
	Dominant       []understand.Cycle `yaml:"dominant"`
	NotDominant    []understand.Cycle `yaml:"not_dominant"`
	With           []Sign             `yaml:"with"`
	WithAny        []Sign             `yaml:"with_any"`
	MoodAtMost     *int               `yaml:"mood_at_most"`
	AnxietyAtLeast *int               `yaml:"anxiety_at_least"`
	// Rated needs the ratings to have been given. Otherwise a missing one rules nothing out.
	Rated bool   `yaml:"rated"`
	Why   string `yaml:"why"`
}

type Phase struct {
	Name string `yaml:"name"`
	// Until is the number of its last contact.
	Until     int         `yaml:"until"`
	Aim       string      `yaml:"aim"`
	Reminders Wordings    `yaml:"reminders"`
	Steps     []PhaseStep `yaml:"steps"`
}

// PhaseStep is one of a practice, a questionnaire, the sleep diary or a talk.
type PhaseStep struct {
	Practice      string `yaml:"practice"`
	Questionnaire string `yaml:"questionnaire"`
	Diary         string `yaml:"diary"`
	Talk          string `yaml:"talk"`
	// Say is why this step, now.
	Say string `yaml:"say"`
	// Daily is a practice that falls due again each day.
	Daily bool `yaml:"daily"`

	// A talk's own parts. Close may quote any of its Asks by id.
	Name  string     `yaml:"name"`
	Asks  []TalkTurn `yaml:"asks"`
	Close Template   `yaml:"close"`
}

// Key tells a step from the others of its phase.
func (s PhaseStep) Key() string { return s.Practice + s.Questionnaire + s.Diary + s.Talk }

// TalkTurn is one question of a talk.
type TalkTurn struct {
	ID      string       `yaml:"id"`
	Label   string       `yaml:"label"`
	Ask     string       `yaml:"ask"`
	Options []TalkOption `yaml:"options"`
	// Reply follows any answer that has no reply of its own.
	Reply string `yaml:"reply"`
}

type TalkOption struct {
	Label string `yaml:"label"`
	Reply string `yaml:"reply"`
}

// Specialist is when a scenario that isn't helping suggests one.
type Specialist struct {
	When       Setback  `yaml:"when"`
	AfterWeeks int      `yaml:"after_weeks"`
	Say        Template `yaml:"say"`
	// Unmeasured is said instead when there are too few figures to tell.
	Unmeasured Template `yaml:"unmeasured"`
}

type Setback string

const (
	MoodStaysLow  Setback = "mood_stays_low"
	SleepNoBetter Setback = "sleep_no_better"
)

// Scenario is nil when none has the id.
func (s *Snapshot) Scenario(id string) *Scenario {
	if i := slices.IndexFunc(s.Scenarios, func(one *Scenario) bool { return one.ID == id }); i >= 0 {
		return s.Scenarios[i]
	}
	return nil
}

// ContactsOf gives the numbers of a phase's contacts.
func (s *Scenario) ContactsOf(phase int) Range {
	if phase == 0 {
		return Range{1, s.Phases[0].Until}
	}
	return Range{s.Phases[phase-1].Until + 1, s.Phases[phase].Until}
}

func (s *Scenario) Talks() (talks []PhaseStep) {
	for _, phase := range s.Phases {
		for _, step := range phase.Steps {
			if step.Talk != "" {
				talks = append(talks, step)
			}
		}
	}
	return talks
}

// Practices are the ids of the phase's practices, in order.
func (p Phase) Practices() (ids []string) {
	for _, step := range p.Steps {
		if step.Practice != "" {
			ids = append(ids, step.Practice)
		}
	}
	return ids
}
