//go:build !amd64

package encoder

// Other processors multiply through gonum.
const hasTiles = false

func addTiles(matrix, []float32, int, int, matrix) bool { return false }
