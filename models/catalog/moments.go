package catalog

import (
	"fmt"
	"slices"

	"evenkeel/models/understand"
)

// Moment is a message with an answer of its own: thanks, good news, a
// question about the coach. The first whose cue is in the message answers it.
type Moment struct {
	Cue understand.Cue `yaml:"cue"`
	Say Wordings       `yaml:"say"`
	// Then follows the member's answer, unless that brings up something else.
	Then Wordings `yaml:"then"`
	// First puts it ahead of any cycle in the same message.
	First bool `yaml:"first"`
	// Teaches marks an explanation, after which the talk goes back to where it was.
	Teaches bool `yaml:"teaches"`
	// Offers follows it with a suggestion.
	Offers bool `yaml:"offers"`
	// Particular marks a question about the member's own case, which a topic that is merely near would miss.
	Particular bool `yaml:"particular"`
	// YieldsTo lists what matters more than the moment, when the message has that too.
	YieldsTo []Rival `yaml:"yields_to"`
	// Approaches marks advice on approaching someone, which isn't given after signs that call for caution.
	Approaches bool `yaml:"approaches"`
	// InStep keeps it for the middle of a guided step, which is then asked again.
	InStep bool `yaml:"in_step"`
}

// Rival is something that can outweigh a moment.
type Rival string

const (
	AQuestion Rival = "question"
	ANewCycle Rival = "cycle"
	AStory    Rival = "story"   // several sentences
	ASubject  Rival = "subject" // the talk already has one
	APain     Rival = "pain"    // a loss or a sign of risk, now or in the past week
	ARepair   Rival = "repair"  // one has just dealt with the message
)

var rivals = []Rival{AQuestion, ANewCycle, AStory, ASubject, APain, ARepair}

// Interjection answers words that are said about a guided step, and are no answer to it.
// It is empty for any others. Each revision of a step gets the next wording.
func (s *Snapshot) Interjection(said understand.Reading, revision int) []string {
	for _, moment := range s.Moments {
		if moment.InStep && said.Has(moment.Cue) {
			return moment.Say[revision%len(moment.Say)].Paragraphs(nil)
		}
	}
	return nil
}

func (l *loader) loadMoments() {
	file, ok := l.read("moments.yaml")
	if !ok || !file.decode(&l.snapshot.Moments) {
		return
	}
	for i, moment := range l.snapshot.Moments {
		l.requireCues(file, []understand.Cue{moment.Cue}, fmt.Sprintf("%d/cue", i))
		file.requireWordings(moment.Say, fmt.Sprintf("%d/say", i))
		if len(moment.Then) > 0 {
			file.requireWordings(moment.Then, fmt.Sprintf("%d/then", i))
		}
		for j, rival := range moment.YieldsTo {
			file.require(slices.Contains(rivals, rival), fmt.Sprintf("%d/yields_to/%d", i, j), "%q is not one of %v", rival, rivals)
		}
	}
}
