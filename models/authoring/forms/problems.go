package forms

import (
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"evenkeel/models/catalog/yamlfile"
)

// Mark puts each of the file's problems at its field.
func (f *Form) Mark(problems []yamlfile.Problem) {
	for _, problem := range problems {
		field := f.blamed(problem)
		field.Problems = append(field.Problems, field.explain(problem))
	}
}

// Place gives the path of a problem's field, the labels that lead to it, and the problem in the form's words.
func (f *Form) Place(problem yamlfile.Problem) (at, where, message string) {
	field := f.blamed(problem)
	var labels []string
	for part := field; part.parent != nil; part = part.parent {
		// "Step 2" says as much as "Steps, Step 2".
		if part == field || part.Control != Series || part.parent.Control == Named {
			labels = append([]string{part.Label}, labels...)
		}
	}
	return field.Path, strings.Join(labels, " › "), field.explain(problem)
}

func (f *Form) blamed(problem yamlfile.Problem) *Field {
	best := f.root
	f.root.walk(func(field *Field) {
		onLine := problem.Path == "" && field.node != nil && field.node.line == problem.Line && problem.Line > 1
		if onLine && !best.mistyped() || strings.HasPrefix(problem.Path+"/", field.Path+"/") {
			best = field
		}
	})
	return best
}

func (f *Field) mistyped() bool { return f.Control == Number && f.node != nil && !f.node.Bare }

// StillNeeded is said of a field that hasn't been filled in yet.
const StillNeeded = "This is still needed."

// explain rewords what the checks say of keys, which a form's user never sees.
func (f *Field) explain(problem yamlfile.Problem) string {
	message := problem.Message
	if rest, ok := strings.CutPrefix(message, path.Base(f.Path)+" "); ok {
		message = "this " + rest
	}
	switch {
	case strings.HasPrefix(message, "unknown field "):
		return "The key " + strings.TrimPrefix(message, "unknown field ") + " means nothing here. Mend its spelling in the YAML, or take it out."
	case message == "this is missing" || message == "a wording is empty" || strings.HasPrefix(message, `this is "", and`):
		return StillNeeded
	case f.mistyped():
		return "This needs a number."
	case f.Control == Number && problem.Path == "":
		return "This needs a whole number."
	}
	return Sentence(message)
}

// Sentence begins a check's message with a capital and ends it with a stop.
func Sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(message[size:], ".") + "."
}
