package formats

import (
	"slices"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

// strictModel rewrites the tables that people typed as FEEL, and declares their inputs, as DMN XML needs.
func strictModel(engine *dmn.Engine, losses *Losses) *dmn.Model {
	model := *engine.Model()
	model.Decisions, model.Inputs = slices.Clone(model.Decisions), slices.Clone(model.Inputs)
	s := &strictWriter{engine: engine, declared: map[string]bool{}, losses: losses}
	for _, input := range model.Inputs {
		s.declared[input.Name] = true
	}
	compiled := compiledTables(engine)
	for i := range model.Decisions {
		d := &model.Decisions[i]
		if table := d.Table(); table != nil && !table.Strict {
			d.Requires = slices.Clone(d.Requires)
			d.Logic = s.table(d, compiled[table])
		}
		for _, name := range d.Requires {
			isKnowledge := slices.ContainsFunc(model.Knowledge, func(k dmn.Decision) bool { return k.Name == name })
			if !s.isDecision(name) && !isKnowledge && !s.declared[name] {
				s.declared[name], model.Inputs = true, append(model.Inputs, dmn.Variable{Name: name})
			}
		}
	}
	return &model
}

func compiledTables(engine *dmn.Engine) map[*dmn.Table]*dmn.CompiledTable {
	compiled := map[*dmn.Table]*dmn.CompiledTable{}
	for _, t := range engine.Tables() {
		compiled[t.Source] = t
	}
	return compiled
}

type strictWriter struct {
	engine   *dmn.Engine
	declared map[string]bool
	losses   *Losses
}

func (s *strictWriter) isDecision(name string) bool {
	d, ok := s.engine.Decision(name)
	return ok && d.Name == name
}

func (s *strictWriter) table(d *dmn.Decision, t *dmn.CompiledTable) *dmn.Table {
	table := &dmn.Table{HitPolicy: t.Policy, Strict: true}
	used, taken := t.References(), map[string]bool{}
	for _, input := range t.Inputs {
		column := strictColumn(input.Column, &input.Domain)
		if column.Expression = input.Expression; column.Expression == "" {
			column.Expression = s.variable(d, input.Name, used, taken)
		}
		table.Inputs = append(table.Inputs, column)
	}
	for _, output := range t.Outputs {
		column := strictColumn(output.Column, &output.Domain)
		if output.Otherwise != nil {
			column.Default = output.Otherwise.FEEL
		}
		table.Outputs = append(table.Outputs, column)
	}
	for i, source := range t.Source.Rules {
		rule := dmn.Rule{ID: source.ID, Annotation: source.Annotation, Conditions: slices.Clone(source.Conditions)}
		for c, input := range t.Inputs {
			if tests := input.Cells[i].Tests; tests != nil {
				rule.Conditions[c] = tests.String()
			} else {
				s.losses.addf("%s, rule %d, %s: %q cannot be read, and is written as it stands", d.Name, i+1, input.Name, rule.Conditions[c])
			}
		}
		for _, output := range t.Outputs {
			rule.Outputs = append(rule.Outputs, output.Cells[i].FEEL)
		}
		table.Rules = append(table.Rules, rule)
	}
	return table
}

func strictColumn(source *dmn.Column, domain *dmn.Domain) dmn.Column {
	column := dmn.Column{Name: source.Name, Type: typeName(domain)}
	if domain.Allowed != nil {
		column.Values = []string{domain.Allowed.String()}
	}
	return column
}

func typeName(domain *dmn.Domain) string {
	switch {
	case domain.Mixed:
		return ""
	case domain.Whole:
		return "integer"
	}
	return string(domain.Kind)
}

// variable picks the FEEL name for a column, and has the decision require it.
// The column's own name stays as its label, which a caller may still use.
func (s *strictWriter) variable(d *dmn.Decision, name string, used []string, taken map[string]bool) string {
	snake, variable := dmn.SnakeCase(name), name
	switch {
	case slices.Contains(d.Requires, name):
		return name
	case slices.Contains(used, name):
		if name != snake && slices.Contains(used, snake) {
			s.losses.addf("%s: cells call one column both %q and %q, and DMN XML knows only the first", d.Name, name, snake)
		}
	case slices.Contains(used, snake):
		variable = snake
	default:
		for next := snake; !feel.IsName(variable) || s.isDecision(variable) || taken[variable]; next = "input_" + next {
			variable = next
		}
	}
	if taken[variable] = true; !s.isDecision(variable) && !slices.Contains(d.Requires, variable) {
		d.Requires = append(d.Requires, variable)
	}
	return variable
}
