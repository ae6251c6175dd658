package views

import (
	"context"
	"fmt"
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/scenario"
	"evenkeel/views/paths"
)

func phaseOf(c scenario.Course) string {
	if !c.Active() {
		return "Finished"
	}
	return fmt.Sprintf("Phase %d of %d", c.Phase+1, len(c.Scenario.Phases))
}

// courseWords says where a course stands, to a member and to their clinician alike.
func courseWords(ctx context.Context, c scenario.Course) string {
	if !c.Active() {
		return fmt.Sprintf("Finished on %s, after %s.", shortDay(ctx, *c.FinishedAt), counted(c.Contacts, "conversation"))
	}
	words := fmt.Sprintf("“%s” began on %s. The plan has had %s so far, of about %s.", c.Current().Name, shortDay(ctx, c.PhaseBeganAt), counted(c.Contacts, "conversation"), c.Scenario.Contacts)
	if c.SetBy != "" {
		words += " " + c.SetBy + " chose this phase."
	}
	return words
}

// movesOn says what the phase is still waiting for.
func movesOn(ctx context.Context, p scenario.Page) string {
	var waits []string
	if left := p.ContactsLeft(); left > 0 {
		waits = append(waits, counted(left, "more conversation"))
	}
	if !p.Practised {
		waits = append(waits, "a practice")
	}
	words := "This phase runs until " + shortDay(ctx, p.EarliestEnd()) + " at least"
	switch {
	case p.Now.Before(p.EarliestEnd()) && waits != nil:
		words += ", and needs " + strings.Join(waits, " and ") + "."
	case p.Now.Before(p.EarliestEnd()):
		words += "."
	case waits != nil:
		words = "This phase moves on after " + strings.Join(waits, " and ") + "."
	default:
		return "This phase has had what it needs, and moves on when you next talk on a new day."
	}
	return words + " One conversation a day counts, and there's no deadline."
}

func stepState(step, next scenario.Step) string {
	switch {
	case step.Done:
		return "Done"
	case step.Skipped:
		return "Skipped"
	case step.Withheld:
		return "Not suggested"
	case step.Key() == next.Key():
		return "Next"
	}
	return ""
}

// stepPath is empty for a talk, which has a button instead.
func stepPath(step scenario.Step) string {
	switch {
	case step.Practice != "":
		return paths.Practice(step.Practice)
	case step.Questionnaire != "":
		return paths.Questionnaire(step.Questionnaire)
	case step.Diary != "":
		return paths.Sleep
	}
	return ""
}

// phaseValue names a phase in a clinician's form.
func phaseValue(s *catalog.Scenario, phase int) string { return fmt.Sprintf("%d %s", phase+1, s.ID) }

var setbackWords = map[catalog.Setback]string{
	catalog.MoodStaysLow:  "The PHQ-2 is 4 or more, with no progress, so the coach suggests a specialist.",
	catalog.SleepNoBetter: "Sleep efficiency hasn't risen since the plan began, so the coach suggests a CBT-I specialist.",
}
