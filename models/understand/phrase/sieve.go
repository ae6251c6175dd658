package phrase

import (
	"cmp"
	"slices"
)

// need is a set of keys, at least one of which a text must hold for a node to match.
// A key is a word, or the first letters of a prefix followed by keyPrefix.
type need struct {
	keys []string
	// rarity is the length of the shortest key, since short words are the common ones.
	rarity int
}

const (
	// mostNeeds is how many of a phrase's needs are checked: one for each bit of a byte.
	mostNeeds = 8
	// prefixKeyLength is how much of a prefix goes into its key.
	prefixKeyLength = 3
)

func (t term) needs() []need {
	switch t.kind {
	case exact:
		return []need{{[]string{t.text}, len(t.text)}}
	case prefix:
		return []need{{[]string{t.text[:min(len(t.text), prefixKeyLength)] + keyPrefix}, len(t.text)}}
	}
	return nil
}

func (gap) needs() []need  { return nil }
func (edge) needs() []need { return nil }

func (s sequence) needs() (all []need) {
	for _, part := range s {
		all = append(all, part.needs()...)
	}
	return all
}

func (c *choice) needs() []need { return c.needed }

// commonNeed pools the rarest need of each option. There is none if one option needs nothing.
func commonNeed(options []node) []need {
	pooled := need{rarity: MaxWords}
	for _, option := range options {
		needs := option.needs()
		if len(needs) == 0 {
			return nil
		}
		rarest := slices.MinFunc(needs, rarerFirst)
		pooled.keys, pooled.rarity = append(pooled.keys, rarest.keys...), min(pooled.rarity, rarest.rarity)
	}
	slices.Sort(pooled.keys)
	pooled.keys = slices.Clone(slices.Compact(pooled.keys))
	return []need{pooled}
}

func rarerFirst(a, b need) int { return cmp.Compare(b.rarity, a.rarity) }

// sieve rules out the phrases whose words aren't in a text, which is nearly all of them.
type sieve struct {
	// unmet has, for each phrase, a bit for each of its needs.
	unmet []uint8
	meets map[string][]meeting
}

type meeting struct {
	phrase int32
	need   uint8
}

func newSieve(phrases []node) sieve {
	s := sieve{unmet: make([]uint8, len(phrases)), meets: map[string][]meeting{}}
	for i, phrase := range phrases {
		needs := slices.SortedStableFunc(slices.Values(phrase.needs()), rarerFirst)
		for bit, need := range needs[:min(len(needs), mostNeeds)] {
			s.unmet[i] |= 1 << bit
			for _, key := range need.keys {
				s.meets[key] = append(s.meets[key], meeting{int32(i), 1 << bit})
			}
		}
	}
	return s
}

// sift gives a zero for each phrase that could match.
func (s sieve) sift(text Text) []uint8 {
	unmet := slices.Clone(s.unmet)
	meet := func(key string) {
		for _, m := range s.meets[key] {
			unmet[m.phrase] &^= m.need
		}
	}
	for _, word := range text.Words {
		meet(word)
		for length := range min(len(word), prefixKeyLength) {
			meet(word[:length+1] + keyPrefix)
		}
	}
	return unmet
}
