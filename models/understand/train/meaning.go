package train

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"evenkeel/models/understand/classify"
	"evenkeel/models/understand/encoder"
)

var meaningSettings = struct {
	epochs, batch  int
	rate, warmUp   float32
	joined, casual float32 // the shares of examples that vary is to join to another, and to retype
}{epochs: 4, batch: 16, rate: 0.001, warmUp: 0.06, joined: 0.15, casual: 0.3}

// lanes is fixed, whatever the machine has: the order of a sum decides its rounding.
const lanes = 2

// Meaning tunes an adapter for the encoder, and a head on top of it.
func Meaning(ctx context.Context, base *encoder.Encoder, examples []Example, progress func(step, steps int)) (classify.Head, encoder.Adapter, error) {
	examples = withHarmlessPassages(examples, classify.MeaningPassage)
	random := rand.New(rand.NewPCG(1, 1))
	headSize := classify.HeadSize(base.Width())
	weights := append(make([]float32, headSize), base.NewAdapter(random)...)
	var workers [lanes]*lane
	for i := range workers {
		gradient := make([]float32, len(weights))
		workers[i] = &lane{base.NewTuner(weights[headSize:], gradient[headSize:]), weights[:headSize], gradient}
	}
	var batches [][]Example
	for range meaningSettings.epochs {
		batches = slices.AppendSeq(batches, slices.Chunk(vary(examples, random), meaningSettings.batch))
	}
	optimiser := adam{mean: make([]float32, len(weights)), square: make([]float32, len(weights))}
	for step, batch := range batches {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		var running sync.WaitGroup
		for i, share := range deal(batch) {
			running.Go(func() { workers[i].measure(share) })
		}
		running.Wait()
		for _, other := range workers[1:] {
			addScaled(workers[0].gradient, other.gradient, 1)
		}
		done := float32(step+1) / float32(len(batches))
		optimiser.step(weights, workers[0].gradient, meaningSettings.rate*min(done/meaningSettings.warmUp, 1-done))
		progress(step+1, len(batches))
	}
	return weights[:headSize], weights[headSize:], nil
}

// deal gives each lane about as much text as the others.
func deal(batch []Example) (shares [lanes][]Example) {
	var load [lanes]int
	slices.SortStableFunc(batch, func(a, b Example) int { return len(b.Text) - len(a.Text) })
	for _, example := range batch {
		lightest := slices.Index(load[:], slices.Min(load[:]))
		shares[lightest] = append(shares[lightest], example)
		load[lightest] += len(example.Text)
	}
	return shares
}

type lane struct {
	tuner    *encoder.Tuner
	head     classify.Head
	gradient []float32 // of the head, and then of the adapter
}

// measure sets the lane's gradient to that of the examples' loss.
func (l *lane) measure(examples []Example) {
	clear(l.gradient)
	if len(examples) == 0 {
		return
	}
	texts := make([]string, len(examples))
	for i, example := range examples {
		texts[i] = example.Text
	}
	vectors := l.tuner.Forward(texts)
	for i, vector := range vectors {
		width := len(vector)
		vectors[i] = make([]float32, width)
		for output, amount := range examples[i].errorIn(l.head.Score(vector)) {
			row := output * (width + 1)
			addScaled(l.gradient[row:], vector, amount)
			l.gradient[row+width] += amount
			addScaled(vectors[i], l.head[row:row+width], amount)
		}
	}
	l.tuner.Backward(vectors)
}

// adam is the optimiser of Kingma and Ba, with their usual constants.
type adam struct {
	mean, square []float32
	steps        float64
}

func (a *adam) step(weights, gradient []float32, rate float32) {
	const meanDecay, squareDecay, epsilon = 0.9, 0.999, 1e-8
	a.steps++
	rate *= float32(math.Sqrt(1-math.Pow(squareDecay, a.steps)) / (1 - math.Pow(meanDecay, a.steps)))
	for i, slope := range gradient {
		a.mean[i] += (1 - meanDecay) * (slope - a.mean[i])
		a.square[i] += (1 - squareDecay) * (slope*slope - a.square[i])
		weights[i] -= rate * a.mean[i] / (float32(math.Sqrt(float64(a.square[i]))) + epsilon)
	}
}
