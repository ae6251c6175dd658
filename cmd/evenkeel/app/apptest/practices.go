package apptest

import (
	"fmt"
	"slices"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
)

// longestRun is far more turns than any practice takes.
const longestRun = 80

// Complete starts a practice in the chat and answers it to its end.
func (m *Member) Complete(practiceID string) turn.Reply {
	m.world.t.Helper()
	m.Say("start " + practiceID)
	return m.Finish()
}

// Finish answers the running practice to its end, by a path that doesn't stop early.
func (m *Member) Finish() turn.Reply {
	t := m.world.t
	t.Helper()
	for turns := 0; m.Last.Step != nil; turns++ {
		if turns == longestRun {
			t.Fatalf("the practice doesn't end:\n%s", m.Last.Text())
		}
		m.Say(m.PlainAnswer())
	}
	return m.Last
}

// Step is the running practice's current step.
func (m *Member) Step() (step catalog.Step, script []catalog.Step) {
	page, err := m.world.Runner.Page(m.world.t.Context(), m.Account, m.Last.RunID)
	Must(m.world.t, err)
	if script = page.Practice.Steps; page.Run.Entry != nil {
		script = page.Practice.FollowUp.Steps
	}
	if i := catalog.StepIndex(script, page.At); i >= 0 {
		return script[i], script
	}
	return catalog.Step{ID: page.At, Kind: catalog.Rate}, script
}

// PlainAnswer is an answer that the current step will take.
func (m *Member) PlainAnswer() string {
	step, script := m.Step()
	switch {
	case step.ID == catalog.StepBefore:
		return "7"
	case step.Kind == catalog.Rate:
		return "5"
	case step.BeforeBed != "":
		return "17:00"
	case step.Clock:
		return "23:00"
	case step.Kind == catalog.Ask:
		return "some words"
	case step.Kind == catalog.List && len(m.Last.Step.Items) < max(2, step.Min):
		return fmt.Sprintf("item %d", len(m.Last.Step.Items)+1)
	}
	if i := slices.IndexFunc(step.Options, func(o catalog.Option) bool { return !stopsEarly(script, o.Next) }); i >= 0 {
		return step.Options[i].Label
	}
	return m.Last.Choices[0].Label
}

func stopsEarly(script []catalog.Step, next string) bool {
	i := catalog.StepIndex(script, next)
	return next == catalog.NextStop || i >= 0 && script[i].Next == catalog.NextStop
}
