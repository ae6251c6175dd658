package encoder

import "math"

// headWidth is the one part of MiniLM's shape that its weights don't tell.
const headWidth = 32

var headScale = float32(1 / math.Sqrt(headWidth))

// attention holds one row for each token of a batch, or the gradients of those rows.
type attention struct{ query, key, value, mixed matrix }

// head is the part of attention that belongs to one passage and one head.
func (a *attention) head(firstToken, tokens, column int) attention {
	part := func(m matrix) matrix { return m.rowRange(firstToken, tokens).columnRange(column, headWidth) }
	return attention{part(a.query), part(a.key), part(a.value), part(a.mixed)}
}

// attender is the working memory for one head at a time.
type attender struct{ flipped, shares, slopes matrix }

// pairs returns a × bᵀ, worked out in into.
func (w *attender) pairs(into *matrix, a, b matrix) matrix {
	padded := (b.rows + tileColumns - 1) / tileColumns * tileColumns
	into.reset(a.rows, padded).addProduct(a, b.transposeInto(w.flipped.reset(b.columns, padded)))
	return into.columnRange(0, b.rows)
}

// weigh returns how much each token attends to each other.
func (w *attender) weigh(head attention) matrix {
	shares := w.pairs(&w.shares, head.query, head.key)
	for i := range shares.rows {
		row := shares.row(i)
		highest, sum := row[0], float32(0)
		for _, score := range row {
			if score > highest {
				highest = score
			}
		}
		for j, score := range row {
			row[j] = 0 // what is negligible would be denormal, and a hundred times slower
			if below := (score - highest) * headScale; below > -20 {
				row[j] = float32(math.Exp(float64(below)))
			}
			sum += row[j]
		}
		for j := range row {
			row[j] /= sum
		}
	}
	return shares
}

func (w *attender) apply(head attention) { head.mixed.addProduct(w.weigh(head), head.value) }

// reverse fills in the gradients of query, key and value from that of mixed.
func (w *attender) reverse(head, gradient attention) {
	shares := w.weigh(head)
	gradient.value.addTransposedProduct(shares, gradient.mixed)
	slopes := w.pairs(&w.slopes, gradient.mixed, head.value)
	for i := range slopes.rows {
		row, share := slopes.row(i), shares.row(i)
		expected := dot(row, share)
		for j := range row {
			row[j] = share[j] * (row[j] - expected) * headScale
		}
	}
	gradient.query.addProduct(slopes, head.key)
	gradient.key.addTransposedProduct(slopes, head.query)
}
