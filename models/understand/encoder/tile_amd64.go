package encoder

import "golang.org/x/sys/cpu"

var (
	hasTiles     = cpu.X86.HasAVX2 && cpu.X86.HasFMA
	hasWideTiles = hasTiles && cpu.X86.HasAVX512F
)

// tile describes out += a × b for one tile of out. Strides are in floats.
type tile struct {
	out, a, b                 *float32
	rows, depth               int
	outStride, bStride        int
	aRowStride, aColumnStride int
}

// addTile covers 16 columns, with AVX2.
//
//go:noescape
func addTile(t *tile)

// addWideTile covers 32 columns, with AVX-512, and rounds exactly as addTile does.
//
//go:noescape
func addWideTile(t *tile)

// addTiles reports false, having done nothing, if the processor or the shape doesn't suit.
func addTiles(out matrix, a []float32, aRowStride, aColumnStride int, b matrix) bool {
	if !hasTiles || out.columns%tileColumns != 0 {
		return false
	}
	// The kernels check no bounds, so the far corners are checked here.
	_ = a[(out.rows-1)*aRowStride+(b.rows-1)*aColumnStride]
	_, _ = out.row(out.rows-1), b.row(b.rows - 1)[out.columns-1]

	t := tile{depth: b.rows, outStride: out.stride, bStride: b.stride, aRowStride: aRowStride, aColumnStride: aColumnStride}
	for column := 0; column < out.columns; column += tileColumns {
		wide := hasWideTiles && out.columns-column >= 2*tileColumns
		for row := 0; row < out.rows; row += tileRows {
			t.out, t.a, t.b = &out.values[row*out.stride+column], &a[row*aRowStride], &b.values[column]
			t.rows = min(tileRows, out.rows-row)
			if wide {
				addWideTile(&t)
			} else {
				addTile(&t)
			}
		}
		if wide {
			column += tileColumns
		}
	}
	return true
}
