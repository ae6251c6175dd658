package views

import (
	"math"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"evenkeel/models/decision"
	"evenkeel/models/fault"
	"evenkeel/models/memory"
	"evenkeel/models/turn"
)

// DecisionForm holds what was typed, so that it can be shown again unchanged.
type DecisionForm struct {
	Name, Project, Aliases, DecidedOn, Confidence     string
	DecidedBy, Source, TradeOffs, Rationale, ReviewOn string
	// Earlier is the name of the decision that it Supersedes.
	Supersedes int64
	Earlier    string
}

func DecisionFormOf(d decision.Decision) DecisionForm {
	form := DecisionForm{
		Name: d.Name, Project: d.Project, Aliases: strings.Join(d.Aliases, "\n"), DecidedOn: d.DecidedOn, DecidedBy: d.DecidedBy,
		Source: d.Source, TradeOffs: strings.Join(d.TradeOffs, "\n"), Rationale: d.Rationale, ReviewOn: d.ReviewOn,
	}
	if d.Confidence != nil {
		form.Confidence = strconv.FormatFloat(*d.Confidence, 'f', -1, 64)
	}
	return form
}

func (f DecisionForm) Draft() decision.Draft {
	draft := decision.Draft{
		Name: f.Name, Project: f.Project, Aliases: linesOf(f.Aliases), DecidedOn: strings.TrimSpace(f.DecidedOn), DecidedBy: f.DecidedBy,
		Source: f.Source, TradeOffs: linesOf(f.TradeOffs), Rationale: f.Rationale, ReviewOn: strings.TrimSpace(f.ReviewOn), Supersedes: f.Supersedes,
	}
	if strings.TrimSpace(f.Confidence) != "" {
		draft.Confidence = new(decimalOf(f.Confidence))
	}
	return draft
}

// detailed reports that the form's folded fields have something to show.
func (f DecisionForm) detailed() bool {
	return f.Project+f.Aliases+f.DecidedOn+f.Confidence+f.DecidedBy+f.Source+f.TradeOffs+f.Rationale+f.ReviewOn != ""
}

type FactForm struct{ Predicate, Object, Source, Confidence string }

func (f FactForm) Statement() memory.Statement {
	return memory.Statement{Predicate: memory.Predicate(f.Predicate), Object: turn.Clean(f.Object), Source: f.Source, Confidence: decimalOf(f.Confidence)}
}

func linesOf(text string) []string { return strings.Split(turn.Clean(text), "\n") }

// decimalOf takes the comma that some phones' keypads give. What isn't a number is outside every range.
func decimalOf(text string) float64 {
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

// dateField is plain text when it has a problem, since a date picker would blank what was typed.
func dateField(name, label, value string, problems fault.Fields) field {
	f := field{name: name, label: label, value: value, problems: problems}
	if problems[name] == "" {
		f.attributes = templ.Attributes{"type": "date"}
	}
	return f
}

func confidenceField(value string, problems fault.Fields) field {
	return field{
		name: "confidence", label: "Confidence", hint: "From 0 to 1, such as 0.7.", value: value, problems: problems,
		attributes: templ.Attributes{"inputmode": "decimal", "autocomplete": "off"},
	}
}
