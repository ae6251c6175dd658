package views

import (
	"fmt"
	"math"

	"evenkeel/models/turn"
)

const (
	pieRadius   = 48
	labelRadius = 34
	// A slice thinner than this has no room for its number; the table still gives it.
	thinnestLabelled = 0.04
)

// wedge is a slice as it is drawn, in a box 100 wide around the origin.
type wedge struct {
	outline, class string
	label, x, y    string
}

// wedges draws the slices clockwise from the top. The last is the member's own.
func wedges(slices []turn.Slice) []wedge {
	total := 0
	for _, slice := range slices {
		total += slice.Share
	}
	var drawn []wedge
	from := 0.0
	for i, slice := range slices {
		if slice.Share == 0 {
			continue
		}
		share := float64(slice.Share) / float64(total)
		// Two arcs, because a single one can't close a full circle.
		w := wedge{outline: fmt.Sprintf("M0 0L%s%s%sZ", point(from), arcTo(from+share/2), arcTo(from+share))}
		if i == len(slices)-1 {
			w.class = "own"
		} else if len(drawn)%2 == 1 {
			w.class = "alternate"
		}
		if share >= thinnestLabelled {
			w.label = fmt.Sprint(i + 1)
			w.x, w.y = onCircle(from+share/2, labelRadius)
		}
		drawn, from = append(drawn, w), from+share
	}
	return drawn
}

func arcTo(turns float64) string { return fmt.Sprintf("A%d %[1]d 0 0 1 %s", pieRadius, point(turns)) }

func point(turns float64) string {
	x, y := onCircle(turns, pieRadius)
	return x + " " + y
}

func onCircle(turns, radius float64) (x, y string) {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return fmt.Sprintf("%.2f", radius*sin), fmt.Sprintf("%.2f", -radius*cos)
}
