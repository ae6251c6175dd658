package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/sheet"
	"evenkeel/models/dmn/trace"
)

// Findings are sent again after every edit, so only the first few are, until the author asks for all.
const (
	shortListFindings = 10
	shortListBytes    = 6000
	linkedRules       = 3
)

var findingWords = map[analysis.Kind]string{
	analysis.OutsideList: "not listed", analysis.UnusedValue: "unused value", analysis.NoAnnotation: "no annotation",
	analysis.NoOutput: "no output", analysis.PolicyAdvice: "hit policy", analysis.NotAnalysed: "not analysed",
	analysis.FailedTest: "failed test", trace.MissingTable: "missing table", "syntax": "unreadable", "type": "wrong type", "coach": "unusable",
}

func findingWord(kind analysis.Kind) string { return cmp.Or(findingWords[kind], string(kind)) }

// listedFinding is a finding with the commands of its buttons.
type listedFinding struct {
	analysis.Finding
	example, tryIt, fill string
}

func (g *Grid) listed() (list []listedFinding) {
	size := 0
	for _, f := range g.findings {
		item := listedFinding{Finding: f}
		if f.Kind == analysis.Gap {
			item.fill = textCommand(sheet.FillGap, f.Cells...)
		}
		if (f.Kind == analysis.Gap || f.Kind == analysis.Overlap) && !g.sheet.Nested() {
			answers := dmn.AnswersOf(f.Example)
			item.example, item.tryIt = answers.String(), exampleCommand(answers)
		}
		size += len(f.Message) + len(item.example) + len(item.tryIt) + len(item.fill)
		if !g.form.allFindings && len(list) > 0 && (len(list) == shortListFindings || size > shortListBytes) {
			break
		}
		list = append(list, item)
	}
	return list
}

func errorsIn(findings []analysis.Finding) int {
	return len(slices.DeleteFunc(slices.Clone(findings), func(f analysis.Finding) bool { return f.Level != analysis.Error }))
}

func (g *Grid) verdict() string {
	errors := errorsIn(g.findings)
	words := "No errors"
	if errors > 0 {
		words = counted(errors, "error")
	}
	if warnings := len(g.findings) - errors; warnings > 0 {
		words += ", " + counted(warnings, "warning")
	}
	return words
}

func markID(rule int) string { return fmt.Sprint("mark-", rule) }

// ruleMark is what stands beside a rule's number. The stylesheet and the script read its attributes.
type ruleMark struct {
	text       string
	attributes templ.Attributes
}

func (g *Grid) mark(rule int) ruleMark {
	var words []string
	all := templ.Attributes{"id": markID(rule)}
	if g.trial != nil && slices.Contains(g.trial.Gave, rule) {
		words, all["data-hit"] = []string{"matches"}, "gave"
	} else if g.trial != nil && slices.Contains(g.trial.Outranked, rule) {
		words, all["data-hit"] = []string{"outranked"}, "outranked"
	}
	if found, marked := g.marks[rule]; marked {
		all["class"] = string(found.Level)
		if rule > 0 {
			words = append(words, findingWord(found.Kind))
		}
		if found.Wrong != nil {
			all["data-wrong"] = strings.Trim(fmt.Sprint(found.Wrong), "[]")
		}
	}
	return ruleMark{strings.Join(words, ", "), all}
}

// pageMarks leaves out the rules that have none.
func (g *Grid) pageMarks() []ruleMark {
	marks := []ruleMark{g.mark(0)}
	for rule := g.first; rule <= g.last; rule++ {
		if mark := g.mark(rule); mark.text != "" {
			marks = append(marks, mark)
		}
	}
	return marks
}

func (g *Grid) questions() []dmn.Question { return g.review.Engine.Questions(g.sheet.Decision.Name) }

func (g *Grid) answerChoices(q dmn.Question) (choices []string) {
	if q.Choices == nil {
		q.Choices = g.Book.Supplied(g.sheet, q.Key)
	}
	for _, v := range q.Choices {
		choices = append(choices, dmn.Word(v))
	}
	return choices
}

func answerHint(q dmn.Question) string {
	switch {
	case q.Derived:
		return "worked out"
	case q.Kind == feel.KindBoolean:
		return "yes or no"
	case q.Kind == feel.KindDate:
		return "2024-01-31"
	case q.Kind == feel.KindContext:
		return "{name: value}"
	}
	return string(q.Kind)
}

func (g *Grid) resultText() string {
	if g.trial.Status == dmn.OK && g.trial.Value != nil {
		return fmt.Sprintf("%.500s", dmn.Word(g.trial.Value))
	}
	return g.trial.Text()
}

func (g *Grid) gaveText() string { return dmn.RuleList(g.trial.Gave) }
