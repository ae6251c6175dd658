package feel

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// maxSource holds a list of ten thousand codes in one cell; no real expression is longer.
const maxSource = 100_000

type tokenKind uint8

const (
	tokenEnd tokenKind = iota
	tokenWord
	tokenQuotedName // `in backticks`, as Camunda writes names with spaces
	tokenNumber
	tokenString
	tokenSymbol
)

type token struct {
	kind       tokenKind
	text       string // without quotes or escapes
	start, end int
}

var (
	numberToken = regexp.MustCompile(`^(\d+(\.\d+)?|\.\d+)([eE][+-]?\d+)?`)
	longSymbols = []string{"..", "**", "<=", ">=", "!=", "->"}
)

// numeral gives the number that text starts with. Most are whole, and need no pattern.
func numeral(text string) string {
	rest := strings.TrimLeft(text, "0123456789")
	if rest == "" || strings.HasPrefix(rest, "..") || !strings.ContainsAny(rest[:1], ".eE") {
		return text[:len(text)-len(rest)]
	}
	return numberToken.FindString(text)
}

// lex splits source into tokens, the last of which is a tokenEnd.
func lex(source string) ([]token, *Error) {
	if len(source) > maxSource {
		return nil, place{}.limitf("an expression may have at most %d characters", maxSource)
	}
	tokens := make([]token, 0, 6)
	for offset := 0; ; {
		offset += blankLength(source[offset:])
		if offset == len(source) {
			return append(tokens, token{start: offset, end: offset}), nil
		}
		kind, text, length := scan(source[offset:])
		if length == 0 {
			return nil, place{source, offset}.errorf("%s is never closed", text)
		}
		tokens = append(tokens, token{kind, text, offset, offset + length})
		offset += length
	}
}

// blankLength measures the spaces and comments that text starts with.
func blankLength(text string) int {
	for rest := text; ; {
		rest = strings.TrimLeftFunc(rest, isBlank)
		switch {
		case strings.HasPrefix(rest, "//"):
			_, rest, _ = strings.Cut(rest, "\n")
		case strings.HasPrefix(rest, "/*") && strings.Contains(rest[2:], "*/"):
			_, rest, _ = strings.Cut(rest[2:], "*/")
		default:
			return len(text) - len(rest)
		}
	}
}

// scan reads one token. A length of 0 means that what text names is never closed.
func scan(rest string) (kind tokenKind, text string, length int) {
	first, size := utf8.DecodeRuneInString(rest)
	switch {
	case first == '"':
		return scanString(rest)
	case first == '`':
		name, _, closed := strings.Cut(rest[1:], "`")
		if !closed {
			return tokenEnd, "the backtick", 0
		}
		return tokenQuotedName, name, len(name) + 2
	case strings.HasPrefix(rest, "/*"):
		return tokenEnd, "the comment", 0
	case startsName(first):
		length = len(rest) - len(strings.TrimLeftFunc(rest, continuesName))
		return tokenWord, rest[:length], length
	case first == '.' || unicode.IsDigit(first):
		if digits := numeral(rest); digits != "" {
			return tokenNumber, digits, len(digits)
		}
	}
	for _, symbol := range longSymbols {
		if strings.HasPrefix(rest, symbol) {
			return tokenSymbol, symbol, len(symbol)
		}
	}
	return tokenSymbol, rest[:size], size
}

func scanString(rest string) (tokenKind, string, int) {
	var text strings.Builder
	for i := 1; i < len(rest); i++ {
		switch rest[i] {
		case '"':
			return tokenString, text.String(), i + 1
		case '\\':
			r, length := unescape(rest[i:])
			text.WriteRune(r)
			i += length - 1
		default:
			text.WriteByte(rest[i])
		}
	}
	return tokenEnd, "the quote", 0
}

// unescape reads the escape that text starts with. An unknown one keeps its
// backslash, which is what a regular expression such as "\d" needs.
func unescape(text string) (r rune, length int) {
	if len(text) > 1 {
		if i := strings.IndexByte(`"'\nrt`, text[1]); i >= 0 {
			return rune("\"'\\\n\r\t"[i]), 2
		}
	}
	if r, ok := codePoint(text, `\U`, 6); ok {
		return r, 8
	}
	r, ok := codePoint(text, `\u`, 4)
	if !ok {
		return '\\', 1
	}
	if low, ok := codePoint(text[6:], `\u`, 4); ok && utf16.IsSurrogate(r) {
		return utf16.DecodeRune(r, low), 12
	}
	return r, 6
}

func codePoint(text, prefix string, digits int) (rune, bool) {
	hex, ok := strings.CutPrefix(text, prefix)
	if !ok || len(hex) < digits {
		return 0, false
	}
	n, err := strconv.ParseUint(hex[:digits], 16, 32)
	return rune(n), err == nil
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func startsName(r rune) bool {
	return unicode.IsLetter(r) || r == '_' || r == '?' || r > 0xffff
}

func continuesName(r rune) bool {
	return startsName(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '\'' || r == '’' || r == '·'
}
