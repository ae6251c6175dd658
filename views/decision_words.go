package views

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/decision"
	"evenkeel/models/decision/export"
	"evenkeel/models/memory"
	"evenkeel/models/turn"
)

var decisionStatusNames = map[decision.Status]string{
	decision.Standing:   "Standing",
	decision.Due:        "Due for review",
	decision.Reviewed:   "Reviewed",
	decision.Superseded: "Superseded",
}

var agedNames = map[decision.Outcome]string{decision.Well: "It aged well", decision.Mixed: "It was mixed", decision.Badly: "It aged badly"}

var exportNames = map[export.Format]string{export.Markdown: "Markdown", export.CSV: "CSV", export.JSON: "JSON"}

var predicateNames = map[memory.Predicate]string{
	memory.MentionedIn: "Note",
	memory.DecidedIn:   "Decided in",
	memory.Tagged:      "Tagged",
	memory.DependsOn:   "Depends on",
	memory.BlockedBy:   "Blocked by",
	memory.ResolvedBy:  "Resolved by",
	memory.BelongsTo:   "Belongs to",
	memory.ReportsTo:   "Reports to",
}

var reassuranceOptions = []option{
	{string(account.ReassuranceOff), "Carry on as usual"},
	{string(account.ReassuranceWarn), "Point it out, and offer a short wait"},
	{string(account.ReassuranceRefuse), "Hold back until something is new (I can always override)"},
}

// calendarDay writes one of the log's dates as the other pages write a day.
func calendarDay(date string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return date
	}
	return day.Format("Mon 2 Jan 2006")
}

// dotted joins the parts that aren't empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func standingOf(d decision.Decision) string {
	if d.SupersededBy != nil {
		return decisionStatusNames[decision.Superseded]
	}
	return agedNames[d.Outcome]
}

// decisionNotes are the parts of the record that were given.
func decisionNotes(d decision.Decision) []turn.Note {
	confidence := ""
	if d.Confidence != nil {
		confidence = fmt.Sprintf("%.2f", *d.Confidence)
	}
	return slices.DeleteFunc([]turn.Note{
		{Label: "Why", Lines: []string{d.Rationale}},
		{Label: "Confidence", Lines: []string{confidence}},
		{Label: "Evidence", Lines: d.Evidence},
		{Label: "What I weighed", Lines: d.TradeOffs},
		{Label: "Decided by", Lines: []string{d.DecidedBy}},
		{Label: "Source", Lines: []string{d.Source}},
		{Label: "Also called", Lines: d.Aliases},
	}, isBlank)
}

func isBlank(note turn.Note) bool { return strings.Join(note.Lines, "") == "" }

func asPercent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

var calibrationVerdicts = map[decision.Leaning]string{
	decision.TooFew: fmt.Sprintf("There are too few to tell yet. It takes %d reviewed decisions, each with a confidence.", decision.FewestToCalibrate),
	decision.Level:  "Your confidence has been about right.",
	decision.First:  "You have tended to feel surer than things turned out.",
	decision.Second: "Things have tended to turn out better than you expected.",
}

var urgeVerdicts = map[decision.Leaning]string{
	decision.TooFew: fmt.Sprintf("There are too few to tell yet. It takes %d reviewed deliberations of each kind.", decision.FewestToCompare),
	decision.Level:  "Following the urge and overruling it have aged about equally well.",
	decision.First:  "Following the urge, once examined, has aged better so far.",
	decision.Second: "Overruling the urge has aged better so far.",
}

// The calibration chart's plot is a square of this size, with its origin at the bottom left.
const calibrationPlot = 240

var calibrationTicks = []float64{0, 0.5, 1}

func plotX(share float64) string { return fmt.Sprintf("%.1f", calibrationPlot*share) }
func plotY(share float64) string { return plotX(1 - share) }

// dotRadius grows with the decisions behind a dot, up to a size that hides no neighbour.
func dotRadius(count int) string { return strconv.Itoa(min(4+count, 12)) }
