package encoder

import "math"

const normEpsilon = 1e-12

type layerNorm struct{ scale, shift []float32 }

// normTrace is what the backward pass needs to know of a normalisation.
type normTrace struct {
	standard matrix    // the rows before scale and shift
	shrink   []float32 // one over each row's standard deviation
}

func (n layerNorm) apply(m matrix, trace *normTrace) {
	trace.standard.reset(m.rows, m.columns)
	trace.shrink = trace.shrink[:0]
	for i := range m.rows {
		row, standard := m.row(i), trace.standard.row(i)
		centre := mean(row)
		for j := range row {
			row[j] -= centre
		}
		shrink := float32(1 / math.Sqrt(float64(dot(row, row))/float64(len(row))+normEpsilon))
		for j, value := range row {
			standard[j] = value * shrink
			row[j] = standard[j]*n.scale[j] + n.shift[j]
		}
		trace.shrink = append(trace.shrink, shrink)
	}
}

// reverse turns the gradient of the output into that of the input, in place.
func (n layerNorm) reverse(gradient matrix, trace *normTrace) {
	for i, shrink := range trace.shrink {
		row, standard := gradient.row(i), trace.standard.row(i)
		for j := range row {
			row[j] *= n.scale[j]
		}
		centre, slope := mean(row), dot(row, standard)/float32(len(row))
		for j := range row {
			row[j] = shrink * (row[j] - centre - slope*standard[j])
		}
	}
}
