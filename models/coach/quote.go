package coach

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"evenkeel/models/catalog"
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

var (
	// A full stop after an initial, a title or within a number ends nothing.
	sentenceEnd = regexp.MustCompile(`(?i)\b(?:mrs?|ms|dr|st|vs|e\.g|i\.e|[ap]\.m)\.|[.!?…]+(?:\s+|$)|\n+`)
	clauseEnd   = regexp.MustCompile(`[,;:]\s+(?:and|but|so)\s+|;\s+|\s+(?:but|and then|and now)\s+`)
)

// reflect says back the most telling of the member's own words, but not twice running.
func (k *talk) reflect() {
	if _, pressed := k.Previous.Labelled(k.Text); pressed {
		return
	}
	quoted := slices.ContainsFunc(k.Previous.Lines, func(id string) bool { return strings.HasPrefix(id, "reflect.quote") })
	switch quote := quotable(k.Turn, fewestQuoted); {
	case quote != "" && !quoted && k.Reading.Has("telling"):
		k.sayWith("reflect.quote_feeling", catalog.Fills{"quote": quote})
	case quote != "" && !quoted:
		k.sayWith("reflect.quote", catalog.Fills{"quote": quote})
	case k.news.cycle == "":
		k.say("reflect.plain")
	}
}

// quotable picks a whole sentence or clause, exactly as written. It is empty if none will do.
func quotable(t *turn.Turn, fewestWords int) string {
	best, bestScore := "", 0
	for _, piece := range pieces(t.Text) {
		words := len(strings.Fields(piece))
		if words < fewestWords || words > mostQuoted || strings.ContainsAny(piece, `"“”`) {
			continue
		}
		said := understand.Reading{Cues: t.Content.Patterns.Cues(piece)}
		score := words
		if said.Has("telling") {
			score += mostQuoted
		}
		if score > bestScore && !said.Has("suggest", "what_to_do") {
			best, bestScore = piece, score
		}
	}
	return best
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
