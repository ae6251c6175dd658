package formats

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/plain"
)

// yamlWriter lays a model out as a person would, so that a diff of it reads well.
type yamlWriter struct {
	bytes.Buffer
	// dash is set when the next entry starts an item of a list.
	dash bool
	// compact is the layout of RewriteYAML.
	compact bool
}

func (w *yamlWriter) model(model *dmn.Model) []byte {
	w.optional(0, "name", model.Name)
	w.optional(0, "process_id", model.ProcessID)
	w.entry(0, "decisions", "")
	for _, d := range model.Decisions {
		w.dash = true
		w.optional(2, "decision_id", d.ID)
		w.optional(2, "decision_name", d.Name)
		w.optional(2, "activity_id", d.ActivityID)
		w.list(2, "requires", d.Requires)
		if literal, ok := d.Logic.(*dmn.Literal); ok {
			w.entry(2, "expression", yamlText(literal.Text))
		} else {
			w.table(d.Table())
		}
		w.tests(d.Tests)
	}
	return w.Bytes()
}

func (w *yamlWriter) entry(level int, key, value string) {
	indent := strings.Repeat("  ", level)
	if w.dash {
		indent, w.dash = indent[2:]+"- ", false
	}
	fmt.Fprintln(w, strings.TrimRight(indent+yamlText(key)+": "+value, " "))
}

func (w *yamlWriter) optional(level int, key, text string) {
	if text != "" {
		w.entry(level, key, yamlText(text))
	}
}

func (w *yamlWriter) list(level int, key string, texts []string) {
	if len(texts) > 0 {
		w.entry(level, key, yamlList(texts))
	}
}

func yamlList(texts []string) string {
	items := make([]string, len(texts))
	for i, text := range texts {
		items[i] = yamlText(text)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// section starts a list or mapping, or writes an empty one.
func (w *yamlWriter) section(level int, key string, size int, empty string) {
	if size > 0 {
		empty = ""
	}
	w.entry(level, key, empty)
}

func (w *yamlWriter) table(t *dmn.Table) {
	w.optional(2, "hit_policy", string(t.HitPolicy))
	w.columns("inputs", t.Inputs)
	w.columns("outputs", t.Outputs)
	w.section(2, "rules", len(t.Rules), "[]")
	inputs, outputs := yamlKeys(t.Inputs), yamlKeys(t.Outputs)
	for _, rule := range t.Rules {
		w.dash = true
		w.optional(4, "id", rule.ID)
		if w.compact {
			w.compactRule(rule, inputs, outputs)
			continue
		}
		w.section(4, "conditions", len(inputs), "{}")
		for i, cell := range rule.Conditions {
			if strings.TrimSpace(cell) == "" {
				cell = plain.Any
			}
			w.entry(5, inputs[i], yamlText(cell))
		}
		w.entry(4, "output", "")
		for i, cell := range rule.Outputs {
			w.entry(5, outputs[i], yamlText(cell))
		}
		w.optional(4, "annotation", rule.Annotation)
	}
}

func (w *yamlWriter) columns(key string, columns []dmn.Column) {
	w.section(2, key, len(columns), "[]")
	for _, column := range columns {
		if w.compact {
			w.compactColumn(column)
			continue
		}
		w.dash = true
		w.optional(4, "name", column.Name)
		w.optional(4, "type", column.Type)
		w.optional(4, "expression", column.Expression)
		w.list(4, "values", column.Values)
		w.optional(4, "default", column.Default)
	}
}

// yamlKeys are snake_case, unless that would not tell the columns apart.
func yamlKeys(columns []dmn.Column) []string {
	var names, keys []string
	for _, column := range columns {
		names, keys = append(names, column.Name), append(keys, dmn.SnakeCase(column.Name))
	}
	if slices.Contains(keys, "") || len(slices.Compact(slices.Sorted(slices.Values(keys)))) < len(keys) {
		return names
	}
	return keys
}

// bareText is what every YAML parser leaves as it is, also inside [a list].
var bareText = regexp.MustCompile(`^(\pL[\pL\pN _./'-]*[\pL\pN.]|\pL|-?(0|[1-9]\d*)(\.\d+)?)$`)

func yamlText(text string) string {
	if bareText.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
}
