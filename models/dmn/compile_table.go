package dmn

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/plain"
)

// tableCompiler compiles one table. Its cells are in compile_cell.go.
type tableCompiler struct {
	*compiler
	t *CompiledTable
	// Column expressions see outer; cells see cells, which may add the columns' names.
	outer, cells *scope
}

func (c *compiler) table(source *Table, s *scope, name string) *CompiledTable {
	t := &CompiledTable{Source: source, Owner: c.current.Name, Name: name, Policy: cmp.Or(source.HitPolicy, Unique), static: true}
	tc := &tableCompiler{compiler: c, t: t, outer: s, cells: s.inner()}
	for _, column := range source.Inputs {
		if !source.Strict && column.Expression == "" {
			tc.cells.declare(column.Name, nil)
			tc.cells.declare(SnakeCase(column.Name), nil)
		}
	}
	for i := range source.Inputs {
		t.Inputs = append(t.Inputs, tc.input(i))
	}
	for i := range source.Outputs {
		t.Outputs = append(t.Outputs, tc.output(len(source.Inputs)+i))
	}
	t.Rules = make([]*Match, len(source.Rules))
	for rule := range t.Rules {
		if !slices.ContainsFunc(t.Outputs, func(o *Output) bool { return !o.Cells[rule].Constant }) {
			t.Rules[rule] = t.conclude(nil, rule)
		}
	}
	t.index = newIndex(t.Inputs, len(t.Rules))
	c.engine.tables = append(c.engine.tables, t)
	return t
}

func (c *tableCompiler) columnSite(column int, part string) site {
	source := c.t.Source.column(column)
	return site{Place: Place{Line: cmp.Or(source.Line, c.t.Source.Line)}, what: part + source.Name, table: c.t, column: column + 1}
}

func (c *tableCompiler) cellSite(rule, column int) site {
	what := "rule " + strconv.Itoa(rule+1) + ", " + c.t.Source.column(column).Name
	return site{Place: c.t.Source.Place(rule, column), what: what, table: c.t, rule: rule + 1, column: column + 1}
}

func (c *tableCompiler) input(column int) *Input {
	in := &Input{Column: &c.t.Source.Inputs[column]}
	texts := c.t.Source.ColumnCells(column)
	reader := c.columnReader(column, &in.Domain, c.bindInput(in, column), texts)
	known := map[string]*Condition{}
	for rule, text := range texts {
		if language := c.t.Source.Rules[rule].Languages[column]; language != "" {
			c.foreign(c.cellSite(rule, column), language)
			in.Cells = append(in.Cells, &Condition{Faulty: true})
			continue
		}
		if known[text] == nil || known[text].Faulty {
			known[text] = reader.condition(c.cellSite(rule, column), text)
		}
		in.Cells = append(in.Cells, known[text])
	}
	var kinds []feel.Kind
	for _, set := range in.Sets() {
		kinds = append(kinds, set.Kind)
	}
	reader.settle(kinds)
	mistyped := map[*Condition]feel.Kind{}
	for rule, cell := range in.Cells {
		if cell.Set != nil && cell.Set.Kind != "" && cell.Set.Kind != in.Kind {
			mistyped[cell], cell.Set = cell.Set.Kind, nil
		}
		if kind, wrong := mistyped[cell]; wrong && reader.mistyped(c.cellSite(rule, column), texts[rule], kind) {
			cell.Faulty = true
		}
		in.typed = in.typed || cell.Set != nil && cell.Set.Kind != ""
		c.t.static = c.t.static && cell.Set != nil
	}
	return in
}

// bindInput works out where a column's value comes from, and gives its type there.
func (c *tableCompiler) bindInput(in *Input, column int) *feel.Type {
	at := c.columnSite(column, "the column ")
	in.Key = cmp.Or(strings.Join(strings.Fields(in.Expression), " "), in.Name)
	path, variables := []string{in.Key}, []feel.Reference{{Name: in.Key}}
	if in.Language != "" {
		c.foreign(at, in.Language)
	} else if in.Expression != "" {
		if in.expression = c.expression(at, c.outer, in.Expression); in.expression != nil {
			path, variables = in.expression.Path(), in.expression.References()
		}
	}
	if len(path) == 1 {
		in.Key, in.expression = path[0], nil
	}
	in.snake, in.byLabel = SnakeCase(in.Key), in.Name != in.Key
	for _, variable := range variables {
		_, computed := c.current.required[variable.Name]
		in.variables, in.byLabel = append(in.variables, variable.Name), in.byLabel && !computed
	}
	c.accept(in.Key)
	c.engine.accepted[in.Name] = c.engine.accepted[in.Name] || in.byLabel
	c.t.static = c.t.static && in.expression == nil
	if path == nil {
		return nil
	}
	t, _ := c.outer.find(path[0])
	for _, field := range path[1:] {
		t = t.Field(field)
	}
	return t
}

