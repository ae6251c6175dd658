package understand

import (
	"iter"
	"slices"

	"evenkeel/models/understand/phrase"
)

// nearby is how many words away "with" and "unless" still bear on a sign: about
// two sentences. One part of a long message must not excuse or inflame another.
const nearby = 30

// rule matches where one of its phrases does. The other parts may be nil.
type rule struct {
	any    *phrase.Phrase
	with   *phrase.Phrase // must be near the match
	unless *phrase.Phrase // must not be near the match
	except *phrase.Phrase // must not overlap the match
}

// sift keeps those matches of r.any that meet the rule's conditions.
func (r rule) sift(spans phrase.Spans, text phrase.Text, distance int) phrase.Spans {
	keep := func(condition *phrase.Phrase, distance int, wanted bool) {
		if condition == nil || len(spans) == 0 {
			return
		}
		found := condition.Find(text)
		spans = slices.DeleteFunc(spans, func(span phrase.Span) bool { return found.Near(span, distance) != wanted })
	}
	keep(r.with, distance, true)
	keep(r.unless, distance, false)
	keep(r.except, 0, false)
	return spans
}

// ruleSet holds rules, each with what it means when it matches.
type ruleSet[Meaning any] struct {
	meanings []Meaning
	rules    []rule
	phrases  phrase.Set
}

func (s *ruleSet[Meaning]) add(meaning Meaning, r rule) {
	s.meanings, s.rules = append(s.meanings, meaning), append(s.rules, r)
}

func (s *ruleSet[Meaning]) index() {
	phrases := make([]phrase.Phrase, len(s.rules))
	for i, r := range s.rules {
		phrases[i] = *r.any
	}
	s.phrases = phrase.NewSet(phrases)
}

// matches yields the rules that match, in the order in which they were written.
func (s *ruleSet[Meaning]) matches(text phrase.Text, distance int) iter.Seq2[Meaning, phrase.Spans] {
	return func(yield func(Meaning, phrase.Spans) bool) {
		for _, found := range s.phrases.Find(text) {
			if spans := s.rules[found.Phrase].sift(found.Spans, text, distance); len(spans) > 0 && !yield(s.meanings[found.Phrase], spans) {
				return
			}
		}
	}
}

func (s *ruleSet[Meaning]) meaningsIn(text phrase.Text) []Meaning {
	var found []Meaning
	for meaning := range s.matches(text, nearby) {
		found = append(found, meaning)
	}
	return found
}
