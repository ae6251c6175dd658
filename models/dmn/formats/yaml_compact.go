package formats

import (
	"regexp"
	"strings"

	"evenkeel/models/dmn"
)

// RewriteYAML writes a model that was read from the YAML in before. It keeps the opening
// comment, and gives a column or a rule's conditions one line, so that one edit is one line of a diff.
func RewriteYAML(before []byte, model *dmn.Model) []byte {
	w := &yamlWriter{compact: true}
	w.Write(openingComment.Find(before))
	return w.model(model)
}

var openingComment = regexp.MustCompile(`\A(#.*\n)*`)

// OpeningComment gives the words of the comment that a YAML file starts with.
func OpeningComment(data []byte) string {
	var words []string
	for line := range strings.Lines(string(openingComment.Find(data))) {
		words = append(words, strings.Fields(strings.TrimLeft(line, "#"))...)
	}
	return strings.Join(words, " ")
}

// flowMapping is a mapping on one line.
type flowMapping []string

func (m *flowMapping) entry(key, value string) { *m = append(*m, yamlText(key)+": "+value) }

func (m *flowMapping) optional(key, text string) {
	if text != "" {
		m.entry(key, yamlText(text))
	}
}

func (m flowMapping) String() string { return "{" + strings.Join(m, ", ") + "}" }

func (w *yamlWriter) compactColumn(column dmn.Column) {
	var line flowMapping
	line.optional("name", column.Name)
	line.optional("type", column.Type)
	line.optional("expression", column.Expression)
	if len(column.Values) > 0 {
		line.entry("values", yamlList(column.Values))
	}
	line.optional("default", column.Default)
	w.WriteString("      - " + line.String() + "\n")
}

// sentence is prose that needs no quotes on a line of its own.
var sentence = regexp.MustCompile(`^\pL[\pL\pN _./',;()?-]* [\pL\pN_./',;()?-]+$`)

func (w *yamlWriter) compactRule(rule dmn.Rule, inputs, outputs []string) {
	cells := func(keys, texts []string) (line flowMapping) {
		for i, text := range texts {
			line.optional(keys[i], text)
		}
		return line
	}
	w.entry(4, "conditions", cells(inputs, rule.Conditions).String())
	w.entry(4, "output", cells(outputs, rule.Outputs).String())
	if sentence.MatchString(rule.Annotation) {
		w.entry(4, "annotation", rule.Annotation)
	} else {
		w.optional(4, "annotation", rule.Annotation)
	}
}
