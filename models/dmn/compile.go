package dmn

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"evenkeel/models/dmn/feel"
)

// Compile prepares a model, which must not be changed afterwards. It refuses,
// with an *Error, only a model whose shape is wrong or past a limit. What is
// wrong inside a cell or an expression is left to Faults.
func Compile(model *Model) (*Engine, error) {
	if err := CheckDecisions(0, len(model.Decisions)+len(model.Knowledge)); err != nil {
		return nil, err
	}
	e := &Engine{
		model: model, byName: map[string]*unit{}, knowledge: map[string]*unit{},
		inputs: map[string]*feel.Type{}, accepted: map[string]bool{},
	}
	c := &compiler{engine: e, root: &scope{names: new(feel.Names), variables: map[string]*feel.Type{}}, columnNames: map[string]bool{}}
	for _, part := range model.Unsupported {
		e.faults = append(e.faults, &Fault{Place: part.Place, Message: part.Message, Kind: FaultUnsupported})
	}
	c.defineTypes(model.Types)
	for _, input := range model.Inputs {
		e.inputs[input.Name] = c.root.names.Type(input.Type)
		c.root.declare(input.Name, e.inputs[input.Name])
	}
	units := c.declare(model)
	for _, u := range units {
		c.unit(u, nil)
	}
	if c.err != nil {
		return nil, c.err
	}
	// Required decisions were compiled first; people expect the file's order.
	position := map[string]int{}
	for i, u := range units {
		position[u.Name] = i
	}
	slices.SortStableFunc(e.tables, func(a, b *CompiledTable) int { return position[a.Owner] - position[b.Owner] })
	return e, nil
}

type compiler struct {
	engine *Engine
	root   *scope
	// columnNames are the inputs that Camunda's files declare only by using them as a column.
	columnNames map[string]bool
	current     *unit
	err         error
}

// refuse records why the model cannot be compiled at all.
func (c *compiler) refuse(err error) { c.err = cmp.Or(c.err, err) }

// declare makes every name known before any text is parsed.
func (c *compiler) declare(model *Model) (units []*unit) {
	add := func(d *Decision, into map[string]*unit) {
		if c.engine.byName[d.Name] != nil || c.engine.knowledge[d.Name] != nil {
			c.refuse(Errorf(d.Line, "two decisions are named %q", d.Name))
		}
		into[d.Name] = &unit{Decision: d, required: map[string]binding{}, uses: map[string]bool{}}
		units = append(units, into[d.Name])
		c.learnNames(d.Logic, d.Line, 0)
	}
	for i := range model.Decisions {
		add(&model.Decisions[i], c.engine.byName)
	}
	for i := range model.Knowledge {
		add(&model.Knowledge[i], c.engine.knowledge)
		c.root.names.AddFunction(model.Knowledge[i].Name)
		c.root.declare(model.Knowledge[i].Name, nil)
	}
	for _, u := range units[:len(model.Decisions)] {
		c.root.names.Add(u.Name)
		if u.ID != "" && c.engine.byName[u.ID] == nil {
			c.engine.byName[u.ID] = u
		}
	}
	return units
}

// learnNames notes the names that may follow a dot anywhere in the model, and checks the logic's shape.
func (c *compiler) learnNames(logic Logic, line, depth int) {
	if depth > feel.MaxNesting {
		c.refuse(Errorf(line, "logic may have at most %d levels of nesting", feel.MaxNesting))
		return
	}
	switch logic := logic.(type) {
	case *Table:
		c.refuse(logic.validate())
		for _, column := range logic.Inputs {
			c.columnNames[column.Expression] = true
		}
		for _, column := range logic.Outputs {
			c.learnField(column.Name)
		}
	case *Context:
		for _, entry := range logic.Entries {
			c.learnField(entry.Name)
		}
	}
	for _, part := range Parts(logic) {
		c.learnNames(part, line, depth+1)
	}
}

// learnField passes over a name with a dot, which would be mistaken for a path.
func (c *compiler) learnField(name string) {
	if !strings.Contains(name, ".") {
		c.root.names.Add(name)
	}
}

