package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/plain"
)

// plainModel keeps the decisions that a format other than DMN XML can hold, with cells as people type them.
func plainModel(engine *dmn.Engine, format Format, losses *Losses) *dmn.Model {
	source := engine.Model()
	model := &dmn.Model{Name: source.Name, ProcessID: source.ProcessID}
	if source.ProcessID != "" && format != YAML {
		losses.addf("the process id %s", source.ProcessID)
	}
	for _, knowledge := range source.Knowledge {
		losses.addf("the knowledge model %s; what calls it cannot be evaluated", knowledge.Name)
	}
	if len(source.Types) > 0 || slices.ContainsFunc(source.Inputs, func(v dmn.Variable) bool { return v.Type != "" }) {
		losses.addf("the types of inputs and decisions, except as far as a column has them")
	}
	compiled := compiledTables(engine)
	for _, d := range source.Decisions {
		_, isLiteral := d.Logic.(*dmn.Literal)
		switch table := d.Table(); {
		case table == nil && (!isLiteral || format != YAML):
			losses.addf("the decision %s, which is not a table; what needs it must be given its value", d.Name)
			continue
		case format == CSV && len(model.Decisions) == 1:
			losses.addf("the decision %s, since a CSV file holds one table", d.Name)
			continue
		case table != nil && table.Strict:
			d.Logic = (&plainWriter{engine: engine, losses: losses}).table(&d, compiled[table])
		case table != nil:
			d.Logic = withPolicy(*table)
		}
		for _, missing := range d.Missing {
			losses.addf("%s: the link to %s", d.Name, missing)
		}
		if d.Variable != "" {
			losses.addf("%s: its variable's name, %s", d.Name, d.Variable)
		}
		model.Decisions = append(model.Decisions, d)
	}
	return model
}

// PlainTable rewrites a decision's strict table with cells as people type them.
func PlainTable(engine *dmn.Engine, d *dmn.Decision) (*dmn.Table, Losses) {
	var losses Losses
	table := (&plainWriter{engine: engine, losses: &losses}).table(d, compiledTables(engine)[d.Table()])
	return table, losses
}

func withPolicy(table dmn.Table) *dmn.Table {
	table.HitPolicy = cmp.Or(table.HitPolicy, dmn.Unique)
	return &table
}

// plainWriter rewrites one strict table.
type plainWriter struct {
	engine *dmn.Engine
	losses *Losses
	name   string
	known  []string // the variables that cells may use
}

func (w *plainWriter) table(d *dmn.Decision, t *dmn.CompiledTable) *dmn.Table {
	w.name = d.Name
	table := &dmn.Table{HitPolicy: t.Policy}
	for _, input := range t.Inputs {
		table.Inputs = append(table.Inputs, w.inputColumn(input, table.Inputs))
	}
	w.require(d, t, table.Inputs)
	for _, rule := range t.Source.Rules {
		table.Rules = append(table.Rules, dmn.Rule{ID: rule.ID, Annotation: rule.Annotation})
	}
	for c, input := range t.Inputs {
		cells := w.describe(&table.Inputs[c], &input.Domain)
		for i, source := range t.Source.ColumnCells(c) {
			if tests := input.Cells[i].Tests; tests != nil {
				source = tests.Standalone()
			}
			table.Rules[i].Conditions = append(table.Rules[i].Conditions, w.cell(t, i, c, cells.WriteTests, source))
		}
	}
	for c, output := range t.Outputs {
		column := dmn.Column{Name: output.Name}
		cells := w.describe(&column, &output.Domain)
		write := func(cell *dmn.Conclusion) func(string) (string, bool) {
			if cell.Fails {
				return func(mark string) (string, bool) { return mark, true }
			}
			return cells.WriteExpression
		}
		for i, cell := range output.Cells {
			table.Rules[i].Outputs = append(table.Rules[i].Outputs, w.cell(t, i, len(t.Inputs)+c, write(cell), cell.FEEL))
		}
		if otherwise := output.Otherwise; otherwise != nil {
			column.Default, _ = write(otherwise)(cmp.Or(otherwise.FEEL, "null"))
		}
		table.Outputs = append(table.Outputs, column)
	}
	return table
}

func (w *plainWriter) inputColumn(input *dmn.Input, before []dmn.Column) dmn.Column {
	column := dmn.Column{Name: input.Name, Expression: input.Expression}
	for n := 2; slices.ContainsFunc(before, func(c dmn.Column) bool { return c.Name == column.Name }); n++ {
		column.Name, column.Expression = fmt.Sprint(input.Name, " ", n), input.Key
	}
	if input.IsVariable() && (input.Key == column.Name || input.Key == dmn.SnakeCase(column.Name)) {
		column.Expression = ""
	}
	if input.Language != "" {
		w.losses.addf("%s, %s: the expression is left out, since %s", w.name, input.Name, dmn.ForeignLanguage(input.Language))
		column.Expression = ""
	}
	return column
}

// require leaves the decision requiring other decisions, and the inputs that are not simply its columns.
func (w *plainWriter) require(d *dmn.Decision, t *dmn.CompiledTable, inputs []dmn.Column) {
	for _, column := range inputs {
		if column.Expression == "" {
			w.known = append(w.known, column.Name, dmn.SnakeCase(column.Name))
		}
	}
	requires := slices.DeleteFunc(slices.Clone(d.Requires), func(name string) bool {
		required, ok := w.engine.Decision(name)
		return !ok || required.Name != name
	})
	for _, name := range t.References() {
		if _, isDecision := w.engine.Decision(name); !isDecision && !slices.Contains(w.known, name) && !slices.Contains(requires, name) {
			requires = append(requires, name)
		}
	}
	d.Requires, w.known = requires, append(w.known, requires...)
}

// describe gives a column its type and values, and gives the writer of its cells.
func (w *plainWriter) describe(column *dmn.Column, domain *dmn.Domain) *plain.Column {
	kind := domain.Kind
	if column.Type = typeName(domain); column.Type == "" {
		column.Type, kind = "any", ""
	}
	names, knows := (*feel.Names)(nil).Inner(w.known...), func(name string) bool { return slices.Contains(w.known, name) }
	if domain.Allowed != nil {
		var ok bool
		if column.Values, ok = plain.NewColumn(kind, nil, names, knows).WriteValues(domain.Allowed.String()); !ok {
			w.losses.addf("%s, %s: the allowed values %s", w.name, column.Name, domain.Allowed)
		}
	}
	return plain.NewColumn(kind, column.Values, names, knows)
}

func (w *plainWriter) cell(t *dmn.CompiledTable, rule, column int, write func(string) (string, bool), source string) string {
	if language := t.Source.Rules[rule].Languages[column]; language != "" {
		w.losses.addf("%s, rule %d: a cell is left as an unknown function, since %s", w.name, rule+1, dmn.ForeignLanguage(language))
		return "script(?, " + feel.String(t.Source.Rules[rule].Cells()[column]).String() + ")"
	}
	cell, same := write(source)
	if !same {
		w.losses.addf("%s, rule %d: %s may be read differently", w.name, rule+1, strings.TrimSpace(source))
	}
	return cell
}
