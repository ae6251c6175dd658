package encoder

import (
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas32"
)

// matrix is a view of values that are stored row by row.
type matrix struct {
	rows, columns, stride int
	values                []float32
}

func newMatrix(rows, columns int) matrix {
	return matrix{rows, columns, columns, make([]float32, rows*columns)}
}

// reset makes m all zeros in a new shape, reusing its memory where it can.
func (m *matrix) reset(rows, columns int) matrix {
	if cap(m.values) < rows*columns {
		*m = newMatrix(rows, columns)
		return *m
	}
	*m = matrix{rows, columns, columns, m.values[:rows*columns]}
	clear(m.values)
	return *m
}

func (m matrix) row(i int) []float32 { return m.values[i*m.stride:][:m.columns] }

func (m matrix) rowRange(first, count int) matrix {
	return matrix{count, m.columns, m.stride, m.values[first*m.stride:]}
}

func (m matrix) columnRange(first, count int) matrix {
	return matrix{m.rows, count, m.stride, m.values[first:]}
}

// transposeInto leaves any further columns of to as they are.
func (m matrix) transposeInto(to matrix) matrix {
	for i := range m.rows {
		for j, value := range m.row(i) {
			to.values[j*to.stride+i] = value
		}
	}
	return to
}

func (m matrix) general() blas32.General {
	return blas32.General{Rows: m.rows, Cols: m.columns, Stride: m.stride, Data: m.values}
}

// The processor's own kernels take up to tileRows rows, and columns in
// multiples of tileColumns. They are about ten times as fast as gonum.
const (
	tileRows    = 6
	tileColumns = 16
)

// addProduct adds a × b to m. Nearly all of the encoder's time goes here.
func (m matrix) addProduct(a, b matrix) {
	if !addTiles(m, a.values, a.stride, 1, b) {
		blas32.Gemm(blas.NoTrans, blas.NoTrans, 1, a.general(), b.general(), 1, m.general())
	}
}

// addTransposedProduct adds aᵀ × b to m.
func (m matrix) addTransposedProduct(a, b matrix) {
	if !addTiles(m, a.values, 1, a.stride, b) {
		blas32.Gemm(blas.Trans, blas.NoTrans, 1, a.general(), b.general(), 1, m.general())
	}
}

func add(to, from []float32) { blas32.Implementation().Saxpy(len(from), 1, from, 1, to, 1) }

func dot(a, b []float32) float32 { return blas32.Implementation().Sdot(len(a), a, 1, b, 1) }

func mean(values []float32) float32 {
	var sum float32
	for _, value := range values {
		sum += value
	}
	return sum / float32(len(values))
}