// Parts lists the logic directly inside other logic.
func Parts(logic Logic) (inner []Logic) {
	var entries []Entry
	switch logic := logic.(type) {
	case *List:
		return logic.Items
	case *Function:
		return []Logic{logic.Body}
	case *Context:
		entries = logic.Entries
	case *Invocation:
		inner, entries = []Logic{logic.Function}, logic.Arguments
	}
	for _, entry := range entries {
		inner = append(inner, entry.Logic)
	}
	return inner
}

// unit compiles u after those that it requires. path holds those waiting for it.
func (c *compiler) unit(u *unit, path []string) {
	switch start := slices.Index(path, u.Name); {
	case c.err != nil || u.evaluate != nil:
		return
	case start >= 0:
		c.refuse(Errorf(u.Line, "decisions depend on each other in a cycle: %s → %s", strings.Join(path[start:], " → "), u.Name))
		return
	}
	s := c.root.inner()
	var needed []*unit
	for _, name := range u.Requires {
		required := c.engine.byName[name]
		if required == nil || required.Name != name {
			t, _ := c.root.find(name)
			s.declare(name, t)
		} else if needed = append(needed, required); len(path) < feel.MaxNesting {
			c.unit(required, append(path, u.Name))
			u.depth = max(u.depth, required.depth)
		}
	}
	if u.depth++; max(u.depth, len(path)+1) > feel.MaxNesting {
		c.refuse(Errorf(u.Line, "decisions may depend on each other at most %d levels deep", feel.MaxNesting))
	}
	if c.err != nil {
		return
	}
	c.bind(u, needed, s)
	c.current = u
	at := site{Place: Place{Line: u.Line}, what: u.Name}
	for _, missing := range u.Missing {
		c.fault(at.fault(FaultUnsupported, "it needs %s", missing), true)
	}
	if u.Logic == nil {
		c.fault(at.fault(FaultUnsupported, "it has no logic"), true)
	}
	u.evaluate = c.logic(u.Logic, s, u.Name)
	if _, isFunction := u.Logic.(*Function); !isFunction {
		u.gives = c.root.names.Type(u.Type)
	}
	if u.Table() != nil {
		u.table = c.engine.tables[len(c.engine.tables)-1]
		// Modelling tools often give a list of hits the type of one hit.
		if u.gives != nil && u.table.givesList() && u.gives.Kind != feel.KindList {
			u.gives = nil
		}
	}
}

// bind names the values of required decisions: as DMN does and, where the name
// is free, as Camunda does, by id and by output column.
func (c *compiler) bind(u *unit, needed []*unit, s *scope) {
	name := func(name string, b binding, t *feel.Type) {
		u.required[name] = b
		s.declare(name, t)
	}
	for _, required := range needed {
		maps.Copy(u.uses, required.uses)
		name(required.Name, binding{unit: required}, required.valueType())
		name(cmp.Or(required.Variable, required.Name), binding{unit: required}, required.valueType())
	}
	alias := func(alias string, b binding, t *feel.Type) {
		if _, taken := u.required[alias]; !taken && feel.IsName(alias) && c.engine.inputs[alias] == nil {
			name(alias, b, t)
		}
	}
	for _, required := range needed {
		if required.table != nil {
			for _, output := range required.table.Outputs {
				b := binding{unit: required}
				if len(required.table.Outputs) > 1 {
					b.output = output.Name
				}
				alias(output.Name, b, nil)
			}
		}
		alias(required.ID, binding{unit: required}, required.valueType())
	}
}

// valueType is the type of a decision's value, as far as the model tells it.
func (u *unit) valueType() *feel.Type {
	if u.table == nil || !u.table.Policy.SingleHit() || len(u.table.Outputs) > 1 || u.gives != nil && u.gives.Allowed != nil {
		return u.gives
	}
	if output := u.table.Outputs[0]; output.Allowed != nil {
		return &feel.Type{Name: string(output.Kind), Kind: output.Kind, Allowed: output.Allowed}
	}
	return u.gives
}
