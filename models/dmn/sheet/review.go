package sheet

import (
	"cmp"
	"slices"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/feel"
)

// Review is a document, compiled and analysed. The document must not change afterwards.
type Review struct {
	*Document
	Engine *dmn.Engine
	Report *analysis.Report
}

// Review compiles the document and, unless check is given to do more, analyses it as `dmn check` does.
func (d *Document) Review(check func(*dmn.Engine) *analysis.Report) (*Review, error) {
	engine, err := dmn.Compile(d.Model)
	if err != nil {
		return nil, err
	}
	if check != nil {
		return &Review{d, engine, check(engine)}, nil
	}
	report := analysis.Check(engine, analysis.Options{})
	if d.Narrative != nil {
		d.Narrative.Check(engine, report)
	}
	return &Review{d, engine, report}, nil
}

func (r *Review) compiled(s Sheet) *dmn.CompiledTable {
	if i := slices.IndexFunc(r.Engine.Tables(), func(t *dmn.CompiledTable) bool { return t.Source == s.Table }); i >= 0 {
		return r.Engine.Tables()[i]
	}
	return nil
}

// Name tells a nested table from the others in its decision.
func (r *Review) Name(s Sheet) string {
	if s.Nested() {
		return r.compiled(s).Name
	}
	return s.Decision.Name
}

// Findings are the sheet's own, and those of the logic around its table.
func (r *Review) Findings(s Sheet) (findings []analysis.Finding) {
	for _, found := range r.Report.Decisions {
		if found.Table != nil && found.Table.Source == s.Table || found.Table == nil && found.Name == s.Decision.Name {
			findings = append(findings, found.Findings...)
		}
	}
	return findings
}

// Rank puts errors first and, within a level, what is about the given rule.
func Rank(findings []analysis.Finding, rule int) {
	distance := func(f analysis.Finding) int {
		if slices.Contains(f.Rules, rule) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(findings, func(a, b analysis.Finding) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(distance(a), distance(b)))
	})
}

// Mark sums up the findings about one rule, by the gravest.
type Mark struct {
	Kind  analysis.Kind
	Level analysis.Level
	// Wrong lists the columns whose cells have an error.
	Wrong []int
}

// Marks are by rule. Rule 0 is the headings.
func Marks(findings []analysis.Finding) map[int]Mark {
	marks := map[int]Mark{}
	for _, f := range findings {
		rules := f.Rules
		if len(rules) == 0 && f.Column > 0 {
			rules = []int{0}
		} else if f.Kind == analysis.Subsumed {
			rules = rules[:1] // the other is the rule that covers it
		}
		for _, rule := range rules {
			mark := marks[rule]
			if mark.Kind == "" || f.Level == analysis.Error && mark.Level != analysis.Error || mark.Kind == analysis.NoAnnotation {
				mark.Kind, mark.Level = f.Kind, f.Level
			}
			if f.Column > 0 && f.Level == analysis.Error && !slices.Contains(mark.Wrong, f.Column) {
				mark.Wrong = append(mark.Wrong, f.Column)
			}
			marks[rule] = mark
		}
	}
	return marks
}

// Choices is a column's pick list, as cells: the values that it lists, or else the others.
func (r *Review) Choices(s Sheet, column int, others []feel.Value) []string {
	var values []feel.Value
	if table := r.compiled(s); s.IsOutput(column) {
		values = table.Outputs[column-1-len(table.Inputs)].Choices()
	} else {
		values = table.Inputs[column-1].Choices()
	}
	if values == nil {
		values = others
	}
	if len(values) == 0 {
		return nil
	}
	write := s.writer(column)
	return each(values, func(v feel.Value) string { return write(v.String()) })
}

// Trial is a decision's answer to what an author typed.
type Trial struct {
	dmn.Result
	// Gave lists the sheet's rules that gave the result, or broke the hit policy.
	Gave []int
	// Outranked lists those that match as well, but lost to another.
	Outranked []int
}

func (r *Review) Try(s Sheet, given dmn.Answers) Trial {
	trial := Trial{Result: r.Engine.Try(s.Decision.Name, given)}
	if s.Table == nil || s.Nested() {
		return trial
	}
	trial.Gave = trial.Numbers()
	if policy := s.Table.HitPolicy; (policy == dmn.First || policy == dmn.Priority) && len(trial.Gave) > 0 {
		trial.Outranked = slices.DeleteFunc(r.allMatches(s, given), func(rule int) bool { return slices.Contains(trial.Gave, rule) })
	}
	return trial
}

// allMatches runs a copy of the model in which the table collects every hit.
func (r *Review) allMatches(s Sheet, given dmn.Answers) []int {
	model, table := *r.Model, *s.Table
	model.Decisions, table.HitPolicy = slices.Clone(model.Decisions), dmn.RuleOrder
	for i := range model.Decisions {
		if model.Decisions[i].Table() == s.Table {
			model.Decisions[i].Logic = &table
		}
	}
	engine, err := dmn.Compile(&model)
	if err != nil {
		return nil
	}
	return engine.Try(s.Decision.Name, given).Numbers()
}
