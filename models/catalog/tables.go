package catalog

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"evenkeel/models/catalog/yamlfile"
	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/formats"
)

// Table is the name of a decision that the coach consults.
type Table string

const (
	TableBudget         Table = "Time budget"
	TableFocus          Table = "Focus"
	TableCautions       Table = "Cautions"
	TableReadiness      Table = "Readiness"
	TableDistress       Table = "Distress"
	TableChecking       Table = "Checking"
	TableProcessFirst   Table = "Process first"
	TableBehaviourFirst Table = "Behaviour first"
	TableLine           Table = "Line"
	TableRegister       Table = "Register"

	TableContinuation Table = "Continuation"
	TableSpecialist   Table = "Specialist"
	TableRepeat       Table = "Repeat"
	TableStall        Table = "Stall"
	TableDecline      Table = "Decline"
)

// contract is what the code supplies to a table, and the one output that it reads.
type contract struct {
	inputs     []string
	outputType string
}

var (
	situationInputs = []string{"Minutes", "Night", "Daily Minutes", "Cannot Stop", "Cycle", "Distress", "Readiness", "Checking", "Cautious"}
	candidateInputs = slices.Concat(situationInputs, []string{"Budget", "Process First", "Practice", "Category", "Stage", "Names Cycle", "Universal", "Runs Today"})
	rankingInputs   = slices.Concat(candidateInputs, []string{"Line"})
	scoreInputs     = []string{"Questionnaire", "Total"}
)

var contracts = map[Table]contract{
	TableBudget:         {situationInputs, "number"},
	TableFocus:          {situationInputs, "boolean"},
	TableCautions:       {candidateInputs, "boolean"},
	TableReadiness:      {candidateInputs, "boolean"},
	TableLine:           {candidateInputs, "number"},
	TableDistress:       {rankingInputs, "number"},
	TableChecking:       {rankingInputs, "number"},
	TableProcessFirst:   {rankingInputs, "number"},
	TableBehaviourFirst: {rankingInputs, "number"},
	TableRegister:       {slices.Concat(situationInputs, []string{"Tender", "Asked Why", "Dodges", "Humour Allowed", "Joked", "Wants Direct", "Wants Gentle"}), "string"},

	TableContinuation: {scoreInputs, "string"},
	TableSpecialist:   {scoreInputs, "boolean"},
	TableRepeat:       {slices.Concat(scoreInputs, []string{"Case Now", "Case Before"}), "number"},
	TableStall:        {[]string{"Stalled Sessions", "Mood Screen"}, "string"},
	TableDecline:      {[]string{"Weeks Worse"}, "boolean"},
}

type compiledTable struct {
	engine *dmn.Engine
	table  *dmn.Table
	file   string
}

// Verdict is a table's answer, and the rule that gave it.
type Verdict struct {
	Value feel.Value
	Rule  string
	// Reason is the rule in plain words. A rule with no conditions gives none,
	// since it says nothing about the member.
	Reason string
}

func (v Verdict) Yes() bool { return v.Value == feel.Boolean(true) }

func (v Verdict) Number() int {
	number, _ := v.Value.(feel.Number)
	whole, _ := number.Int()
	return whole
}

func (s *Snapshot) Decide(name Table, inputs dmn.Inputs) (Verdict, error) {
	compiled := s.tables[name]
	result := compiled.engine.Evaluate(string(name), inputs)
	if result.Status != dmn.OK || len(result.Rules) == 0 {
		return Verdict{}, fmt.Errorf("the table %q gave no answer: %s", name, result.Reason)
	}
	rule := result.Rules[0]
	verdict := Verdict{Value: rule.Outputs[0], Rule: string(name) + "/" + rule.ID}
	if slices.ContainsFunc(compiled.table.Rules[rule.Number-1].Conditions, isCondition) {
		verdict.Reason = rule.Annotation
	}
	return verdict, nil
}

func isCondition(cell string) bool {
	return !slices.Contains([]string{"", "-", "any"}, strings.TrimSpace(cell))
}

func (l *loader) loadTables() {
	l.snapshot.tables = map[Table]compiledTable{}
	faults := len(l.problems)
	files := l.readAll("tables")
	for _, file := range slices.DeleteFunc(slices.Clone(files), isNarrative) {
		if err := l.loadModel(file); err != nil {
			l.tableFault(file, err)
		}
	}
	if len(l.problems) > faults {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(contracts)) {
		if _, found := l.snapshot.tables[name]; !found {
			l.problems = append(l.problems, fmt.Errorf("tables: no file has the decision %q", name))
		}
	}
	l.traceTables(files)
}

func (l *loader) loadModel(file source) error {
	model, err := formats.ReadYAML(file.Data)
	if err != nil {
		return err
	}
	engine, err := dmn.Compile(model)
	if err != nil {
		return err
	}
	faults := len(l.problems)
	for _, decision := range model.Decisions {
		name, table := Table(decision.Name), decision.Table()
		wanted, consulted := contracts[name]
		if _, taken := l.snapshot.tables[name]; taken || !consulted || table == nil {
			return dmn.Errorf(decision.Line, "the coach consults one table each of %q, and %q would never be used", slices.Sorted(maps.Keys(contracts)), name)
		}
		l.checkContract(file, table, wanted)
		l.requireColumns(file, name, table)
		l.snapshot.tables[name] = compiledTable{engine, table, file.Name}
	}
	if len(l.problems) == faults {
		l.prove(file, engine)
	}
	return nil
}

func (l *loader) checkContract(file source, table *dmn.Table, wanted contract) {
	if len(table.Outputs) != 1 || table.Outputs[0].Type != wanted.outputType {
		l.tableFault(file, dmn.Errorf(table.Line, "the coach reads one output from this table, of type %s", wanted.outputType))
	}
	for i, column := range table.Inputs {
		if !slices.Contains(wanted.inputs, column.Name) {
			l.tableFault(file, dmn.Errorf(column.Line, "the coach supplies %q to this table, and not %q", wanted.inputs, column.Name))
		}
		if column.Name == "Practice" {
			l.checkPracticeColumn(file, table, i)
		}
	}
}

func (l *loader) checkPracticeColumn(file source, table *dmn.Table, column int) {
	for _, rule := range table.Rules {
		for _, id := range strings.FieldsFunc(rule.Conditions[column], func(r rune) bool { return strings.ContainsRune(`(), "`, r) }) {
			if isCondition(id) && id != "not" && l.snapshot.Practice(id) == nil {
				l.tableFault(file, dmn.Errorf(rule.Line, "no practice has the id %q", id))
			}
		}
	}
}

func (l *loader) tableFault(file source, err error) {
	problem := &yamlfile.Problem{File: file.Name, Line: 1, Message: err.Error()}
	if located, ok := errors.AsType[*dmn.Error](err); ok {
		problem.Line, problem.Message = max(located.Line, 1), located.Message
	}
	l.problems = append(l.problems, problem)
}
