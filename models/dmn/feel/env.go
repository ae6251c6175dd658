package feel

import "fmt"

const (
	// maxSteps bounds the time and memory of one evaluation. A step is an
	// operation, an item built or read, or bytesPerStep of text: some 100 ns and 50 bytes.
	maxSteps     = 2_000_000
	bytesPerStep = 16
	// maxDepth bounds the stack, and lets a function call itself about a thousand times.
	maxDepth = 5000
)

// Variables gives values by name. A *Context is one.
type Variables interface {
	Get(name string) (Value, bool)
}

// Env is the variables in scope at one point of one evaluation. It is not safe
// for concurrent use.
type Env struct {
	outer *Env
	vars  Variables
	run   *run
}

// run is what all scopes of an evaluation share.
type run struct {
	budget, depth int
	at            place // of the operation in hand
	err, note     error
}

// NewEnv starts an evaluation. vars may be nil.
func NewEnv(vars Variables) *Env { return &Env{vars: vars, run: &run{budget: maxSteps}} }

// Within gives a scope in which vars come first.
func (e *Env) Within(vars Variables) *Env { return &Env{outer: e, vars: vars, run: e.run} }

// With gives a scope with one more variable.
func (e *Env) With(name string, v Value) *Env { return e.Within(&variable{name, v}) }

type variable struct {
	name  string
	value Value
}

func (v *variable) Get(name string) (Value, bool) { return v.value, name == v.name }

// Get finds a variable in the nearest scope that has it.
func (e *Env) Get(name string) (Value, bool) {
	for scope := e; scope != nil && e.Spend(1); scope = scope.outer {
		if scope.vars == nil {
			continue
		}
		if v, ok := scope.vars.Get(name); ok {
			return v, true
		}
	}
	return nil, false
}

// Halt ends the evaluation: everything after it gives null.
func (e *Env) Halt(err error) {
	if e.run.err == nil {
		e.run.err = err
	}
}

// Err is why the evaluation was halted, if it was.
func (e *Env) Err() error { return e.run.err }

// Note is the first fault that FEEL answers with null, such as a division by zero.
func (e *Env) Note() error { return e.run.note }

// Remark records a fault for Note.
func (e *Env) Remark(err error) {
	if e.run.note == nil {
		e.run.note = err
	}
}

// nullf gives null and notes why.
func (e *Env) nullf(format string, args ...any) Value {
	if e.run.note == nil {
		e.run.note = e.run.at.errorf(format, args...)
	}
	return nil
}

// refuse halts at a limit.
func (e *Env) refuse(message string) Value {
	if e.run.err == nil {
		e.run.err = e.run.at.limitf("%s", message)
	}
	return nil
}

// Spend counts work, and reports whether the evaluation may go on.
func (e *Env) Spend(steps int) bool {
	if e.run.budget -= steps; e.run.budget < 0 && e.run.err == nil {
		e.refuse(fmt.Sprintf("an evaluation may take at most %d steps", maxSteps))
	}
	return e.run.err == nil
}

// Weigh spends a value's full size, and gives null instead if that is too much.
// Parts that are shared count each time, so a list that doubles by repeating
// itself is stopped before anything prints or compares it.
func (e *Env) Weigh(v Value) Value {
	if !e.weigh(v) {
		return nil
	}
	return v
}

func (e *Env) weigh(v Value) bool {
	switch v := v.(type) {
	case String:
		return e.Spend(1 + len(v)/bytesPerStep)
	case Number:
		return e.Spend(1 + int(max(v.d.Exponent, -v.d.Exponent))/bytesPerStep)
	case *Range:
		return e.weigh(v.low) && e.weigh(v.high)
	case List:
		for _, item := range v {
			if !e.weigh(item) {
				return false
			}
		}
	case *Context:
		for key, item := range v.All() {
			if !e.Spend(2+len(key)/bytesPerStep) || !e.weigh(item) {
				return false
			}
		}
	}
	return e.Spend(1)
}

// descend reports whether there is stack for one more level. If so, the caller must ascend.
func (e *Env) descend() bool {
	if e.run.depth == maxDepth {
		e.refuse(fmt.Sprintf("an evaluation may go at most %d levels deep", maxDepth))
	}
	if !e.Spend(1) {
		return false
	}
	e.run.depth++
	return true
}

func (e *Env) ascend() { e.run.depth-- }
