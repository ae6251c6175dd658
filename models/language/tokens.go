package language

import (
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Every model cuts text into tokens its own way, and a server may not say how. So tokens
// are counted here, erring high. The weights are in twelfths of a token.
const (
	token      = 12
	plainByte  = token / 3 // a space, or a letter in an ordinary word
	oddLetter  = token * 3 / 4
	longWord   = 10 // letters, beyond which a run of them is no ordinary word
	perMessage = 8  // tokens that a chat template adds
)

func tokensIn(text string) int {
	weight, letters := 0, 0
	for i := range len(text) {
		switch b := text[i]; {
		case b == ' ' && (i == 0 || text[i-1] != ' '):
			weight, letters = weight+plainByte, 0
		case 'a' <= b && b <= 'z' && letters < longWord:
			weight, letters = weight+plainByte, letters+1
		case 'a' <= b && b <= 'z', 'A' <= b && b <= 'Z':
			weight, letters = weight+oddLetter, letters+1
		default: // a digit, a mark, or one byte of another script
			weight += token
		}
	}
	return (weight + token - 1) / token
}

func (r Request) tokens() int {
	total := tokensIn(r.Stable) + tokensIn(r.Personal) + 2*perMessage
	for _, message := range r.Messages {
		total += tokensIn(message.Text) + perMessage
	}
	return total
}

// shorten keeps a text's start and its end, where the question usually is.
func shorten(text string, tokens int) string {
	if tokensIn(text) <= tokens {
		return text
	}
	runes := []rune(text)
	ends := func(each int) string { return string(runes[:each]) + " … " + string(runes[len(runes)-each:]) }
	tooLong := sort.Search(utf8.RuneCountInString(text)/2, func(each int) bool { return tokensIn(ends(each)) > tokens })
	return ends(max(tooLong-1, 0))
}

// within joins as many of the lines as fit, passing over any that don't.
func within(tokens int, lines []string) string {
	var kept []string
	for _, line := range lines {
		if cost := tokensIn(line) + 1; line != "" && cost <= tokens {
			kept, tokens = append(kept, line), tokens-cost
		}
	}
	return strings.Join(kept, "\n")
}

// markup is what a chat template or our own prompt would take for structure.
var markup = regexp.MustCompile(`(?i)<[|｜]|</?(?:guidance|s|start_of_turn|end_of_turn|think)>|\[/?(?:INST|SYSTEM_PROMPT)\]`)

// inert keeps a member's words from posing as anyone else's.
func inert(text string) string {
	return markup.ReplaceAllStringFunc(text, func(found string) string { return found[:1] + " " + found[1:] })
}

// quoted sets a member's words apart, on one line, among instructions.
func quoted(text string) string { return strconv.Quote(inert(text)) }
