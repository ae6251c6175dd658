package coach

import (
	"regexp"
	"strings"

	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

const (
	// Fewer words than this, said back, sound like a parrot; more, like a transcript.
	fewestQuoted = 4
	mostQuoted   = 18
	// A long message is quoted from its beginning, to keep the work bounded.
	sentencesWeighed = 12
)

// A sentence too long to quote is cut where it takes a new turn.
var conjunction = regexp.MustCompile(`[,;:]\s+(?:and|but|so)\s+|;\s+|\s+(?:but|and then|and now)\s+`)

// quotable picks a whole sentence or clause, exactly as written. It is empty if none will do.
func (k *talk) quotable(fewestWords int) string {
	best, bestScore := "", 0
	for _, piece := range pieces(unquoted(k.Text)) {
		words := len(strings.Fields(piece))
		if words < fewestWords || words > mostQuoted || strings.ContainsAny(piece, `"“”`) {
			continue
		}
		said := k.cuesOf(piece)
		toCoach := said.Has("suggest", "what_to_do", "apologises", "addresses_coach") || isQuestion(piece, said) && !said.Has("wonders")
		score := words
		if said.Has("telling", "vivid") {
			score += mostQuoted
		}
		if score > bestScore && !toCoach {
			best, bestScore = piece, score
		}
	}
	return best
}

// unquoted takes the marks off a message that is one quotation, as a thought often is.
func unquoted(text string) string {
	if inner := strings.Trim(text, `"“”`); !strings.ContainsAny(inner, `"“”`) {
		return inner
	}
	return text
}

func (k *talk) cuesOf(piece string) understand.Reading {
	return understand.Reading{Cues: k.Content.Patterns.Cues(piece)}
}

func (k *talk) sentences() []string { return pieces(k.Text) }

func pieces(text string) []string {
	var found []string
	for _, sentence := range turn.Sentences(text, sentencesWeighed) {
		if len(strings.Fields(sentence)) <= mostQuoted {
			found = append(found, sentence)
		} else {
			found = append(found, conjunction.Split(sentence, sentencesWeighed)...)
		}
	}
	return found
}
