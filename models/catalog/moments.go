package catalog

import (
	"fmt"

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
	}
}
