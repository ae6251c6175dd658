package dmn

import (
	"errors"
	"fmt"
	"slices"

	"evenkeel/models/dmn/feel"
)

// fault records f against the current unit. If it stops evaluation, the unit gives FAIL from now on.
func (c *compiler) fault(f *Fault, stops bool) {
	c.engine.faults = append(c.engine.faults, f)
	if c.current == nil {
		return
	}
	f.Owner = c.current.Name
	if stops && c.current.fault == nil {
		c.current.fault = f
	}
}

// site is where a piece of text stands, for the faults found in it.
type site struct {
	Place
	what  string // such as "rule 3, Distress"
	table *CompiledTable
	// These count from 1.
	rule, column int
}

func (at site) fault(kind FaultKind, format string, args ...any) *Fault {
	return &Fault{Place: at.Place, Kind: kind, Table: at.table, Rule: at.rule, Column: at.column, Message: at.what + ": " + fmt.Sprintf(format, args...)}
}

// unreadable records text that does not parse.
func (c *compiler) unreadable(at site, text string, err error) {
	if errors.Is(err, feel.ErrLimit) {
		c.refuse(at.Errorf("%s: %v", at.what, err))
	}
	c.fault(at.fault(FaultSyntax, "cannot read %.80q: %v", text, err), true)
}

// checkReferences looks for the names that text uses.
func (c *compiler) checkReferences(at site, s *scope, references []feel.Reference) {
	for _, ref := range references {
		c.accept(ref.Name)
		if t := at.table; t != nil && !ref.Called && !slices.Contains(t.references, ref.Name) {
			t.references = append(t.references, ref.Name)
		}
		switch {
		case s.knows(ref.Name):
		case ref.Called:
			c.fault(at.fault(FaultUnsupported, "there is no function %q", ref.Name), true)
		case len(c.engine.inputs) > 0 && !c.engine.model.OpenInputs:
			c.fault(at.fault(FaultUndeclared, "%q is neither an input nor a required decision", ref.Name), false)
		}
	}
}

// accept notes that the current unit reads a name.
func (c *compiler) accept(name string) {
	if !c.current.uses[name] {
		c.current.uses[name] = true
		c.engine.accepted[name], c.engine.accepted[SnakeCase(name)] = true, true
	}
}
