package dmn

import (
	"cmp"
	"slices"
	"strings"

	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/plain"
)

// camundaInput is what Camunda's cells call their input unless the column names it.
const camundaInput = "cellInput"

// columnReader compiles the cells of one column.
type columnReader struct {
	*tableCompiler
	column   *Column
	domain   *Domain
	declared bool          // whether domain.Kind comes from a type
	plain    *plain.Column // nil in a strict table
}

func (r *columnReader) readValues(at site) {
	source := strings.Join(r.column.Values, ", ")
	var err error
	if r.plain != nil {
		source, err = r.plain.Allowed()
	}
	if err == nil {
		r.domain.Allowed, err = feel.ParseTests(source, r.cells.names, "")
	}
	if err != nil {
		r.unreadable(at, strings.Join(r.column.Values, ", "), err)
		return
	}
	r.domain.Listed = true
	for _, name := range r.domain.Allowed.BareNames() {
		if !r.cells.knows(name) {
			r.fault(unquotedFault(at, name), false)
			r.domain.Allowed, r.domain.Listed = nil, false
		}
	}
}

// settle fixes the column's kind, now that the kinds in its cells are known.
func (r *columnReader) settle(kinds []feel.Kind) {
	d := r.domain
	var allowed *feel.Set
	if d.Allowed != nil {
		if allowed, _ = d.Allowed.Set(); allowed != nil {
			kinds = append([]feel.Kind{allowed.Kind}, kinds...)
		}
	}
	// Camunda's type "date" is a date and time.
	if d.Kind == feel.KindDate && slices.Contains(kinds, feel.KindDateTime) && !slices.Contains(kinds, feel.KindDate) {
		d.Kind = feel.KindDateTime
	}
	d.Kind = cmp.Or(d.Kind, cmp.Or(kinds...))
	d.Mixed = slices.ContainsFunc(kinds, func(kind feel.Kind) bool { return kind != "" && kind != d.Kind })
	if allowed != nil && allowed.Kind != "" && allowed.Kind != d.Kind && d.Listed && r.declared && d.Kind != feel.KindList {
		at := site{Place: Place{Line: r.column.Line}, what: "the values of " + r.column.Name, table: r.t}
		r.mistyped(at, d.Allowed.String(), allowed.Kind)
	}
	if allowed != nil && allowed.Kind == d.Kind {
		d.allowed = allowed
	}
	r.t.static = r.t.static && (d.Allowed == nil || d.allowed != nil)
}

// mistyped reports a cell of another kind than its column. A strict column
// with no type may mix kinds, so there it does nothing and gives false.
func (r *columnReader) mistyped(at site, text string, kind feel.Kind) bool {
	if !r.declared && (r.plain == nil || r.column.Type != "") {
		return false
	}
	// In FEEL such a cell has a meaning: it never matches. From a person it is a slip.
	r.fault(at.fault(FaultType, "%.80s is a %s, but the column holds a %s", strings.TrimSpace(text), kind, r.domain.Kind), r.plain != nil)
	return true
}

func (r *columnReader) condition(at site, text string) *Condition {
	faults := len(r.engine.faults)
	source, cell := text, &Condition{}
	var err error
	if r.plain != nil {
		source, err = r.plain.Tests(text)
	}
	if err == nil {
		cell.Tests, err = feel.ParseTests(source, r.cells.names, cmp.Or(r.column.Alias, camundaInput))
	}
	if err != nil {
		r.unreadable(at, text, err)
		return &Condition{Faulty: true}
	}
	if cell.Set, _ = cell.Tests.Set(); cell.Set == nil {
		cell.unquoted = r.checkNames(at, cell.Tests.References(), cell.Tests.BareNames())
	}
	cell.Faulty = len(r.engine.faults) > faults
	return cell
}

func (r *columnReader) conclusion(at site, text string) *Conclusion {
	cell := &Conclusion{FEEL: strings.TrimSpace(text), Constant: true}
	if cell.Fails = cell.FEEL == string(Fail) && !r.cells.knows(cell.FEEL); cell.Fails {
		return cell
	}
	var err error
	if r.plain != nil {
		cell.FEEL, err = r.plain.Expression(text)
	}
	if err == nil && (cell.FEEL == "" || cell.FEEL == "-") {
		return &Conclusion{Constant: true}
	}
	if err == nil {
		cell.expression, err = feel.Parse(cell.FEEL, r.cells.names)
	}
	if err != nil {
		r.unreadable(at, text, err)
		return &Conclusion{FEEL: text}
	}
	if cell.Value, cell.Constant = cell.expression.Constant(); !cell.Constant {
		r.t.static = false
		var bare []string
		if path := cell.expression.Path(); len(path) == 1 {
			bare = path
		}
		cell.Value, cell.unquoted = nil, r.checkNames(at, cell.expression.References(), bare)
		return cell
	}
	cell.expression = nil
	if cell.Value != nil && r.domain.Kind != "" && !r.suits(cell.Value.Kind()) {
		r.mistyped(at, text, cell.Value.Kind())
	}
	return cell
}

// suits is lenient where tools are: about a list of one, and about dates.
func (r *columnReader) suits(kind feel.Kind) bool {
	want := r.domain.Kind
	return kind == want || kind == feel.KindList || want == feel.KindList || want == feel.KindDate && kind == feel.KindDateTime
}

// checkNames checks the names that a cell uses. It gives those, of the ones
// that stand alone, that look like strings without their quotes.
func (r *columnReader) checkNames(at site, references []feel.Reference, bare []string) (unquoted []unquotedName) {
	for _, name := range bare {
		if !r.cells.knows(name) && !r.columnNames[name] && (r.domain.Kind == feel.KindString || r.domain.Kind == "") {
			unquoted = append(unquoted, unquotedName{name, unquotedFault(at, name)})
			r.fault(unquoted[len(unquoted)-1].fault, false)
			r.accept(name)
			references = slices.DeleteFunc(references, func(ref feel.Reference) bool { return ref.Name == name })
		}
	}
	r.checkReferences(at, r.cells, references)
	return unquoted
}

func unquotedFault(at site, name string) *Fault {
	return at.fault(FaultUnquoted, "there is no variable %s; for the string, write %s", name, feel.String(name))
}
