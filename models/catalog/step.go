package catalog

import "slices"

// Step is one step of a practice. Which keys apply depends on its Kind.
type Step struct {
	ID          string   `json:"id"`
	Kind        StepKind `json:"kind"`
	Label       string   `json:"label,omitempty"`
	Text        Template `json:"text"`
	Differently Template `json:"differently"`
	Smaller     Template `json:"smaller"`
	Next        string   `json:"next,omitempty"`
	Recall      string   `json:"recall,omitempty"`
	IfNone      string   `json:"if_none,omitempty"`

	Pie string `json:"pie,omitempty"`

	Suggestions []string `json:"suggestions,omitempty"`
	Optional    bool     `json:"optional,omitempty"`
	Clock       bool     `json:"clock,omitempty"`
	BeforeBed   string   `json:"before_bed,omitempty"`

	Min    int    `json:"min,omitempty"`
	Max    int    `json:"max,omitempty"`
	Low    string `json:"low,omitempty"`
	High   string `json:"high,omitempty"`
	Each   string `json:"each,omitempty"`
	Shares bool   `json:"shares,omitempty"`

	Options     []Option `json:"options,omitempty"`
	OptionsFrom string   `json:"options_from,omitempty"`

	Seconds        int        `json:"seconds,omitempty"`
	SmallerSeconds int        `json:"smaller_seconds,omitempty"`
	Sounds         bool       `json:"sounds,omitempty"`
	Cues           []TimedCue `json:"cues,omitempty"`
}

type StepKind string

const (
	Say    StepKind = "say"
	Ask    StepKind = "ask"
	Rate   StepKind = "rate"
	Choose StepKind = "choose"
	List   StepKind = "list"
	Time   StepKind = "time"
)

func (k StepKind) TakesWords() bool { return k == Ask || k == List }

var stepKinds = []StepKind{Say, Ask, Rate, Choose, List, Time}

// Names that mean something to the runner.
const (
	NextEnd     = "end"     // go to the closing rating
	NextStop    = "stop"    // end the run there, keeping nothing in the notebook
	StepBefore  = "before"  // the opening rating
	StepAfter   = "after"   // the closing rating
	StepControl = "control" // the rating of attention control
	SlotItem    = "item"
	SlotLeft    = "left"
)

// defaultMax is the top of a scale, and the length of a list, where a step gives none.
const defaultMax = 10

func (s Step) Most() int {
	if s.Max == 0 {
		return defaultMax
	}
	return s.Max
}

func (s Step) TakesAnswer() bool { return s.Kind != Say && s.Kind != Time }

type Option struct {
	Label string `json:"label"`
	Next  string `json:"next,omitempty"`
}

type TimedCue struct {
	At    int      `json:"at"`
	Text  Template `json:"text"`
	Room  Template `json:"room,omitempty"`
	Sound string   `json:"sound,omitempty"`
}

// Sounds are those that static/sounds.js can make, from left to right.
var Sounds = []string{"clock", "water", "bird", "hum", "bell", "wind"}

// StepIndex is -1 when no step has the id.
func StepIndex(steps []Step, id string) int {
	return slices.IndexFunc(steps, func(step Step) bool { return step.ID == id })
}
