package coach

import (
	"slices"
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/understand"
)

var secondPerson = map[string]string{
	"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself",
	"i'm": "you're", "im": "you're", "i've": "you've", "ive": "you've", "i'd": "you'd", "i'll": "you'll",
	"we": "you", "us": "you", "our": "your", "ours": "yours", "we're": "you're", "we've": "you've", "ourselves": "yourselves",
}

// These agree with "I". After it they are changed, and after a noun they are left.
var secondPersonVerbs = map[string]string{"am": "are", "was": "were", "wasn't": "weren't", "wasnt": "weren't"}

// After one of these there is no telling whose verb it is.
var hidesSubject = []string{"and", "but", "then", "just", "still", "also", "really", "actually", "honestly", "literally"}

// restatable gives a sentence of the message with "you" for "I". It is empty unless that is certain to read well.
func (k *talk) restatable() string {
	if slices.Contains(k.Reading.Cycles, understand.SelfCriticism) || k.answeredPart() == catalog.Thought {
		return "" // said back as fact, a harsh thought would sound agreed with
	}
	for i, piece := range k.sentences() {
		// Past the first sentence, a mere fact is usually a detail.
		if i > 0 && !k.cuesOf(piece).Has("telling") {
			continue
		}
		words := strings.Fields(strings.ReplaceAll(strings.TrimRight(piece, "!"), "’", "'"))
		fits := len(words) >= fewestQuoted && len(words) <= mostQuoted && !strings.ContainsAny(piece, `"“”?;:()<>`)
		if fits && piece != strings.ToUpper(piece) && k.cuesOf(piece).Has("restatable") {
			if turned, ok := turnRound(words); ok {
				return turned
			}
		}
	}
	return ""
}

func turnRound(words []string) (string, bool) {
	turned, before := slices.Clone(words), ""
	turned[0] = strings.ToLower(turned[0])
	for i, word := range words {
		bare, comma := strings.CutSuffix(strings.ToLower(word), ",")
		verb, agrees := secondPersonVerbs[bare]
		switch {
		case word == "US", bare == "ill", bare == "id", agrees && (slices.Contains(hidesSubject, before) || bare == "am" && before != "i"):
			return "", false
		case secondPerson[bare] != "":
			turned[i] = secondPerson[bare]
		case agrees && before == "i":
			turned[i] = verb
		}
		if comma && !strings.HasSuffix(turned[i], ",") {
			turned[i] += ","
		}
		before = bare
	}
	return strings.Join(turned, " "), true
}
