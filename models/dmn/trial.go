package dmn

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/plain"
)

// Answers are inputs as a person types them, by name. One left empty is not given.
type Answers map[string]string

func AnswersOf(example *feel.Context) Answers {
	answers := Answers{}
	for key, value := range example.All() {
		answers[key] = Word(value)
	}
	return answers
}

// String reads as "Minutes unknown, Night no".
func (a Answers) String() string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(a)) {
		parts = append(parts, key+" "+cmp.Or(a[key], "unknown"))
	}
	return cmp.Or(strings.Join(parts, ", "), "no inputs")
}

// Test is an input that is kept with a decision, and the result that it should give.
type Test struct {
	Name  string
	Given Answers
	// Expect is as Result.Text writes it.
	Expect string
	Line   int
}

// Question is an input that a decision can be given.
type Question struct {
	Key   string // its name in Inputs
	Label string
	Kind  feel.Kind // empty if the model doesn't say
	// Choices are the values that its column lists.
	Choices []feel.Value
	// Derived is set if the model works the value out, unless it is given.
	Derived bool
}

// Questions lists a decision's inputs: its own columns, then what it and the decisions beneath it read.
func (e *Engine) Questions(decision string) (questions []Question) {
	ask := func(q Question) {
		if !slices.ContainsFunc(questions, func(asked Question) bool { return asked.Key == q.Key || SnakeCase(asked.Key) == q.Key }) {
			questions = append(questions, q)
		}
	}
	units := e.beneath(e.byName[decision], nil)
	for i, u := range units {
		for _, q := range u.columnQuestions() {
			if i == 0 || !q.Derived {
				ask(q)
			}
		}
	}
	for _, u := range units {
		for _, name := range slices.Sorted(maps.Keys(u.uses)) {
			declared, isDeclared := e.inputs[name]
			undeclared := len(e.inputs) == 0 || e.model.OpenInputs
			isResult := slices.ContainsFunc(units, func(other *unit) bool { return other.required[name].unit != nil })
			if isDeclared || undeclared && !isResult && e.knowledge[name] == nil && feel.IsName(name) && feel.Builtin(name) == nil {
				ask(Question{Key: name, Label: name, Kind: cmp.Or(declared, &feel.Type{}).Kind})
			}
		}
	}
	return questions
}

// beneath adds a unit, and all that it requires, to found.
func (e *Engine) beneath(u *unit, found []*unit) []*unit {
	if u == nil || slices.Contains(found, u) {
		return found
	}
	found = append(found, u)
	for _, name := range u.Requires {
		found = e.beneath(u.required[name].unit, found)
	}
	return found
}

func (u *unit) columnQuestions() (questions []Question) {
	if u.table == nil {
		return nil
	}
	for _, in := range u.table.Inputs {
		derived := !in.IsVariable() || u.required[in.Key].unit != nil
		questions = append(questions, Question{Key: in.Key, Label: cmp.Or(in.Name, in.Key), Kind: in.Kind, Choices: in.Choices(), Derived: derived})
	}
	return questions
}

// Choices lists what a column may hold, if that is a few values and no range.
func (d *Domain) Choices() []feel.Value {
	switch {
	case d.allowed != nil && len(d.allowed.Points())*2 == len(d.allowed.Cuts):
		return feel.Distinct(d.allowed.Named)
	case d.Kind == feel.KindBoolean:
		return []feel.Value{feel.Boolean(true), feel.Boolean(false)}
	}
	return nil
}

// Try evaluates a decision on what a person typed.
func (e *Engine) Try(decision string, given Answers) Result {
	kinds, inputs := map[string]feel.Kind{}, Inputs{}
	for _, q := range e.Questions(decision) {
		kinds[q.Key], kinds[SnakeCase(q.Key)] = q.Kind, q.Kind
	}
	for key, text := range given {
		if strings.TrimSpace(text) != "" {
			inputs[key] = readAnswer(text, kinds[key])
		}
	}
	return e.Evaluate(decision, inputs)
}

// readAnswer takes a value of the kind, or else FEEL that needs no variable, or else words.
func readAnswer(text string, kind feel.Kind) feel.Value {
	switch text = strings.TrimSpace(text); {
	case text == "null":
		return nil
	case kind == feel.KindString:
		return feel.String(plain.Unquote(text))
	}
	if v := cmp.Or(kind, feel.KindBoolean).Parse(text); v != nil {
		return v
	}
	if v := feel.ParseTemporal(text); v != nil {
		return v
	}
	if x, err := feel.Parse(text, nil); err == nil && len(x.References()) == 0 {
		if v := x.Eval(feel.NewEnv(nil)); v != nil {
			return v
		}
	}
	return feel.String(text)
}

// Answer writes a value as Try reads it.
func Answer(v feel.Value) string {
	if v == nil {
		return ""
	}
	if text := feel.Text(v); text != "" && text != string(Fail) && !strings.ContainsAny(text, "\r\n\t") && feel.Equal(readAnswer(text, v.Kind()), v) {
		return text
	}
	return v.String()
}

// Word is Answer, with yes and no for true and false.
func Word(v feel.Value) string {
	switch truth, ok := v.(feel.Boolean); {
	case !ok:
		return Answer(v)
	case bool(truth):
		return "yes"
	}
	return "no"
}

// Text is the result in a word or two: its value, or FAIL.
func (r Result) Text() string {
	if r.Status != OK {
		return string(Fail)
	}
	return cmp.Or(Answer(r.Value), "null")
}

// Passes reports whether the result is the one that a test expects. Logic that cannot run passes none.
func (r Result) Passes(test Test) bool {
	if r.Status != OK || test.Expect == string(Fail) {
		return !r.Broken && r.Status == Fail && test.Expect == string(Fail)
	}
	return feel.Equal(readAnswer(test.Expect, feel.KindOf(r.Value)), r.Value)
}
