package dmn

import (
	"fmt"
	"slices"

	"evenkeel/models/dmn/feel"
)

// value is the table's value inside FEEL, where FAIL is null.
func (t *CompiledTable) value(env *feel.Env) feel.Value {
	result := t.decide(env, nil)
	if result.Status == Fail && env.Note() == nil {
		env.Remark(fmt.Errorf("%s is null: %s", t.Name, result.Reason))
	}
	return env.Weigh(result.Value)
}

// Most tables fit these buffers, and so are decided without allocating.
const (
	usualColumns = 12
	usualHits    = 32
)

// decide runs the table. env may be nil for a static one. given, if not nil,
// may set columns directly.
func (t *CompiledTable) decide(env *feel.Env, given Inputs) Result {
	var valueBuffer [usualColumns]feel.Value
	var segmentBuffer [usualColumns]int32
	values, segments := valueBuffer[:0], segmentBuffer[:0]
	for i, input := range t.Inputs {
		v, segment, problem := input.admit(env, input.read(env, given), &t.index.columns[i])
		if problem != "" {
			return failure(nil, "%.80s %s", feel.Source(v), problem)
		}
		values, segments = append(values, v), append(segments, segment)
	}
	if !t.static && !t.Source.Strict {
		env = env.Within(t.row(values))
	}
	var hitBuffer [usualHits]int32
	hits := t.find(env, values, segments, hitBuffer[:0])
	switch {
	case len(hits) == 0 && t.HasDefault():
		return t.fallBack(env)
	case len(hits) == 1 && t.Rules[hits[0]] != nil:
		return t.resolve(env, t.Rules[hits[0]:][:1:1])
	}
	matches := make([]*Match, len(hits))
	for i, rule := range hits {
		if matches[i] = t.Rules[rule]; matches[i] == nil {
			matches[i] = t.conclude(env, int(rule))
		}
	}
	return t.resolve(env, matches)
}

// row lets the cells of a table that people typed name its columns.
func (t *CompiledTable) row(values []feel.Value) *feel.Context {
	row := &feel.Context{}
	for i, input := range t.Inputs {
		if input.Expression == "" {
			row.Put(input.Name, values[i])
			row.Put(input.snake, values[i])
		}
	}
	return row
}

// find appends the indexes of the matching rules to hits.
func (t *CompiledTable) find(env *feel.Env, values []feel.Value, segments, hits []int32) []int32 {
	var rowBuffer [usualColumns][]uint64
	rows := t.index.rows(segments, rowBuffer[:0])
	unindexed := !t.static || slices.Contains(segments, offAxis)
	if unindexed {
		env = started(env)
	}
	if env != nil && !env.Spend(len(t.Rules)/rulesPerStep) {
		return hits
	}
	for rule := nextCandidate(rows, 0); rule >= 0; rule = nextCandidate(rows, rule+1) {
		if t.index.confirms(rule, segments) && (!unindexed || t.passesUnindexed(env, rule, values, segments)) {
			if hits = append(hits, rule); t.Policy == First {
				break
			}
		}
	}
	return hits
}

// rulesPerStep prices a search of the index, for logic that calls a table in a loop.
const rulesPerStep = 200

// passesUnindexed tries the cells that the index knows nothing about.
func (t *CompiledTable) passesUnindexed(env *feel.Env, rule int32, values []feel.Value, segments []int32) bool {
	for i, input := range t.Inputs {
		if cell := input.Cells[rule]; cell.Set == nil || segments[i] == offAxis {
			if requireNames(env, cell.unquoted); !cell.Tests.Match(env, values[i]) {
				return false
			}
		}
	}
	return true
}

