package dmn_test

import (
	"fmt"
	"log"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/formats"
)

const guidance = `
decisions:
  - decision_id: gw-1
    decision_name: Next move
    hit_policy: F
    inputs:
      - {name: Distress, type: number}
      - {name: First Visit, type: boolean}
      - {name: Cycle, type: string, values: [U1, U2, C1, C2]}
    outputs:
      - {name: Move, type: string, values: [steady, listen, build a skill]}
      - {name: Weight, type: number}
    rules:
      - id: high
        conditions: {distress: ">= 8"}
        output: {move: steady, weight: 3}
        annotation: Calm comes before thinking.
      - id: skill
        conditions: {distress: "[4..7]", first_visit: no, cycle: "not(C1, C2)"}
        output: {move: build a skill, weight: 2}
        annotation: There is room to learn.
      - id: otherwise
        conditions: {distress: any}
        output: {move: listen, weight: 1}
        annotation: Listening is always safe.
`

func Example() {
	model, err := formats.ReadYAML([]byte(guidance))
	if err != nil {
		log.Fatal(err) // a *dmn.Error, with Line and Message
	}
	engine, err := dmn.Compile(model)
	if err != nil {
		log.Fatal(err) // likewise
	}
	for _, fault := range engine.Faults() {
		// A cell that cannot be read fails only the decisions that need it.
		log.Fatal(fault.Line, fault.Message)
	}

	decision, _ := engine.Decision("Next move") // or by its id
	fmt.Println(decision.ID, "is on line", decision.Line)
	for _, column := range decision.Table().Inputs {
		fmt.Println(column.Name, column.Type, column.Values)
	}

	result := engine.Evaluate("Next move", dmn.Inputs{
		"distress":    feel.Int(5),
		"First Visit": feel.Boolean(false),
		"cycle":       feel.String("U2"),
	})
	weight, _ := result.Output("weight").(feel.Number).Int()
	fmt.Println(result.Status, feel.Text(result.Output("Move")), weight)
	for _, rule := range result.Rules { // several under Collect, each with its own Output
		fmt.Println(rule.Number, rule.ID, rule.Annotation, rule.Output("move"))
	}

	// Null, or an input left out, matches only "any", "null" and omitted conditions.
	result = engine.Evaluate("Next move", dmn.Inputs{"distress": nil})
	fmt.Println(result.Status, result.Value)

	// A value that its column does not list is refused, since the analysis never saw it.
	result = engine.Evaluate("Next move", dmn.Inputs{"cycle": feel.String("Z9")})
	fmt.Println(result.Status, result.Reason)

	// Output:
	// gw-1 is on line 3
	// Distress number []
	// First Visit boolean []
	// Cycle string [U1 U2 C1 C2]
	// ok build a skill 2
	// 2 skill There is room to learn. "build a skill"
	// ok {"Move": "listen", "Weight": 1}
	// FAIL "Z9" is not among the values of Cycle
}
