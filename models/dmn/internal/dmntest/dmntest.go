// Package dmntest holds what the tests of dmn and its packages share.
package dmntest

import (
	"flag"
	"fmt"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

// Check runs a property with a fixed seed, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		if err := seed.Value.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Name is the name of the decision that Compile makes.
const Name = "Decision"

func Compile(t rapid.TB, table *dmn.Table) *dmn.Engine {
	t.Helper()
	engine, err := dmn.Compile(&dmn.Model{Decisions: []dmn.Decision{{Name: Name, Logic: table}}})
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

// Table reads a table from lines of cells between bars. The first names the
// columns, as "name", "name: type" or "name: type: a, b", and its last is the output.
func Table(policy dmn.HitPolicy, lines ...string) *dmn.Table {
	var columns []dmn.Column
	for heading := range strings.SplitSeq(lines[0], " | ") {
		parts := append(strings.Split(heading, ": "), "", "")
		column := dmn.Column{Name: parts[0], Type: parts[1]}
		if parts[2] != "" {
			column.Values = strings.Split(parts[2], ", ")
		}
		columns = append(columns, column)
	}
	last := len(columns) - 1
	table := &dmn.Table{HitPolicy: policy, Inputs: columns[:last], Outputs: columns[last:], Line: 1}
	for i, line := range lines[1:] {
		cells := strings.Split(line, " | ")
		table.Rules = append(table.Rules, dmn.Rule{Conditions: cells[:last], Outputs: cells[last:], Annotation: "because", Line: i + 2})
	}
	return table
}

// Inputs reads a JSON object.
func Inputs(t rapid.TB, object string) dmn.Inputs {
	t.Helper()
	v, err := feel.FromJSON([]byte(object))
	if err != nil {
		t.Fatal(err)
	}
	return maps.Collect(v.(*feel.Context).All())
}

// Outcome sums a result up in a line, such as `ok "a" [1 3]`.
func Outcome(r dmn.Result) string {
	return fmt.Sprint(r.Status, " ", feel.Source(r.Value), " ", r.Numbers())
}