func (in *Input) read(env *feel.Env, given Inputs) feel.Value {
	if env == nil {
		if v, ok := given[in.Key]; ok {
			return v
		}
		if v, ok := given[in.snake]; ok || !in.byLabel {
			return v
		}
		return given[in.Name]
	}
	if v, ok := given[in.Key]; ok && in.expression != nil {
		return v
	}
	if v, ok := given[in.Name]; ok && in.byLabel && !slices.ContainsFunc(in.variables, given.has) {
		return v
	}
	if in.expression != nil {
		return in.expression.Eval(env)
	}
	v, _ := env.Get(in.Key)
	return v
}

func (in Inputs) has(name string) bool {
	_, given := in.find(name)
	return given
}

// admit converts a value to the column's kind and places it on the axis, or says what is wrong with it.
func (in *Input) admit(env *feel.Env, v feel.Value, column *columnIndex) (_ feel.Value, segment int32, problem string) {
	if v != nil && in.Kind != "" && v.Kind() != in.Kind {
		v = in.convert(v)
		if _, scalar := feel.Compare(v, v); scalar && in.typed && v.Kind() != in.Kind {
			return v, 0, fmt.Sprintf("is a %s, but %s needs a %s", v.Kind(), in.Name, in.Kind)
		}
	}
	segment, onAxis := column.axis.Locate(v)
	if !onAxis {
		segment = offAxis
	}
	switch {
	case v == nil || in.Allowed == nil || v.Kind() == feel.KindList:
	case in.allowed != nil && !within(column.allowed, segment), in.allowed == nil && !in.Allowed.Match(started(env), v):
		return v, 0, "is not among the values of " + in.Name
	}
	return v, segment, ""
}

func (in *Input) convert(v feel.Value) feel.Value {
	// In a column of codes such as 1, 2 and 2b, JSON's 1 means the code.
	if v.Kind() == feel.KindString || v.Kind() == feel.KindDate && in.Kind == feel.KindDateTime || v.Kind() == feel.KindNumber && in.Expression == "" {
		if converted := in.Kind.Parse(feel.Text(v)); converted != nil {
			return converted
		}
	}
	return v
}

func (t *CompiledTable) fallBack(env *feel.Env) Result {
	match := t.match(env, func(o *Output) *Conclusion { return o.Otherwise })
	if match.fails {
		return failure(nil, "no rule matches, and the default is FAIL")
	}
	return Result{Status: OK, Value: match.value, fallback: match}
}

// conclude gives a rule's outputs. env may be nil if they are constant.
func (t *CompiledTable) conclude(env *feel.Env, rule int) *Match {
	m := t.match(env, func(o *Output) *Conclusion { return o.Cells[rule] })
	m.Number, m.ID, m.Annotation = rule+1, t.Source.Rules[rule].ID, t.Source.Rules[rule].Annotation
	return m
}

func (t *CompiledTable) match(env *feel.Env, cellOf func(*Output) *Conclusion) *Match {
	m := &Match{columns: t.Outputs, Outputs: make([]feel.Value, len(t.Outputs))}
	for i, output := range t.Outputs {
		cell := cellOf(output)
		if cell == nil {
			cell = &Conclusion{Constant: true}
		}
		m.Outputs[i], m.fails = cell.Value, m.fails || cell.Fails
		if !cell.Constant {
			requireNames(env, cell.unquoted)
			m.Outputs[i] = env.Weigh(cell.expression.Eval(env))
		}
		if t.Policy == Priority || t.Policy == OutputOrder {
			m.ranks = append(m.ranks, output.rank(m.Outputs[i], cell.Fails))
		}
	}
	if m.value = m.Outputs[0]; len(m.Outputs) > 1 {
		entries := &feel.Context{}
		for i, v := range m.Outputs {
			entries.Put(t.Outputs[i].Name, v)
		}
		m.value = entries
	}
	return m
}

// rank puts what is not listed last.
func (o *Output) rank(v feel.Value, fails bool) int {
	if fails {
		v = feel.String(Fail)
	}
	if position, listed := o.positions[feel.Key(v)]; listed {
		return position
	}
	return len(o.positions)
}
