package phrase

import (
	"cmp"
	"math/bits"
	"slices"
)

// Phrase is a parsed phrase.
type Phrase struct{ root node }

// Any matches wherever one of the phrases does.
func Any(phrases []Phrase) Phrase { return Phrase{NewSet(phrases).choice} }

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
type Set struct{ choice *choice }

func NewSet(phrases []Phrase) Set {
	options := make([]node, len(phrases))
	for i, p := range phrases {
		options[i] = p.root
	}
	return Set{newChoice(options)}
}

// Find returns what Phrase.Find would for each phrase, in the order given to NewSet.
func (s Set) Find(text Text) []Spans {
	found := make([]Spans, len(s.choice.options))
	for start := range text.Words {
		a := attempt{&text, start}
		for _, group := range s.choice.candidates(a, 0) {
			for _, i := range group {
				if n := len(found[i]); n > 0 && found[i][n-1].Start == start {
					continue
				}
				if span, ok := longest(s.choice.options[i], a); ok {
					found[i] = append(found[i], span)
				}
			}
		}
	}
	return found
}
