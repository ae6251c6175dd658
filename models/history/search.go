package history

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"evenkeel/models/account"
	"evenkeel/models/fault"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

const (
	// MaxQuery is in characters.
	MaxQuery    = 200
	hitsPerPage = 30
	// An excerpt has about this many characters before its first match, and in all.
	excerptLead, excerptLength = 60, 240
	// A search reads a page's worth at first, and this many at a time if that wasn't enough.
	largeBatch = 2000
)

// Hit is a message that holds every term of a search.
type Hit struct {
	MessageID, SessionID int64
	FromMember           bool
	At                   time.Time
	Excerpt              []Span
}

// Span is a run of an excerpt that either matches a term or doesn't.
type Span struct {
	Text    string
	Matches bool
}

type Results struct {
	Hits []Hit // newest first
	// Older is the before of the next page, or zero if this is the last.
	Older int64
}

// Search finds the messages that hold every word of a query, and any phrase in double quotes.
func (a Archive) Search(ctx context.Context, member account.Account, query string, before int64) (results Results, err error) {
	if over := utf8.RuneCountInString(query) - MaxQuery; over > 0 {
		return Results{}, fault.Fields{"q": "That is over the limit of 200 characters for a search. A few words will do."}.Err()
	}
	terms, data := termsOf(query), a.View(ctx, member).Data
	for batch := hitsPerPage + 1; len(terms) > 0; batch = largeBatch {
		rows, err := data.MessagesThatMayHold(terms, before, batch)
		for _, row := range rows {
			before = row.ID
			folded := fold(row.Text)
			if slices.ContainsFunc(terms, func(term string) bool { return !strings.Contains(folded, term) }) {
				continue
			}
			if len(results.Hits) == hitsPerPage {
				results.Older = results.Hits[hitsPerPage-1].MessageID
				return results, nil
			}
			results.Hits = append(results.Hits, Hit{row.ID, row.SessionID, row.Sender == store.FromUser, row.CreatedAt, excerpt(row.Text, terms)})
		}
		if len(rows) < batch || err != nil {
			return results, err
		}
	}
	return results, nil
}

// fold evens out case, spaces and a phone's curly quotes. It keeps the composed text's
// characters in their places, so that a match can be marked in the original.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '’' || r == '‘':
			return '\''
		case r == '“' || r == '”':
			return '"'
		case unicode.IsSpace(r):
			return ' '
		case r == 'ς':
			return 'σ'
		}
		return unicode.ToLower(r)
	}, norm.NFC.String(text))
}

func termsOf(query string) (terms []string) {
	parts := strings.Split(fold(turn.Clean(query)), `"`)
	for i, part := range parts {
		words := strings.Fields(part)
		if quoted := i%2 == 1 && i < len(parts)-1; quoted && len(words) > 0 {
			words = []string{strings.Join(words, " ")}
		}
		terms = append(terms, words...)
	}
	return terms
}

func excerpt(text string, terms []string) (spans []Span) {
	shown, folded := []rune(norm.NFC.String(text)), []rune(fold(text))
	marked := make([]bool, len(shown))
	for _, term := range terms {
		wanted := []rune(term)
		for at := 0; at+len(wanted) <= len(folded); at++ {
			if slices.Equal(folded[at:at+len(wanted)], wanted) {
				copy(marked[at:], slices.Repeat([]bool{true}, len(wanted)))
			}
		}
	}
	first := slices.Index(marked, true)
	start := max(min(first-excerptLead, len(shown)-excerptLength), 0)
	if space := slices.Index(folded[start:first], ' '); start > 0 && space >= 0 {
		start += space + 1
	}
	end := min(start+excerptLength, len(shown))
	if start > 0 {
		spans = append(spans, Span{Text: "…"})
	}
	for at, from := start, start; at < end; at++ {
		if at+1 == end || marked[at+1] != marked[at] {
			spans, from = append(spans, Span{string(shown[from : at+1]), marked[at]}), at+1
		}
	}
	if end < len(shown) {
		spans = append(spans, Span{Text: "…"})
	}
	return spans
}
