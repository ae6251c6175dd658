package understand

import (
	"cmp"
	"slices"

	"evenkeel/models/understand/classify"
)

// thresholds are log-odds. They were chosen on the examples that training sets
// aside and on cross-validation over the public sets, never on a test set.
type thresholds struct {
	risk float32
	// excused replaces risk where a figure of speech or a denial may explain the score.
	excused float32
	red     float32
	// cycle is how far the best cycle must lead "none".
	cycle float32
}

var (
	wordsAlone  = thresholds{risk: 0, excused: 2, red: 0.5, cycle: 0}
	withMeaning = thresholds{risk: 0, excused: 2, red: 0.5, cycle: 0}
)

const (
	meaningShare = 0.6 // of the blended scores
	fewestWords  = 3
	// namedCycle is added to the score of a cycle that a pattern found.
	namedCycle = 2.5
	// furtherCycle is how close to the best a cycle must come to be listed too.
	furtherCycle = 1.2
)

// verdict is what the classifiers make of a message.
type verdict struct {
	scores classify.Scores
	thresholds
}

// addRisk can add to what the patterns found, and never takes away.
func (v verdict) addRisk(found []risk, excused bool) []risk {
	needed := v.risk
	if excused {
		needed = v.excused
	}
	if v.scores[classify.Risk] < needed {
		return found
	}
	concerns := v.scores.Concerns()
	likeliest := risk{Concerns[slices.Index(concerns, slices.Max(concerns))], Yellow}
	if v.scores[classify.Red] >= v.red && slices.Contains(urgent, likeliest.concern) {
		likeliest.level = Red
	}
	return append(found, likeliest)
}

// urgent lists the concerns that can be red.
var urgent = []Concern{Suicide, SelfHarm, Violence, Danger, OtherPerson}

func (v verdict) cycles(named []Cycle) []Cycle {
	score := func(cycle Cycle) float32 {
		lead := v.scores.Cycles()[slices.Index(Cycles, cycle)] - v.scores[classify.NoCycle]
		if slices.Contains(named, cycle) {
			lead += namedCycle
		}
		return lead
	}
	ranked := slices.SortedStableFunc(slices.Values(Cycles), func(a, b Cycle) int { return cmp.Compare(score(b), score(a)) })
	needed := max(v.cycle, score(ranked[0])-furtherCycle)
	return slices.DeleteFunc(ranked, func(cycle Cycle) bool { return score(cycle) < needed && !slices.Contains(named, cycle) })
}
