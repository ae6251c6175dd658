package encoder

// linear is a dense layer. Its weights are cut into panels of a few outputs
// each, so that a panel stays in the processor's nearest cache.
type linear struct {
	inputs, outputs int
	panels          []matrix
	bias            []float32
}

// newLinear takes one row of weights for each output, and reuses their memory.
func newLinear(weights matrix, bias []float32) *linear {
	l := &linear{inputs: weights.columns, outputs: weights.rows, bias: bias}
	width := l.outputs
	if hasTiles {
		width = 2 * tileColumns
	}
	var spare matrix
	for first := 0; first < l.outputs; first += width {
		rows := weights.rowRange(first, min(width, l.outputs-first))
		panel := rows.transposeInto(spare.reset(l.inputs, rows.rows))
		copy(rows.values, panel.values)
		panel.values = rows.values
		l.panels = append(l.panels, panel)
	}
	return l
}

// addTo adds the layer's answer for each row of in to out.
func (l *linear) addTo(out, in matrix) {
	for i := range out.rows {
		add(out.row(i), l.bias)
	}
	l.eachPanel(func(first int, panel matrix) { out.columnRange(first, panel.columns).addProduct(in, panel) })
}

func (l *linear) eachPanel(visit func(firstOutput int, panel matrix)) {
	for i, panel := range l.panels {
		visit(i*l.panels[0].columns, panel)
	}
}

// reversed carries gradients from the layer's outputs back to its inputs.
func (l *linear) reversed() *linear {
	weights := newMatrix(l.inputs, l.outputs)
	l.eachPanel(func(first int, panel matrix) {
		for i := range panel.rows {
			copy(weights.row(i)[first:], panel.row(i))
		}
	})
	return newLinear(weights, nil)
}
