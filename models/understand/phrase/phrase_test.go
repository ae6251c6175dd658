package phrase_test

import (
	"errors"
	"flag"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"evenkeel/models/understand/phrase"
)

func noLists(string) (phrase.List, error) { return phrase.List{}, errors.New("no such list") }

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"I’m SURE I can't, dont, won't":   "i am sure i can not do not will not",
		"cannot let's lets it's she'll":   "can not let us let us it is she will",
		"my mum's café":                   "my mum cafe",
		"ill go, but I feel ill today":    "i will go but i feel ill today",
		"8/10 at 3am, 7.5 on M1":          "8 out of 10 at 3 am 7.5 on m1",
		"sooo tired!!! 1000":              "so tired 1000",
		"self-harm 'quoted' *sigh* k*ll":  "self harm quoted sigh k*ll",
		"ｗｉｄｅ and in\u200bvisible 😀 \x00": "wide and invisible",
		"": "",
	} {
		if got := strings.Join(phrase.Split(text).Words, " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestFind(t *testing.T) {
	for _, c := range []struct{ phrase, text, want string }{
		{"can't sleep", "I CANNOT sleep!", "can not sleep"},
		{"sleep", "asleep", ""},
		{"(a|b (c|d)) e", "x b d e", "b d e"},
		{"go [to|back to] bed", "go back to bed", "go back to bed"},
		{"go [to|back to] bed", "go bed", "go bed"},
		{"worr*", "so worried", "worried"},
		{"my _ hurts", "my hurts", ""},
		{"my _ hurts", "my head hurts", "my head hurts"},
		{"a ... z", "a 1 2 3 4 5 6 z", "a 1 2 3 4 5 6 z"},
		{"a ... z", "a 1 2 3 4 5 6 7 z", ""},
		{"# minutes", "nan minutes or ten minutes", "ten minutes"},
		{"^ bye $", "ok bye", ""},
		{"^ bye $", "ok, bye. Thanks", "bye"},
		{"want to live", "I don't want to. Live music bores me", ""},
		{"want to live", "I want to... live", "want to live"},
		{"end ($|now)", "the end", "end"},
	} {
		p, err := phrase.Parse(c.phrase, noLists)
		if err != nil {
			t.Fatal(err)
		}
		text, got := phrase.Split(c.text), ""
		if spans := p.Find(text); len(spans) > 0 {
			got = strings.Join(text.Within(spans[0]).Words, " ")
		}
		if got != c.want {
			t.Errorf("%q in %q: got %q, want %q", c.phrase, c.text, got, c.want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for source, want := range map[string]string{
		"":                       "empty",
		"(a|)":                   "empty",
		"(a b":                   "closing )",
		"[a)":                    "closes nothing",
		"[maybe] ...":            "not optional",
		"*ing":                   "end of a word",
		"@missing":               "no such list",
		strings.Repeat("(", 1e4): "nested",
	} {
		if _, err := phrase.Parse(source, noLists); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", source, err, want)
		}
	}
}

// twin is one pattern written both as a phrase and as a regular expression
// over words that each end in a space.
type twin struct{ phrase, regexp string }

func drawTwin(t *rapid.T, depth int) twin {
	leaves := []twin{{"a", "a "}, {"ab", "ab "}, {"b", "b "}, {"a*", `a\w* `}, {"_", `\w+ `}, {"...", `(\w+ ){0,6}`}, {"#", "7 "}, {"$", "$"}}
	kind := rapid.IntRange(0, 3).Draw(t, "kind")
	if depth == 0 || kind == 0 {
		return rapid.SampledFrom(leaves).Draw(t, "leaf")
	}
	x, y := drawTwin(t, depth-1), drawTwin(t, depth-1)
	return []twin{
		{x.phrase + " " + y.phrase, x.regexp + y.regexp},
		{"(" + x.phrase + "|" + y.phrase + ")", "(" + x.regexp + "|" + y.regexp + ")"},
		{"[" + x.phrase + "|" + y.phrase + "]", "(" + x.regexp + "|" + y.regexp + ")?"},
	}[kind-1]
}

func TestMatchesAgreeWithRegularExpressions(t *testing.T) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "2000")); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		pattern := drawTwin(t, 3)
		oracle := regexp.MustCompile("^" + pattern.regexp)
		oracle.Longest()
		p, err := phrase.Parse(pattern.phrase, noLists)
		if (err != nil) != oracle.MatchString("") {
			t.Fatalf("%q: %v", pattern.phrase, err)
		}
		if err != nil {
			return
		}
		words := rapid.SliceOfN(rapid.SampledFrom([]string{"a ", "ab ", "b ", "7 "}), 0, 12).Draw(t, "words")
		var want phrase.Spans
		for start := range words {
			if match := oracle.FindString(strings.Join(words[start:], "")); match != "" {
				want = append(want, phrase.Span{Start: start, End: start + strings.Count(match, " ")})
			}
		}
		text := phrase.Split(strings.Join(words, ""))
		alone, inSet := p.Find(text), phrase.Spans(nil)
		for _, found := range phrase.NewSet([]phrase.Phrase{p}).Find(text) {
			inSet = append(inSet, found.Spans...)
		}
		if !reflect.DeepEqual(alone, want) || !reflect.DeepEqual(inSet, want) {
			t.Fatalf("%q in %q: got %v and %v, want %v", pattern.phrase, words, alone, inSet, want)
		}
	})
}

func TestASetFindsWhatEachPhraseDoesAlone(t *testing.T) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "500")); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		text := phrase.Split(strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{"a ", "ab ", "b ", "7 ", "abcd. "}), 0, 8).Draw(t, "words"), ""))
		var phrases []phrase.Phrase
		var want []phrase.Found
		for place := range 4 {
			var wordings []phrase.Phrase
			for range 3 {
				if p, err := phrase.Parse(drawTwin(t, 2).phrase, noLists); err == nil {
					wordings = append(wordings, p)
				}
			}
			phrases = append(phrases, phrase.Any(wordings))
			if spans := phrases[place].Find(text); spans != nil {
				want = append(want, phrase.Found{Phrase: place, Spans: spans})
			}
		}
		if got := phrase.NewSet(phrases).Find(text); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
