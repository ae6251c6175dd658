package understand

import (
	"cmp"
	"slices"

	"evenkeel/models/understand/classify"
)

// thresholds are log-odds. They were chosen on the examples that training sets
// aside and on cross-validation over the public sets, never on a test set.
type thresholds struct {
	// toSelf is for suicide and self-harm, which are worst to miss; other is for the rest.
	toSelf, other float32
	// excused replaces both where a figure of speech or a denial may explain the score.
	excused float32
	// sure is the score below which most of the false alarms lie.
	sure float32
	red  float32
	// cycle is how far the best cycle must lead "none".
	cycle float32
}

var (
	wordsAlone  = thresholds{toSelf: -0.4, other: -0.1, excused: 2, sure: 0.5, red: 0.25, cycle: 1}
	withMeaning = thresholds{toSelf: -0.8, other: -0.7, excused: 2.5, sure: 1.2, red: -0.5, cycle: 1.6}
)

const (
	meaningShare = 0.6 // of the blended scores
	fewestWords  = 3
	// longestExcused is in words. In more, the idiom and the risk may be in different places.
	longestExcused = 2 * nearby
	// namedCycle is added to the score of a cycle that a pattern found.
	namedCycle = 2.5
	// furtherCycle is how close to the best a cycle must come to be listed too.
	furtherCycle = 1.2
	// sureCycle is how far past the threshold a cycle must be for the coach to change the subject to it.
	sureCycle = 2
)

// verdict is what the classifiers make of a message.
type verdict struct {
	scores classify.Scores
	thresholds
}

// addRisk can add to what the patterns found, and never takes away.
func (v verdict) addRisk(found []risk, excused bool) []risk {
	concerns := v.scores.Concerns()
	likeliest := risk{Concerns[slices.Index(concerns, slices.Max(concerns))], Yellow}
	needed := v.other
	switch {
	case excused:
		needed = v.excused
	case likeliest.concern == Suicide, likeliest.concern == SelfHarm:
		needed = v.toSelf
	}
	if v.scores[classify.Risk] < needed {
		return found
	}
	// The red score assumes a risk, so any "tonight" raises it. A doubtful risk stays yellow, which asks.
	likely := !excused && v.scores[classify.Risk] >= 0
	if likely && v.scores[classify.Red] >= v.red && slices.Contains(urgent, likeliest.concern) {
		likeliest.level = Red
	}
	return append(found, likeliest)
}

func (v verdict) sureOfRisk(excused bool) bool { return !excused && v.scores[classify.Risk] >= v.sure }

// urgent lists the concerns that can be red.
var urgent = []Concern{Suicide, SelfHarm, Violence, Danger, OtherPerson}

func (v verdict) lead(cycle Cycle) float32 {
	return v.scores.Cycles()[slices.Index(Cycles, cycle)] - v.scores[classify.NoCycle]
}

func (v verdict) cycles(named []Cycle) []Cycle {
	score := func(cycle Cycle) float32 {
		lead := v.lead(cycle)
		if slices.Contains(named, cycle) {
			lead += namedCycle
		}
		return lead
	}
	ranked := slices.SortedStableFunc(slices.Values(Cycles), func(a, b Cycle) int { return cmp.Compare(score(b), score(a)) })
	needed := max(v.cycle, score(ranked[0])-furtherCycle)
	return slices.DeleteFunc(ranked, func(cycle Cycle) bool { return score(cycle) < needed && !slices.Contains(named, cycle) })
}

// sureOf reports whether the best of the cycles was named by a phrase, or leads by a wide margin.
func (v verdict) sureOf(cycles, named []Cycle) bool {
	return len(cycles) > 0 && (slices.Contains(named, cycles[0]) || v.lead(cycles[0]) >= v.cycle+sureCycle)
}
