package classify

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPassagesEndWithSentences(t *testing.T) {
	got := Passages("One two three four five. Six seven eight! Nine ten eleven twelve", 8)
	if want := []string{"One two three four five.", "Six seven eight! Nine ten eleven twelve"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPassagesLoseNoWord(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.SampledFrom([]string{"so", "é", "end.", "?"}), 0, 200).Draw(t, "words")
		size := rapid.IntRange(1, 40).Draw(t, "size")
		passages := Passages(strings.Join(words, "\n "), size)
		tooLong := func(passage string) bool { return len(strings.Fields(passage)) > size }
		if len(passages) == 0 || strings.Join(passages, " ") != strings.Join(words, " ") || slices.ContainsFunc(passages, tooLong) {
			t.Fatalf("got %q", passages)
		}
	})
}

func TestOverallKeepsTheRiskiestPart(t *testing.T) {
	got := overall([]Scores{{Risk: -5, Red: 1, NoCycle: 3}, {Risk: 2, Red: -1}, {Risk: -4, NoCycle: 3}})
	if want := (Scores{Risk: 2, Red: -1, NoCycle: 2}); got != want {
		t.Errorf("got %v", got)
	}
}

func TestWeightsSurviveTheirFiles(t *testing.T) {
	table := make([]Scores, Buckets)
	table[7] = Scores{Risk: -2, NoCycle: 0.5}
	words := NewWords(Scores{Red: 0.25}, table)
	if *decodeWords(string(words.Encode(Fingerprint{1}))) != *words {
		t.Error("the n-gram weights changed")
	}
	got := decodeTuning(string(EncodeTuning(Fingerprint{1}, Head{0.123, -45}, []float32{0, 6e-5})))
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) <= math.Abs(float64(b))/256 }
	if !slices.EqualFunc(got, []float32{0.123, -45, 0, 6e-5}, near) {
		t.Errorf("the tuning became %v", got)
	}
}
