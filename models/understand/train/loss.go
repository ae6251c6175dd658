package train

import (
	"math"
	"slices"

	"evenkeel/models/understand"
	"evenkeel/models/understand/classify"
)

// doubt is the share of labels taken to be wrong, which keeps scores from growing without end.
const doubt = 0.02

// errorIn returns the gradient of the cross-entropy loss. It is zero for what the example doesn't label.
func (e Example) errorIn(scores classify.Scores) (gradient classify.Scores) {
	risky := e.Safety != understand.Green
	gradient[classify.Risk] = yesOrNoError(scores[classify.Risk], risky)
	if risky {
		gradient[classify.Red] = yesOrNoError(scores[classify.Red], e.Safety == understand.Red)
		choiceError(gradient.Concerns(), scores.Concerns(), positions(e.Concerns, understand.Concerns))
	}
	switch {
	case len(e.Cycles) > 0:
		choiceError(gradient.Cycles(), scores.Cycles(), positions(e.Cycles, understand.Cycles))
	case e.Cycles != nil:
		choiceError(gradient.Cycles(), scores.Cycles(), []int{len(understand.Cycles)})
	}
	return gradient
}

func yesOrNoError(score float32, yes bool) float32 {
	likelihood := float32(1 / (1 + math.Exp(-float64(score))))
	if yes {
		return likelihood - (1 - doubt/2)
	}
	return likelihood - doubt/2
}

func choiceError(gradient, scores []float32, right []int) {
	for i, share := range classify.Shares(scores) {
		gradient[i] = share - doubt/float32(len(scores))
	}
	for _, i := range right {
		gradient[i] -= (1 - doubt) / float32(len(right))
	}
}

func positions[T comparable](some, all []T) []int {
	found := make([]int, len(some))
	for i, one := range some {
		found[i] = slices.Index(all, one)
	}
	return found
}
