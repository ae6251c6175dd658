package dmn

import (
	"slices"

	"evenkeel/models/dmn/feel"
)

// CompiledTable is a table with its cells parsed. Its fields are for reading only.
type CompiledTable struct {
	Source *Table
	// Owner is the decision or knowledge model that holds the table. Name adds the path within that.
	Owner, Name string
	Policy      HitPolicy
	Inputs      []*Input
	Outputs     []*Output
	// Rules has what each rule gives, or nil where that has to be computed.
	Rules []*Match

	index      *index
	references []string
	// static is set if no cell or column needs FEEL to be evaluated.
	static bool
}

// Domain is what a column may hold.
type Domain struct {
	// Kind is declared, or else told from the cells. It is empty if neither settles it.
	Kind  feel.Kind
	Whole bool
	// Mixed is set if some constant in the column is of another kind.
	Mixed bool
	// Allowed is nil if the column lists no values, and neither does its type.
	Allowed *feel.Tests
	// Listed is set if the column itself lists them.
	Listed bool

	allowed *feel.Set // of Allowed, if that is constant and of Kind
}

// AllowedSet is nil if there is no constant list of values.
func (d *Domain) AllowedSet() *feel.Set { return d.allowed }

type Input struct {
	*Column
	Domain
	// Key is the name under which Inputs can give the column its value.
	Key   string
	Cells []*Condition
	// Axis is divided by the constants in the cells and the listed values.
	Axis *feel.Axis

	snake      string
	expression *feel.Expression // nil if the value is simply the variable Key
	// variables are those of the expression; they are nil if one is a required decision.
	variables []string
	byLabel   bool
	// typed is set if some cell compares with a value of Kind, so that one of another kind is a mistake.
	typed bool
}

// Condition is an input cell. Equal cells of a column are one Condition.
type Condition struct {
	// Tests is nil if the cell has a fault.
	Tests *feel.Tests
	// Set is nil unless the cell compares with constants of the column's kind.
	Set *feel.Set
	// Faulty is set if Faults has more to say about it.
	Faulty bool

	unquoted []unquotedName
}

type Output struct {
	*Column
	Domain
	Cells []*Conclusion
	// Otherwise is nil if the column has no default.
	Otherwise *Conclusion

	snake string
	// positions gives the place in the list of values of each that is named there.
	positions map[string]int
}

// Conclusion is an output cell.
type Conclusion struct {
	// FEEL is the cell in strict form; empty for an empty cell.
	FEEL     string
	Constant bool
	Value    feel.Value // if Constant
	// Fails is set if the author marked the rule FAIL.
	Fails bool

	expression *feel.Expression
	unquoted   []unquotedName
}

// unquotedName is a name that only the caller can still give a meaning.
type unquotedName struct {
	name  string
	fault *Fault
}

func requireNames(env *feel.Env, names []unquotedName) {
	for _, unquoted := range names {
		if _, given := env.Get(unquoted.name); !given {
			env.Halt(unquoted.fault)
		}
	}
}

// HasDefault reports whether the table has an answer for when no rule matches.
func (t *CompiledTable) HasDefault() bool {
	return slices.ContainsFunc(t.Outputs, func(o *Output) bool { return o.Otherwise != nil })
}

// References lists the variables that the cells and the computed columns use.
func (t *CompiledTable) References() []string { return t.references }

// IsVariable reports whether the column's value is simply the variable Key.
func (in *Input) IsVariable() bool { return in.expression == nil }

func (t *CompiledTable) givesList() bool { return !t.Policy.SingleHit() && !t.Policy.Aggregates() }
