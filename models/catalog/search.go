package catalog

import (
	"slices"
	"strings"

	"github.com/kljensen/snowball/english"

	"evenkeel/models/understand"
)

// Filter narrows the catalog. Its zero value takes every practice.
type Filter struct {
	Words    string
	Cycle    understand.Cycle
	Category Category
	Minutes  int
}

// Search returns the practices that pass the filter and hold every word of it,
// those with the words in their name first.
func (s *Snapshot) Search(filter Filter) []*Practice {
	wanted := slices.DeleteFunc(understand.Words(filter.Words), english.IsStopWord)
	var byName, byText []*Practice
	for _, p := range s.Practices {
		if filter.Cycle != "" && !p.Names(filter.Cycle) ||
			filter.Category != "" && p.Category != filter.Category ||
			filter.Minutes > 0 && p.Fits > filter.Minutes {
			continue
		}
		names := append([]string{p.ID, p.Name}, p.Aliases...)
		description := append([]string{p.Goal, p.WhyItWorks, string(p.Category)}, names...)
		for _, cycle := range p.Cycles {
			description = append(description, strings.ReplaceAll(string(cycle), "_", " "))
		}
		if holdsAll(names, wanted) {
			byName = append(byName, p)
		} else if holdsAll(description, wanted) {
			byText = append(byText, p)
		}
	}
	return append(byName, byText...)
}

// holdsAll matches by stem, and by prefix so that a half-typed word finds something.
func holdsAll(texts, wanted []string) bool {
	if len(wanted) == 0 {
		return true
	}
	words := understand.Words(strings.Join(texts, " "))
	for _, want := range wanted {
		stem := english.Stem(want, false)
		if !slices.ContainsFunc(words, func(word string) bool {
			return strings.HasPrefix(word, want) || word[0] == want[0] && english.Stem(word, false) == stem
		}) {
			return false
		}
	}
	return true
}
