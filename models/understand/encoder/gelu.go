package encoder

import "math"

// GELU is x times the normal distribution at x, which is read from a table:
// math.Erf would take a third of a pass.
const (
	normalLimit = 6
	normalSteps = 256 // to each unit, which keeps the error under 1e-6
)

var normalTable = func() (table [2*normalLimit*normalSteps + 2]float32) {
	for i := range table {
		table[i] = float32((1 + math.Erf((float64(i)/normalSteps-normalLimit)/math.Sqrt2)) / 2)
	}
	return table
}()

// gelu works in place, and notes its slope at each value.
func gelu(values, slopes []float32) {
	for i, x := range values {
		switch {
		case x <= -normalLimit:
			values[i], slopes[i] = 0, 0
		case x < normalLimit:
			at := (x + normalLimit) * normalSteps
			step := int(at)
			rise := normalTable[step+1] - normalTable[step]
			share := normalTable[step] + rise*(at-float32(step))
			values[i], slopes[i] = x*share, share+x*rise*normalSteps
		default:
			slopes[i] = 1
		}
	}
}
