package catalog

import (
	"bytes"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

// TableChange is every situation in which two versions of a table decide differently.
type TableChange struct {
	Table  Table
	File   string
	Output string
	// Differences don't overlap. Cut is set if there were too many to work through.
	Differences []Difference
	Cut         bool
}

type Difference struct {
	// When leaves out the inputs that make no difference.
	When          []Condition
	Before, After string
}

type Condition struct{ Input, Values string }

const (
	// mostComparisons is about a second's work, and far more than the built-in tables need.
	mostComparisons = 200_000
	mostDifferences = 200
	// largestNumber is a day in minutes, the most that the coach gives any input.
	largestNumber = 24 * 60
)

// TableChanges compares each table whose file differs in the draft.
func TableChanges(live, draft *Snapshot) (changes []TableChange) {
	for _, name := range slices.Sorted(maps.Keys(draft.tables)) {
		before, after := live.tables[name], draft.tables[name]
		if bytes.Equal(live.Files[before.file], draft.Files[after.file]) {
			continue
		}
		c := comparison{name: name, live: live, draft: draft, sides: [2]*dmn.CompiledTable{before.compiled(), after.compiled()}, given: dmn.Inputs{}}
		for _, input := range slices.Concat(c.sides[0].Inputs, c.sides[1].Inputs) {
			if !slices.ContainsFunc(c.axes, func(a axis) bool { return a.input == input.Name }) {
				c.axes = append(c.axes, c.axisOf(input.Name))
			}
		}
		found := c.explore(0, strings.Repeat(matches, len(before.table.Rules)+len(after.table.Rules)))
		changes = append(changes, TableChange{
			Table: name, File: after.file, Output: after.table.Outputs[0].Name,
			Differences: found[:min(len(found), mostDifferences)], Cut: len(found) > mostDifferences || c.steps > mostComparisons,
		})
	}
	return changes
}

func (t compiledTable) compiled() *dmn.CompiledTable {
	return t.engine.Tables()[slices.IndexFunc(t.engine.Tables(), func(c *dmn.CompiledTable) bool { return c.Source == t.table })]
}

type comparison struct {
	name        Table
	live, draft *Snapshot
	sides       [2]*dmn.CompiledTable
	axes        []axis
	given       dmn.Inputs
	steps       int
}

// axis is every value that the coach gives one input.
type axis struct {
	input  string
	values []feel.Value
	// rules has, for each value, a mark for each rule of both tables.
	rules []string
}

const matches, misses = "y", "n"

func (c *comparison) axisOf(input string) axis {
	a := axis{input: input, values: (&loader{snapshot: c.draft}).samples(input)}
	if last := a.values[len(a.values)-1]; input == "Budget" || input == "Line" || feel.Equal(last, feel.Int(largestNumber)) {
		a.values = wholeNumbers(0, largestNumber)
	}
	if slices.Contains(unknowable, input) {
		a.values = append(a.values, nil)
	}
	for _, value := range a.values {
		a.rules = append(a.rules, marks(c.sides[0], input, value)+marks(c.sides[1], input, value))
	}
	return a
}

func marks(table *dmn.CompiledTable, input string, value feel.Value) string {
	all, env := bytes.Repeat([]byte(matches), len(table.Source.Rules)), feel.NewEnv(nil)
	for _, column := range table.Inputs {
		for rule, cell := range column.Cells {
			if column.Name == input && !cell.Tests.Match(env, value) {
				all[rule] = misses[0]
			}
		}
	}
	return string(all)
}

// explore tries one value for each set of rules that an input can leave standing,
// and puts together the values that make the same difference.
func (c *comparison) explore(depth int, standing string) []Difference {
	if c.steps++; c.steps > mostComparisons {
		return nil
	}
	if depth == len(c.axes) {
		return c.compare()
	}
	type branch struct {
		values []int
		found  []Difference
	}
	var branches []*branch
	a, byRules := c.axes[depth], map[string]*branch{}
	for i, value := range a.values {
		left := both(standing, a.rules[i])
		if byRules[left] == nil {
			c.given[a.input] = value
			found := c.explore(depth+1, left)
			at := slices.IndexFunc(branches, func(b *branch) bool { return reflect.DeepEqual(b.found, found) })
			if at < 0 {
				at, branches = len(branches), append(branches, &branch{found: found})
			}
			byRules[left] = branches[at]
		}
		byRules[left].values = append(byRules[left].values, i)
	}
	if len(branches) == 1 {
		return branches[0].found
	}
	var all []Difference
	for _, b := range branches {
		for _, situation := range b.found {
			situation.When = append([]Condition{{a.input, a.describe(b.values)}}, situation.When...)
			all = append(all, situation)
		}
	}
	return all
}

func both(a, b string) string {
	left := []byte(a)
	for i := range left {
		left[i] = min(left[i], b[i]) // misses sorts before matches
	}
	return string(left)
}

func (c *comparison) compare() []Difference {
	// Both tables are proved to answer whatever the coach can ask.
	before, _ := c.live.Decide(c.name, c.given)
	after, _ := c.draft.Decide(c.name, c.given)
	if feel.Equal(before.Value, after.Value) {
		return nil
	}
	return []Difference{{Before: inWords(before.Value), After: inWords(after.Value)}}
}

// describe names some of the axis's values, by their positions.
func (a axis) describe(chosen []int) string {
	numeric := a.values[0].Kind() == feel.KindNumber
	if rest := len(a.values) - len(chosen); !numeric && rest < len(chosen)/2 {
		var others []string
		for i, value := range a.values {
			if !slices.Contains(chosen, i) {
				others = append(others, inWords(value))
			}
		}
		return "any but " + strings.Join(others, ", ")
	}
	var parts []string
	for i := 0; i < len(chosen); i++ {
		first := a.values[chosen[i]]
		for numeric && i+1 < len(chosen) && chosen[i+1] == chosen[i]+1 && a.values[chosen[i+1]] != nil {
			i++
		}
		switch last := a.values[chosen[i]]; {
		case feel.Equal(first, last):
			parts = append(parts, inWords(first))
		case feel.Equal(last, feel.Int(largestNumber)):
			parts = append(parts, fmt.Sprintf("%s or more", first))
		default:
			parts = append(parts, fmt.Sprintf("%s to %s", first, last))
		}
	}
	return strings.Join(parts, ", ")
}

func inWords(value feel.Value) string {
	switch v := value.(type) {
	case nil:
		return "not known"
	case feel.String:
		return string(v)
	case feel.Boolean:
		return map[feel.Boolean]string{true: "yes", false: "no"}[v]
	}
	return fmt.Sprint(value)
}
