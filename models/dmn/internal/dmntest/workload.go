package dmntest

import (
	"fmt"
	"math"
	"math/rand/v2"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

// Workload is a large random table with two enums, two ranges and a boolean, and inputs for it.
// Its cells read the same in FEEL and in ZEN's language.
type Workload struct {
	Table  *dmn.Table
	Inputs []dmn.Inputs
}

// Spread is how the width of a rule's ranges depends on the number of rules.
type Spread string

const (
	// Fine ranges narrow as rules are added, as in a tariff: an input matches about three at any size.
	Fine Spread = "fine"
	// Broad ranges stay as wide as at 100 rules, so an input matches about 3% of the rules.
	Broad Spread = "broad"
)

const (
	enumValues = 6
	rangeTop   = 1_000_000
)

func NewWorkload(policy dmn.HitPolicy, spread Spread, rules, inputs int) Workload {
	random := rand.New(rand.NewPCG(1, uint64(rules)))
	width := 0.7 * rangeTop
	if spread == Fine {
		width *= math.Sqrt(100 / float64(rules))
	}
	word := func() string { return fmt.Sprintf(`"v%d"`, random.IntN(enumValues)) }
	enum := func() string { return []string{"", word(), word(), word() + ", " + word()}[random.IntN(4)] }
	interval := func() string {
		size := int(width * (0.5 + random.Float64()))
		low := random.IntN(rangeTop+size) - size
		return fmt.Sprintf("[%d..%d]", low, low+size)
	}
	table := Table(policy, "region: string | tier: string | amount: number | score: number | member: boolean | out: number")
	for i := range rules {
		cells := []string{enum(), enum(), interval(), interval(), []string{"", "true", "false"}[random.IntN(3)]}
		table.Rules = append(table.Rules, dmn.Rule{Conditions: cells, Outputs: []string{fmt.Sprint(i + 1)}})
	}
	w := Workload{Table: table}
	for range inputs {
		w.Inputs = append(w.Inputs, dmn.Inputs{
			"region": feel.String(fmt.Sprint("v", random.IntN(enumValues))), "tier": feel.String(fmt.Sprint("v", random.IntN(enumValues))),
			"amount": feel.Int(random.IntN(rangeTop)), "score": feel.Int(random.IntN(rangeTop)), "member": feel.Boolean(random.IntN(2) == 0),
		})
	}
	return w
}
