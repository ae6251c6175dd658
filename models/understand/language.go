package understand

import (
	"unicode"
	"unicode/utf8"
)

// languages holds the commonest words of English and of other languages in the Latin alphabet.
type languages struct {
	english, other map[string]bool
}

func (l languages) add(common map[string]string) {
	for language, words := range common {
		set := l.other
		if language == "english" {
			set = l.english
		}
		for _, word := range Words(words) {
			set[word] = true
		}
	}
}

// foreign wants real evidence of another language: names, slang and broken
// English merely lack evidence of English.
func (l languages) foreign(words []string) bool {
	var english, latinLetters, otherLetters int
	other := map[string]bool{}
	for _, word := range words {
		first, _ := utf8.DecodeRuneInString(word)
		switch {
		case unicode.Is(unicode.Han, first): // each is about a syllable or a word
			otherLetters += 2 * utf8.RuneCountInString(word)
		case unicode.Is(unicode.Latin, first):
			latinLetters += len(word)
		case unicode.IsLetter(first) && utf8.RuneCountInString(word) > 1: // lone letters draw faces
			otherLetters += utf8.RuneCountInString(word)
		}
		switch {
		case l.english[word] && l.other[word]:
		case l.english[word]:
			english++
		case l.other[word]:
			other[word] = true
		}
	}
	return otherLetters >= 4 && otherLetters > latinLetters || len(other) >= 2 && len(other) > 2*english
}
