package phrase

import (
	"cmp"
	"math/bits"
	"slices"
)

// Phrase is a parsed phrase.
type Phrase struct{ root node }

// Any matches wherever one of the phrases does.
func Any(phrases []Phrase) Phrase {
	options := make([]node, len(phrases))
	for i, p := range phrases {
		options[i] = p.root
	}
	return Phrase{newChoice(options)}
}

// Span is the words from Start up to, but not including, End.
type Span struct{ Start, End int }

// Spans are in order of their Start.
type Spans []Span

// Near reports whether any span lies fewer than distance words from another.
// A distance of zero asks for an overlap.
func (s Spans) Near(other Span, distance int) bool {
	first, _ := slices.BinarySearchFunc(s, other.Start-distance-MaxWords, func(span Span, start int) int {
		return cmp.Compare(span.Start, start)
	})
	for _, span := range s[first:] {
		if span.Start >= other.End+distance {
			break
		}
		if span.End+distance > other.Start {
			return true
		}
	}
	return false
}

// Find returns the longest match that starts at each word.
func (p Phrase) Find(text Text) Spans {
	var spans Spans
	for start := range text.Words {
		if span, ok := longest(p.root, attempt{&text, start}); ok {
			spans = append(spans, span)
		}
	}
	return spans
}

func longest(n node, a attempt) (Span, bool) {
	length := bits.Len64(uint64(n.advance(a, 1))) - 1
	return Span{a.start, a.start + length}, length > 0
}

// Set looks for many phrases in one pass.
type Set struct {
	// wordings holds each alternative of each phrase, and owners the phrase that it belongs to.
	wordings *choice
	owners   []int
	sieve    sieve
}

func NewSet(phrases []Phrase) Set {
	var wordings []node
	var owners []int
	for i, p := range phrases {
		alternatives := []node{p.root}
		if several, ok := p.root.(*choice); ok {
			alternatives = several.options
		}
		wordings, owners = append(wordings, alternatives...), append(owners, slices.Repeat([]int{i}, len(alternatives))...)
	}
	return Set{newChoice(wordings), owners, newSieve(wordings)}
}

// Found is where one phrase of a Set matches.
type Found struct {
	Phrase int // its place among those given to NewSet
	Spans  Spans
}

// Find returns what Phrase.Find would for each phrase that matches, in the order given to NewSet.
func (s Set) Find(text Text) (found []Found) {
	ruledOut := s.sieve.sift(text)
	for start := range text.Words {
		a := attempt{&text, start}
		for _, group := range s.wordings.candidates(a, 0) {
			for _, i := range group {
				if ruledOut[i] != 0 {
					continue
				}
				if span, ok := longest(s.wordings.options[i], a); ok {
					found = note(found, s.owners[i], span)
				}
			}
		}
	}
	return found
}

func note(found []Found, phrase int, span Span) []Found {
	at, noted := slices.BinarySearchFunc(found, phrase, func(f Found, phrase int) int { return cmp.Compare(f.Phrase, phrase) })
	if !noted {
		found = slices.Insert(found, at, Found{Phrase: phrase})
	}
	found[at].Spans = found[at].Spans.with(span)
	return found
}

// with adds a span at the end, keeping the longer of two that start together.
func (s Spans) with(span Span) Spans {
	last := len(s) - 1
	if last < 0 || s[last].Start != span.Start {
		return append(s, span)
	}
	s[last].End = max(s[last].End, span.End)
	return s
}
