package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/internal/yamltree"
	"evenkeel/models/dmn/plain"
)

// ReadYAML reads a decision-model.yaml.
func ReadYAML(data []byte) (*dmn.Model, error) {
	root, err := yamltree.Parse(data)
	if err != nil {
		return nil, err
	}
	r := &yamlReader{}
	model := &dmn.Model{Name: r.text(root.Get("name")), ProcessID: r.text(root.Get("process_id"))}
	for i, node := range r.list(root.Get("decisions")) {
		model.Decisions = append(model.Decisions, r.decision(node, i+1))
	}
	switch {
	case r.err != nil:
		return nil, r.err
	case root.Get("decisions") == nil && root.Get("decision_points") != nil:
		return nil, dmn.Errorf(1, "this is a process narrative, not a decision model")
	case root.Get("decisions") == nil:
		return nil, dmn.Errorf(1, `there is no "decisions" list`)
	}
	return model, nil
}

// yamlReader keeps the first error, so that reading can be written straight through.
type yamlReader struct{ err error }

func (r *yamlReader) fail(at *yamltree.Node, format string, args ...any) {
	if r.err == nil {
		r.err = dmn.Errorf(at.Line, format, args...)
	}
}

func (r *yamlReader) text(node *yamltree.Node) string {
	if node != nil && node.Shape != yamltree.Scalar {
		r.fail(node, "%s should be text", cmp.Or(node.Key, "this item"))
	}
	return node.Text()
}

func (r *yamlReader) list(node *yamltree.Node) []*yamltree.Node {
	if !node.Empty() && node.Shape != yamltree.List {
		r.fail(node, "%s should be a list", node.Key)
	}
	if r.err != nil {
		return nil
	}
	return node.Items()
}

// mapping checks a node's keys. Files carry keys of their own, which are passed
// over, but a slip such as "hit_polcy" would silently change the meaning.
func (r *yamlReader) mapping(node *yamltree.Node, what string, keys ...string) {
	if node.Shape != yamltree.Mapping {
		r.fail(node, "%s should have keys such as %s", what, keys[0])
		return
	}
	for _, entry := range node.Children {
		if slices.Contains(keys, entry.Key) {
			continue
		}
		for _, key := range keys {
			written := dmn.SnakeCase(entry.Key)
			if node.Get(key) == nil && len(written) <= len(key)+2 && edlib.OSADamerauLevenshteinDistance(written, key) <= min(len(key)/4, 2) {
				r.fail(entry, "%s has no key %q; did you mean %q?", what, entry.Key, key)
			}
		}
	}
}

func (r *yamlReader) decision(node *yamltree.Node, number int) dmn.Decision {
	r.mapping(node, "a decision", "decision_name", "decision_id", "activity_id", "hit_policy", "aggregation", "inputs", "outputs", "rules", "requires", "expression", "tests")
	d := dmn.Decision{ID: r.text(node.Get("decision_id", "id")), ActivityID: r.text(node.Get("activity_id")), Tests: r.tests(node.Get("tests")), Line: node.Line}
	d.Name = cmp.Or(r.text(node.Get("decision_name", "name")), d.ID, fmt.Sprint("Decision ", number))
	for _, name := range r.list(node.Get("requires")) {
		d.Requires = append(d.Requires, r.text(name))
	}
	if expression := node.Get("expression"); expression != nil {
		d.Logic = &dmn.Literal{Text: r.text(expression), Line: expression.Line}
		return d
	}
	table := &dmn.Table{Inputs: r.columns(node.Get("inputs")), Outputs: r.columns(node.Get("outputs")), Line: node.Line}
	var err error
	if table.HitPolicy, err = dmn.ParseHitPolicy(r.text(node.Get("hit_policy")) + " " + r.text(node.Get("aggregation"))); err != nil {
		r.fail(cmp.Or(node.Get("hit_policy", "aggregation"), node), "%v", err)
	}
	rules := r.list(node.Get("rules"))
	r.err = cmp.Or(r.err, dmn.CheckSize(node.Line, len(rules), len(table.Inputs)+len(table.Outputs)))
	if len(table.Outputs) == 0 {
		r.fail(node, "%s needs a list of outputs", d.Name)
	}
	inputs, outputs := columnKeys(table.Inputs), columnKeys(table.Outputs)
	for _, rule := range rules {
		if r.err == nil {
			table.Rules = append(table.Rules, r.rule(rule, inputs, outputs))
		}
	}
	d.Logic = table
	return d
}

func (r *yamlReader) columns(list *yamltree.Node) (columns []dmn.Column) {
	for _, node := range r.list(list) {
		column := dmn.Column{Name: node.Text(), Line: node.Line}
		if node.Shape != yamltree.Scalar {
			r.mapping(node, "a column", "name", "type", "values", "default", "expression")
			column.Name, column.Type = r.text(node.Get("name")), r.text(node.Get("type"))
			column.Expression, column.Default = r.text(node.Get("expression")), r.cell(node.Get("default"), false)
			column.Values = r.values(node.Get("values"), column.Type)
		}
		if column.Name == "" {
			r.fail(node, "a column needs a name")
		}
		if len(columns) <= dmn.MaxColumns && slices.ContainsFunc(columns, func(c dmn.Column) bool { return c.Name == column.Name }) {
			r.fail(node, "two columns are named %q", column.Name)
		}
		columns = append(columns, column)
	}
	return columns
}

