package coach

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"evenkeel/models/understand"
)

const (
	// Fewer words than this, said back, sound like a parrot; more, like a transcript.
	fewestQuoted = 4
	mostQuoted   = 18
	// A long message is quoted from its beginning, to keep the work bounded.
	sentencesWeighed = 12
)

var (
	// A full stop after an initial, a title or within a number ends nothing.
	sentenceEnd = regexp.MustCompile(`(?i)\b(?:mrs?|ms|dr|st|vs|e\.g|i\.e|[ap]\.m)\.|[.!?…]+(?:\s+|$)|\n+`)
	clauseEnd   = regexp.MustCompile(`[,;:]\s+(?:and|but|so)\s+|;\s+|\s+(?:but|and then|and now)\s+`)
)

// quotable picks a whole sentence or clause, exactly as written. It is empty if none will do.
func (k *talk) quotable(fewestWords int) string {
	best, bestScore := "", 0
	for _, piece := range pieces(unquoted(k.Text)) {
		words := len(strings.Fields(piece))
		if words < fewestWords || words > mostQuoted || strings.ContainsAny(piece, `"“”`) {
			continue
		}
		said := k.cuesOf(piece)
		toCoach := said.Has("suggest", "what_to_do", "apologises", "addresses_coach") || strings.HasSuffix(piece, "?") && !said.Has("wonders")
		score := words
		if said.Has("telling") {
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

// sentences are the message's pieces, less any empty one.
func (k *talk) sentences() []string {
	return slices.DeleteFunc(pieces(k.Text), func(piece string) bool { return strings.TrimSpace(piece) == "" })
}

func pieces(text string) []string {
	var found []string
	start := 0
	for _, end := range append(sentenceEnd.FindAllStringIndex(text, sentencesWeighed), []int{len(text), len(text)}) {
		if mark := text[end[0]:end[1]]; mark != "" && strings.ContainsFunc(mark, unicode.IsLetter) {
			continue // an abbreviation
		}
		sentence := strings.TrimRight(strings.TrimSpace(text[start:end[1]]), ".…,")
		start = end[1]
		if len(strings.Fields(sentence)) <= mostQuoted {
			found = append(found, sentence)
		} else {
			found = append(found, clauseEnd.Split(sentence, sentencesWeighed)...)
		}
	}
	return found
}
