package feel

import (
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode/utf8"

	"github.com/cockroachdb/apd/v3"
)

var stringLibrary = library{
	"substring(string: string, start position: number, length?: number)": func(_ *Env, a arguments) Value {
		characters := []rune(a.text(0))
		if from, to, ok := section(len(characters), a.number(1), a[2]); ok {
			return String(characters[from:to])
		}
		return nil
	},
	"string length(string: string)": func(_ *Env, a arguments) Value { return Int(utf8.RuneCountInString(a.text(0))) },
	"upper case(string: string)":    rewrite(strings.ToUpper),
	"lower case(string: string)":    rewrite(strings.ToLower),
	"substring before(string: string, match: string)": func(_ *Env, a arguments) Value {
		return String(a.text(0)[:max(0, strings.Index(a.text(0), a.text(1)))])
	},
	"substring after(string: string, match: string)": func(_ *Env, a arguments) Value {
		_, after, _ := strings.Cut(a.text(0), a.text(1))
		return String(after)
	},
	"contains(string: string, match: string)":    ask(strings.Contains),
	"starts with(string: string, match: string)": ask(strings.HasPrefix),
	"ends with(string: string, match: string)":   ask(strings.HasSuffix),
	"matches(input: string, pattern: string, flags?: string)": func(e *Env, a arguments) Value {
		if pattern := e.pattern(a.text(1), a.text(2), a.text(0)); pattern != nil {
			return Boolean(pattern.MatchString(a.text(0)))
		}
		return nil
	},
	"replace(input: string, pattern: string, replacement: string, flags?: string)": replace,
	"split(string: string, delimiter: string)": func(e *Env, a arguments) Value {
		if pattern := e.pattern(a.text(1), "", a.text(0)); pattern != nil && e.Spend(len(a.text(0))) {
			return stringList(pattern.Split(a.text(0), -1))
		}
		return nil
	},
	"string join(list: list, delimiter?: string)": join,

	// These two are Camunda's.
	"trim(string: string)":     rewrite(strings.TrimSpace),
	"is blank(string: string)": func(_ *Env, a arguments) Value { return Boolean(strings.TrimSpace(a.text(0)) == "") },
}

func rewrite(change func(string) string) implementation {
	return func(_ *Env, a arguments) Value { return String(change(a.text(0))) }
}

func ask(holds func(text, match string) bool) implementation {
	return func(_ *Env, a arguments) Value { return Boolean(holds(a.text(0), a.text(1))) }
}

func stringList(texts []string) List {
	list := make(List, len(texts))
	for i, text := range texts {
		list[i] = String(text)
	}
	return list
}

// section turns a position and an optional length into slice bounds.
func section(size int, start Number, length Value) (from, to int, ok bool) {
	if from, ok = index(start.round(0, apd.RoundDown), size); !ok {
		return size, size, from >= size // starting past the end gives nothing
	}
	if length == nil {
		return from, size, true
	}
	count, ok := length.(Number).round(0, apd.RoundDown).Int()
	return from, from + min(count, size-from), ok && count >= 0
}

// maxPattern keeps compiling quick even where every part is repeated {1000} times.
const maxPattern = 1000

// pattern compiles a regular expression and pays for running it over input.
func (e *Env) pattern(source, flags, input string) *regexp.Regexp {
	if strings.Trim(flags, "smixq") != "" || len(source) > maxPattern {
		return nil
	}
	if strings.Contains(flags, "q") {
		source = regexp.QuoteMeta(source)
	} else if strings.Contains(flags, "x") {
		source = strings.Join(strings.Fields(source), "")
	}
	if flags = strings.NewReplacer("x", "", "q", "").Replace(flags); flags != "" {
		source = "(?" + flags + ")" + source
	}
	tree, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		e.nullf("%v", err)
		return nil
	}
	if !e.Spend(patternSize(tree) * (compileSteps + len(input)/4)) {
		return nil
	}
	pattern, _ := regexp.Compile(source) // it has just been parsed
	return pattern
}

const compileSteps = 10

// patternSize is about the number of instructions that a pattern compiles to.
func patternSize(tree *syntax.Regexp) int {
	size := 1 + len(tree.Rune)/8
	for _, sub := range tree.Sub {
		size += patternSize(sub)
	}
	return size * max(1, tree.Min, tree.Max)
}

var groupReference = regexp.MustCompile(`\$(\d)`)

func replace(e *Env, a arguments) Value {
	input, replacement := a.text(0), a.text(2)
	pattern := e.pattern(a.text(1), a.text(3), input)
	if pattern == nil || !e.Spend(len(input)) {
		return nil
	}
	// Each match is replaced, and each $1 can copy all of its match.
	growth := len(pattern.FindAllStringIndex(input, -1))*len(replacement) + strings.Count(replacement, "$")*len(input)
	if !e.Spend(growth / bytesPerStep) {
		return nil
	}
	// Go would read $1st as the group "1st".
	template := groupReference.ReplaceAllString(strings.ReplaceAll(replacement, `\$`, "\x00"), `$${$1}`)
	return String(pattern.ReplaceAllString(input, strings.ReplaceAll(template, "\x00", "$$")))
}

func join(e *Env, a arguments) Value {
	var texts []string
	for _, item := range a.list(0) {
		if text, ok := item.(String); ok {
			texts = append(texts, string(text))
		} else if item != nil {
			return nil
		}
	}
	if !e.Spend(len(texts) * len(a.text(1)) / bytesPerStep) {
		return nil
	}
	return String(strings.Join(texts, a.text(1)))
}
