package deliberation

import (
	"evenkeel/models/fault"
	"evenkeel/models/turn"
)

// KeepCase stores a language model's case against the choice that a step contested,
// unless the deliberation has moved on since.
func KeepCase(scene *turn.Scene, asked turn.Reply, against []string) error {
	s, err := load(scene, asked.DeliberationID)
	if fault.Is(err, fault.NotFound) {
		return nil
	}
	if err != nil || s.row.Revision != asked.Step.Revision {
		return err
	}
	s.Against = against
	return s.save()
}

func (s *sitting) putCase() {
	s.say("refutation.before", nil)
	s.reply.Paragraphs = append(s.reply.Paragraphs, s.Against...)
	s.say("refutation.after", nil)
}