func (r *yamlReader) values(node *yamltree.Node, typeName string) (values []string) {
	if node.Text() != "" {
		return SplitValues(node.Text(), typeName)
	}
	if items := node.Items(); len(items) == 1 && strings.Contains(items[0].Text(), "..") && typeName != "string" {
		return []string{r.cell(node, true)}
	}
	for _, item := range r.list(node) {
		if !item.SaysNull() { // null is always allowed
			values = append(values, r.cell(item, true))
		}
	}
	return values
}

// SplitValues reads values that are written in one line: `"red, dark", blue`.
func SplitValues(line, typeName string) []string {
	values := plain.Split(line)
	if t := feel.BuiltinType(typeName); t == nil && plain.Infer(nil, values, false) == feel.KindString || t != nil && t.Kind == feel.KindString {
		for i, value := range values {
			values[i] = plain.Unquote(value)
		}
	}
	return values
}

// keyedColumns finds a column by its name or the snake_case form of that.
type keyedColumns struct {
	names   []string
	indexes map[string]int
}

func columnKeys(columns []dmn.Column) keyedColumns {
	keys := keyedColumns{indexes: map[string]int{}}
	for i, column := range slices.Backward(columns) {
		keys.indexes[dmn.SnakeCase(column.Name)] = i
	}
	for i, column := range columns {
		keys.names, keys.indexes[column.Name] = append(keys.names, column.Name), i
	}
	return keys
}

func (k keyedColumns) find(key string) (int, bool) {
	if i, ok := k.indexes[key]; ok {
		return i, true
	}
	i, ok := k.indexes[dmn.SnakeCase(key)]
	return i, ok
}

func (r *yamlReader) rule(node *yamltree.Node, inputs, outputs keyedColumns) dmn.Rule {
	r.mapping(node, "a rule", "conditions", "output", "outputs", "annotation", "rule_id", "id")
	rule := dmn.Rule{ID: r.text(node.Get("id", "rule_id")), Annotation: r.text(node.Get("annotation", "description")), Line: node.Line}
	if node.Get("output", "outputs") == nil {
		r.fail(node, "a rule needs an output")
	}
	if node.Get("conditions") == nil && node.Get("when", "if", "input", "inputs") != nil {
		r.fail(node, `a rule's conditions go under "conditions"`)
	}
	var conditionLines, outputLines []int
	rule.Conditions, conditionLines = r.cells(node.Get("conditions"), inputs, true)
	rule.Outputs, outputLines = r.cells(node.Get("output", "outputs"), outputs, false)
	rule.CellLines = slices.Concat(conditionLines, outputLines)
	return rule
}

func (r *yamlReader) cells(node *yamltree.Node, columns keyedColumns, conditions bool) (cells []string, lines []int) {
	cells, lines = make([]string, len(columns.names)), make([]int, len(columns.names))
	switch {
	case node.Empty(), conditions && node.Text() == "any":
		return cells, lines
	case node.Shape != yamltree.Mapping && len(cells) == 1 && (node.Shape == yamltree.Scalar || !conditions):
		return []string{r.cell(node, conditions)}, []int{node.Line}
	case node.Shape != yamltree.Mapping:
		r.fail(node, "%s should give each cell under the name of its column", node.Key)
		return cells, lines
	}
	for _, entry := range node.Children {
		if i, ok := columns.find(entry.Key); !ok {
			r.fail(entry, "there is no column %q in %s; there are %q", entry.Key, node.Key, columns.names)
		} else if lines[i] != 0 {
			r.fail(entry, "the column %q is given twice", columns.names[i])
		} else {
			cells[i], lines[i] = r.cell(entry, conditions), entry.Line
		}
	}
	return cells, lines
}

// cell gives a cell's text. Without quotes, YAML has already taken [1..5] and [a, b] for lists.
func (r *yamlReader) cell(node *yamltree.Node, condition bool) string {
	if node.SaysNull() {
		return "null"
	}
	if node == nil || node.Shape != yamltree.List {
		return r.text(node)
	}
	var items []string
	for _, item := range node.Children {
		text := r.cell(item, condition)
		if item.Text() != "" && (strings.Contains(text, ",") || !condition && plain.Infer([]string{text}, nil, true) == feel.KindString) {
			text = feel.String(plain.Unquote(text)).String()
		}
		items = append(items, text)
	}
	joined := strings.Join(items, ", ")
	if !condition || len(items) == 0 || len(items) == 1 && strings.Contains(joined, "..") && !strings.ContainsAny(joined[:1], "[](") {
		return "[" + joined + "]"
	}
	return joined
}
