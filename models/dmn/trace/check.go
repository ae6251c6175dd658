package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/feel"
)

const (
	// Untraced is an id or an output that the narrative does not have.
	Untraced analysis.Kind = "traceability"
	// MissingTable is a decision point with no table. Its line is in the narrative.
	MissingTable analysis.Kind = "missing-table"
	Advice       analysis.Kind = "advice"
)

// pointsForTables is the number of decision points from which tables are worth their upkeep.
const pointsForTables = 3

// Check adds to a model's report how it departs from the narrative.
func (n *Narrative) Check(engine *dmn.Engine, report *analysis.Report) {
	var ids []string
	for i := range report.Decisions {
		found := &report.Decisions[i]
		if d, ok := engine.Decision(found.Name); ok && found.Table != nil {
			found.Findings, ids = append(n.CheckTable(d, found.Table), found.Findings...), append(ids, d.ID)
		}
	}
	if model := engine.Model(); model.ProcessID != "" && n.ProcessID != "" && model.ProcessID != n.ProcessID {
		message := fmt.Sprintf("the model is for the process %s, but the narrative is of %s", model.ProcessID, n.ProcessID)
		report.Findings = append(report.Findings, analysis.Finding{Kind: Untraced, Level: analysis.Warning, Message: message})
	}
	report.Findings = append(report.Findings, n.CheckCoverage(ids)...)
}

// CheckCoverage finds the decision points that need a table, given the ids of those that have one.
func (n *Narrative) CheckCoverage(ids []string) (findings []analysis.Finding) {
	if len(n.Points) < pointsForTables {
		message := fmt.Sprintf("the narrative has fewer than %d decision points, so its logic is better kept in the narrative than in tables", pointsForTables)
		return []analysis.Finding{{Kind: Advice, Level: analysis.Warning, Message: message}}
	}
	for _, point := range n.Points {
		if !slices.Contains(ids, point.ID) && !point.plainYesOrNo() {
			findings = append(findings, analysis.Finding{
				Place: dmn.Place{Line: point.Line}, Kind: MissingTable, Level: analysis.Error,
				Message: fmt.Sprintf("the narrative's decision point %s has no table", point.ID),
			})
		}
	}
	return findings
}

// CheckTable checks one decision's ids and outputs.
func (n *Narrative) CheckTable(d *dmn.Decision, table *dmn.CompiledTable) (findings []analysis.Finding) {
	fail := func(format string, args ...any) {
		findings = append(findings, analysis.Finding{Place: dmn.Place{Line: d.Line}, Kind: Untraced, Level: analysis.Error, Message: fmt.Sprintf(format, args...)})
	}
	knownActivity := slices.ContainsFunc(n.Activities, func(a Activity) bool { return a.ID == d.ActivityID })
	if d.ActivityID != "" && !knownActivity {
		fail("the narrative has no activity %s", d.ActivityID)
	}
	point := n.point(d.ID)
	switch {
	case d.ID == "":
		fail("it has no decision_id to tie it to the narrative")
		return findings
	case point == nil:
		fail("the narrative has no decision point %s", d.ID)
		return findings
	case knownActivity && d.ActivityID != "" && point.ActivityID != "" && d.ActivityID != point.ActivityID:
		fail("the narrative puts %s in the activity %s, not %s", d.ID, point.ActivityID, d.ActivityID)
	}
	return append(findings, point.checkOutputs(table)...)
}

func (n *Narrative) point(id string) *Point {
	if i := slices.IndexFunc(n.Points, func(p Point) bool { return p.ID == id }); i >= 0 {
		return &n.Points[i]
	}
	return nil
}

// names reports whether a value is one of the point's outcomes. The label "Yes" names true, and "10" ten.
func (p *Point) names(v feel.Value) bool {
	return v != nil && slices.ContainsFunc(p.Outcomes, func(o Outcome) bool { return feel.Equal(v.Kind().Parse(o.Label), v) })
}

// checkOutputs checks the column that gives the outcome: of several, the one that most often names one.
func (p *Point) checkOutputs(table *dmn.CompiledTable) (findings []analysis.Finding) {
	column, most := 0, 0
	for i, output := range table.Outputs {
		if count := len(slices.DeleteFunc(slices.Clone(output.Cells), func(c *dmn.Conclusion) bool { return !p.names(c.Value) })); count > most {
			column, most = i, count
		}
	}
	output, byText := table.Outputs[column], map[string]int{}
	for i, cell := range append(slices.Clip(output.Cells), output.Otherwise) {
		if cell == nil || cell.Fails || p.names(cell.Value) {
			continue
		}
		if _, seen := byText[cell.FEEL]; !seen {
			byText[cell.FEEL], findings = len(findings), append(findings, p.strayOutput(cell))
		}
		f := &findings[byText[cell.FEEL]]
		if i < len(output.Cells) {
			f.Rules = append(f.Rules, i+1)
			f.Place, f.Column = table.Source.Place(f.Rules[0]-1, len(table.Inputs)+column), len(table.Inputs)+column+1
		} else if f.Line == 0 {
			f.Line = output.Line
		}
	}
	return findings
}

func (p *Point) strayOutput(cell *dmn.Conclusion) analysis.Finding {
	if !cell.Constant {
		message := fmt.Sprintf("the output %.60s is computed, so it is not checked against the outcomes of %s", cell.FEEL, p.ID)
		return analysis.Finding{Kind: analysis.NotAnalysed, Level: analysis.Warning, Message: message}
	}
	labels := p.labels()
	for i, label := range labels {
		labels[i] = strconv.Quote(label)
	}
	message := fmt.Sprintf("the output %s is not an outcome of %s, whose labels in the narrative are %s", feel.Source(cell.Value), p.ID, cmp.Or(strings.Join(labels, ", "), "missing"))
	return analysis.Finding{Kind: Untraced, Level: analysis.Error, Message: message}
}
