package catalog

import "slices"

// advisingTables are those that choose a practice or a register.
var advisingTables = []Table{
	TableBudget, TableFocus, TableCautions, TableReadiness, TableDistress, TableChecking,
	TableProcessFirst, TableBehaviourFirst, TableLine, TableRegister,
}

// Advice is a rule of a guidance table, for a reader who weighs it and doesn't run it.
type Advice struct {
	Table      Table
	Conditions []string // such as `Distress >= 8`
	Outcome    string
	Reason     string
}

func (s *Snapshot) Advice() []Advice {
	var all []Advice
	for _, name := range advisingTables {
		table := s.tables[name].table
		for _, rule := range table.Rules {
			if !slices.ContainsFunc(rule.Conditions, isCondition) {
				continue
			}
			advice := Advice{Table: name, Outcome: table.Outputs[0].Name + " = " + rule.Outputs[0], Reason: rule.Annotation}
			for i, cell := range rule.Conditions {
				if isCondition(cell) {
					advice.Conditions = append(advice.Conditions, table.Inputs[i].Name+" "+cell)
				}
			}
			all = append(all, advice)
		}
	}
	return all
}
