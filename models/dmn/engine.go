package dmn

import (
	"errors"
	"fmt"

	"evenkeel/models/dmn/feel"
)

// Engine is a compiled model.
type Engine struct {
	model     *Model
	byName    map[string]*unit
	knowledge map[string]*unit
	inputs    map[string]*feel.Type
	accepted  map[string]bool // the names that some logic reads from Inputs
	tables    []*CompiledTable
	faults    []*Fault
}

// unit is a compiled decision or knowledge model.
type unit struct {
	*Decision
	evaluate evaluator
	table    *CompiledTable // if that is all its logic
	gives    *feel.Type
	required map[string]binding
	uses     map[string]bool // the names that it takes from outside
	fault    *Fault          // the first that keeps it from being evaluated
	depth    int             // of the longest chain of decisions beneath it, and itself
}

// binding is a name for a required decision's value, or for one output of that.
type binding struct {
	unit   *unit
	output string
}

type evaluator func(*feel.Env) feel.Value

// Model is what the engine was compiled from.
func (e *Engine) Model() *Model { return e.model }

// Faults lists what is wrong with cells and logic. Each affects only the
// decisions that depend on it.
func (e *Engine) Faults() []*Fault { return e.faults }

// Tables lists every table, also those inside contexts and knowledge models.
func (e *Engine) Tables() []*CompiledTable { return e.tables }

// Accepts reports whether any logic reads an input of that name.
func (e *Engine) Accepts(input string) bool { return e.accepted[input] }

// Decision finds a decision by its name or id.
func (e *Engine) Decision(name string) (*Decision, bool) {
	if u := e.byName[name]; u != nil {
		return u.Decision, true
	}
	return nil, false
}

// Evaluate answers the decision with that name or id.
func (e *Engine) Evaluate(name string, inputs Inputs) Result {
	u := e.byName[name]
	switch {
	case u == nil:
		return broken(fmt.Errorf("there is no decision %q", name))
	case u.fault != nil:
		return broken(u.fault)
	case u.table != nil && u.table.static && len(u.required) == 0 && len(e.inputs) == 0 && u.gives == nil:
		return u.table.decide(nil, inputs)
	}
	run := &evaluation{engine: e, inputs: inputs, values: map[*unit]feel.Value{}, read: map[string]feel.Value{}}
	run.env = feel.NewEnv(run)
	result := run.decide(u)
	if err := run.env.Err(); err != nil {
		result = broken(err)
		if _, ok := errors.AsType[*wrongInput](err); ok {
			result.Broken = false
		}
	} else if note := run.env.Note(); note != nil && result.Value == nil {
		if result.Reason != "" {
			result.Reason += "; "
		}
		result.Reason += note.Error()
	}
	return result
}

func broken(err error) Result { return Result{Status: Fail, Reason: err.Error(), Broken: true} }

// started gives env, or a new one where a static table was run without.
func started(env *feel.Env) *feel.Env {
	if env == nil {
		return feel.NewEnv(nil)
	}
	return env
}

// evaluation is one call of Evaluate. Decisions are evaluated when first needed, and once.
type evaluation struct {
	engine *Engine
	inputs Inputs
	env    *feel.Env
	values map[*unit]feel.Value
	read   map[string]feel.Value // inputs that have passed their type
}

func (run *evaluation) decide(u *unit) Result {
	env := run.env.Within(requirements{run, u})
	var result Result
	if u.table != nil {
		result = u.table.decide(env, run.inputs)
	} else {
		result = Result{Status: OK, Value: u.evaluate(env)}
	}
	conformed, ok := u.gives.Conform(env, env.Weigh(result.Value))
	if !ok {
		return failure(result.Rules, "%.80s is not of %s's type, %s", feel.Source(result.Value), u.Name, u.gives.Name)
	}
	result.Value = conformed
	return result
}

// value is a unit's value inside FEEL, where FAIL is null.
func (run *evaluation) value(u *unit) feel.Value {
	if v, known := run.values[u]; known {
		return v
	}
	if u.fault != nil {
		run.env.Halt(fmt.Errorf("it needs %s, which cannot be evaluated: %w", u.Name, u.fault))
		return nil
	}
	run.values[u] = nil // for knowledge that is not a function, yet names itself
	result := run.decide(u)
	if result.Status == Fail {
		run.env.Remark(fmt.Errorf("%s is null: %s", u.Name, result.Reason))
	}
	run.values[u] = result.Value
	return result.Value
}

// Get gives what all logic can see: knowledge and inputs.
func (run *evaluation) Get(name string) (feel.Value, bool) {
	if u := run.engine.knowledge[name]; u != nil {
		return run.value(u), true
	}
	if v, known := run.read[name]; known {
		return v, true
	}
	v, given := run.inputs.find(name)
	declared, isDeclared := run.engine.inputs[name]
	conformed, ok := declared.Conform(run.env, declared.Read(v))
	if !ok {
		run.env.Halt(&wrongInput{name, v, declared})
	}
	if given || isDeclared {
		run.read[name] = conformed
	}
	return conformed, given || isDeclared
}

func (in Inputs) find(name string) (feel.Value, bool) {
	if v, given := in[name]; given {
		return v, true
	}
	v, given := in[SnakeCase(name)]
	return v, given
}

type wrongInput struct {
	name  string
	value feel.Value
	want  *feel.Type
}

func (w *wrongInput) Error() string {
	if w.want.Allowed != nil {
		return fmt.Sprintf("%.80s is not among the values of %s: %.200s", feel.Source(w.value), w.name, w.want.Allowed)
	}
	return fmt.Sprintf("%.80s does not fit %s, whose type is %s", feel.Source(w.value), w.name, w.want.Name)
}

// requirements gives one decision the values of those that it requires.
type requirements struct {
	run *evaluation
	of  *unit
}

func (r requirements) Get(name string) (feel.Value, bool) {
	bound, ok := r.of.required[name]
	if !ok {
		return nil, false
	}
	// A caller may answer for a required decision, unless that name is the decision's own input.
	if v, given := r.run.inputs[name]; given && !bound.unit.uses[name] {
		return bound.unit.gives.Read(v), true
	}
	return pick(r.run.value(bound.unit), bound.output), true
}

// pick takes one output from a table's value, or from each of its hits.
func pick(v feel.Value, output string) feel.Value {
	if output == "" {
		return v
	}
	switch v := v.(type) {
	case *feel.Context:
		picked, _ := v.Get(output)
		return picked
	case feel.List:
		each := make(feel.List, len(v))
		for i, hit := range v {
			each[i] = pick(hit, output)
		}
		return each
	}
	return nil
}
