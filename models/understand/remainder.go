package understand

import (
	"slices"

	"evenkeel/models/understand/phrase"
)

// Remainder returns a text's words, less those that make it match one of the cues.
func (p *Patterns) Remainder(text string, cues ...Cue) []string {
	written := phrase.Split(text).Unbroken()
	words := slices.Clone(written.Words)
	for cue, spans := range p.cues.matches(written, len(words)) {
		if slices.Contains(cues, cue) {
			for _, span := range spans {
				clear(words[span.Start:span.End])
			}
		}
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}
