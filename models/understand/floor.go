package understand

import (
	"slices"

	"evenkeel/models/understand/phrase"
)

// Above gives patterns that read a message as these do, and as red wherever the floor does.
func (p *Patterns) Above(floor *Patterns) *Patterns {
	raised := *p
	raised.floor = floor
	return &raised
}

// redRisks reads with the floor's own spellings, languages and excuses, so that no edit to those hides a sign.
func (r *Reader) redRisks(floor *Patterns, message string, written phrase.Text, scored *verdict) []risk {
	text := floor.speller.correct(written)
	risks := floor.risks.meaningsIn(text)
	if !floor.languages.foreign(written.Words) && len(text.Words) >= fewestWords {
		if scored == nil {
			scored = new(r.classify(message))
		}
		risks = scored.addRisk(risks, floor.excuses(text))
	}
	return slices.DeleteFunc(risks, func(found risk) bool { return found.level != Red })
}

func (p *Patterns) excuses(text phrase.Text) bool {
	return len(text.Words) <= longestExcused && len(p.harmless.meaningsIn(text)) > 0
}
