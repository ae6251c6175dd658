package main

import (
	"encoding/json"
	"fmt"
	"io"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/trace"
)

type dmnCheck struct {
	File string `arg:"" help:"A model: .yaml, .md, .csv, .xlsx or .dmn."`
	PNS  string `name:"pns" placeholder:"FILE" help:"A process narrative to trace the model to."`
	JSON bool   `name:"json" help:"Print the findings as JSON."`
}

func (c dmnCheck) Run(streams console) error {
	report, narrative, err := checkModel(c.File, c.PNS)
	if err != nil {
		return err
	}
	if c.JSON {
		err = printJSON(streams.out, reportAsJSON(report.Report, narrative))
	} else {
		printReport(streams.out, report.Report, narrative)
	}
	if err == nil && report.Count(analysis.Error) > 0 {
		return exitError{status: exitFailure}
	}
	return err
}

type checkedModel struct {
	*analysis.Report
	engine *dmn.Engine
}

// checkModel gives no narrative if its path is empty.
func checkModel(path, narrativePath string) (checked checkedModel, narrative *trace.Narrative, err error) {
	if checked.engine, err = openModel(path); err != nil {
		return checked, nil, err
	}
	if narrativePath != "" {
		if narrative, err = openNarrative(narrativePath); err != nil {
			return checked, nil, err
		}
	}
	if checked.Report = analysis.Check(checked.engine, analysis.Options{}); narrative != nil {
		narrative.Check(checked.engine, checked.Report)
	}
	return checked, narrative, nil
}

func printReport(out io.Writer, report *analysis.Report, narrative *trace.Narrative) {
	for _, d := range report.Decisions {
		if d.Table == nil {
			fmt.Fprintf(out, "%s: not a table\n", d.Name)
		} else {
			fmt.Fprintf(out, "%s: %s, %s\n", d.Name, counted(len(d.Table.Rules), "rule"), d.Table.Policy.Name())
		}
		printFindings(out, d.Findings)
	}
	if len(report.Findings) > 0 {
		fmt.Fprintln(out, "The model:")
		printFindings(out, report.Findings)
	}
	if narrative != nil {
		fmt.Fprintf(out, "The narrative scores %d of 100.\n", narrative.Score.Total())
	}
	fmt.Fprintf(out, "%s, %s\n", counted(report.Count(analysis.Error), "error"), counted(report.Count(analysis.Warning), "warning"))
}

func printFindings(out io.Writer, findings []analysis.Finding) {
	for _, f := range findings {
		fmt.Fprintf(out, "  %s (%s): %s\n", f.Level, f.Kind, f.Say(f.Message))
		switch f.Kind {
		case analysis.Gap, analysis.Overlap, analysis.Unreachable, analysis.Subsumed, analysis.OutsideList:
			if f.Example != nil {
				fmt.Fprint(out, "    for example ")
				_ = printJSON(out, feel.JSON{Value: f.Example}) // as with the lines around it, a closed pipe changes nothing
			}
		}
	}
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func printJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

type reportJSON struct {
	Decisions      []decisionJSON `json:"decisions"`
	Findings       []findingJSON  `json:"findings"`
	NarrativeScore *int           `json:"narrative_score,omitempty"`
}

type decisionJSON struct {
	Name      string        `json:"name"`
	Rules     int           `json:"rules"`
	HitPolicy dmn.HitPolicy `json:"hit_policy,omitempty"`
	Suggested dmn.HitPolicy `json:"suggested_hit_policy,omitempty"`
	Findings  []findingJSON `json:"findings"`
}

type findingJSON struct {
	Kind    analysis.Kind  `json:"kind"`
	Level   analysis.Level `json:"level"`
	Rules   []int          `json:"rules"`
	Example feel.JSON      `json:"example"`
	Message string         `json:"message"`
	Line    int            `json:"line,omitempty"`
	Cell    string         `json:"cell,omitempty"`
}

func reportAsJSON(report *analysis.Report, narrative *trace.Narrative) reportJSON {
	out := reportJSON{Decisions: []decisionJSON{}, Findings: findingsAsJSON(report.Findings)}
	for _, d := range report.Decisions {
		entry := decisionJSON{Name: d.Name, Suggested: d.Suggested, Findings: findingsAsJSON(d.Findings)}
		if d.Table != nil {
			entry.Rules, entry.HitPolicy = len(d.Table.Rules), d.Table.Policy
		}
		out.Decisions = append(out.Decisions, entry)
	}
	if narrative != nil {
		out.NarrativeScore = new(narrative.Score.Total())
	}
	return out
}

func findingsAsJSON(findings []analysis.Finding) []findingJSON {
	out := make([]findingJSON, len(findings))
	for i, f := range findings {
		out[i] = findingJSON{f.Kind, f.Level, append([]int{}, f.Rules...), feel.JSON{Value: &feel.Context{}}, f.Message, f.Line, f.Cell}
		if f.Example != nil {
			out[i].Example.Value = f.Example
		}
	}
	return out
}