func (c *tableCompiler) output(column int) *Output {
	out := &Output{Column: c.t.Source.column(column), positions: map[string]int{}}
	out.snake = SnakeCase(out.Name)
	var inherited *feel.Type
	if c.current.Table() == c.t.Source && !c.t.Policy.Aggregates() {
		if inherited = c.root.names.Type(c.current.Type); inherited != nil && c.t.givesList() {
			inherited = cmp.Or(inherited.Item, inherited)
		}
		if len(c.t.Source.Outputs) > 1 {
			inherited = inherited.Field(out.Name)
		}
	}
	texts := c.t.Source.ColumnCells(column)
	reader := c.columnReader(column, &out.Domain, inherited, append(slices.Clip(texts), out.Default))
	var kinds []feel.Kind
	sound := map[string]*Conclusion{} // a cell with a fault is read again, to be reported in each rule
	for rule, text := range texts {
		cell, faults := sound[text], len(c.engine.faults)
		if language := c.t.Source.Rules[rule].Languages[column]; language != "" {
			cell = &Conclusion{}
			c.foreign(c.cellSite(rule, column), language)
		} else if cell == nil {
			if cell = reader.conclusion(c.cellSite(rule, column), text); len(c.engine.faults) == faults {
				sound[text] = cell
			}
		}
		if out.Cells = append(out.Cells, cell); cell.Value != nil {
			kinds = append(kinds, cell.Value.Kind())
		}
	}
	if strings.TrimSpace(out.Default) != "" {
		out.Otherwise = reader.conclusion(c.columnSite(column, "the default of "), out.Default)
	}
	reader.settle(kinds)
	if out.allowed != nil {
		for i, v := range feel.Distinct(out.allowed.Named) {
			out.positions[feel.Key(v)] = i
		}
	}
	return out
}

func (c *tableCompiler) foreign(at site, language string) {
	c.fault(at.fault(FaultUnsupported, "%s", ForeignLanguage(language)), true)
}

// ForeignLanguage is the reason why text in another language than FEEL is not evaluated.
func ForeignLanguage(language string) string {
	if strings.EqualFold(language, "javascript") {
		language = "JavaScript"
	}
	return fmt.Sprintf("it is written in %s, and only FEEL can be evaluated", language)
}

// columnReader starts on a column: it reads the type and the listed values into domain.
// inherited is the type of the variable that the column reads or fills.
func (c *tableCompiler) columnReader(column int, domain *Domain, inherited *feel.Type, texts []string) *columnReader {
	source := c.t.Source.column(column)
	r := &columnReader{tableCompiler: c, column: source, domain: domain}
	own := c.root.names.Type(source.Type)
	if own == nil && source.Type != "" && !c.t.Source.Strict {
		c.fault(c.columnSite(column, "the column ").fault(FaultType, "%q is not a type; use string, number, boolean or date", source.Type), true)
	}
	for _, t := range []*feel.Type{inherited, own} {
		if t != nil && t.Kind != "" {
			domain.Kind, domain.Whole = t.Kind, t.Whole || domain.Whole
		}
		if t != nil && t.Allowed != nil {
			domain.Allowed = t.Allowed
		}
	}
	r.declared = domain.Kind != ""
	if !c.t.Source.Strict {
		if !r.declared && own == nil {
			domain.Kind = plain.Infer(texts, source.Values, column >= len(c.t.Source.Inputs))
		}
		r.plain = plain.NewColumn(domain.Kind, source.Values, c.cells.names, c.cells.knows)
	}
	if len(source.Values) > 0 {
		r.readValues(c.columnSite(column, "the values of "))
	}
	return r
}
