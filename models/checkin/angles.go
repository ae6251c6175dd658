package checkin

import (
	"time"

	"evenkeel/models/catalog"
	"evenkeel/models/memory"
	"evenkeel/models/memory/notes"
	"evenkeel/models/practice"
	"evenkeel/models/turn"
)

// angle is one thing that a check-in might ask about.
type angle struct {
	line    string
	fills   catalog.Fills
	answers []turn.Choice
	// recalls is the note that it quotes, and asksStep says that it asks whether that happened.
	recalls  notes.Note
	asksStep bool
}

const (
	// Something that came this long before the last contact is no longer what was last discussed.
	stillCurrent = 2 * day
	// longestQuote keeps a check-in to a glance, in characters.
	longestQuote = 120
)

// angles lists what there is to ask about, best first. The last needs no history.
func (s *Service) angles(a *agenda) ([]angle, error) {
	step, err := a.aboutStep()
	if err != nil {
		return nil, err
	}
	topic, err := a.topic()
	if err != nil {
		return nil, err
	}
	practised, err := s.aboutPractice(a, topic)
	if err != nil {
		return nil, err
	}
	angles := append(step, practised...)
	if topic.Text != "" {
		angles = append(angles, a.asking("checkin.topic", topic, catalog.Fills{"topic": topic.Text, "when": a.when(topic.At)}))
	}
	if len(angles) == 0 && !a.LastHeard().IsZero() {
		angles = append(angles, a.asking("checkin.talked", notes.Note{}, catalog.Fills{"when": a.when(a.LastHeard())}))
	}
	return append(angles, a.asking("checkin.general", notes.Note{}, nil)), nil
}

// asking asks how things are, or first thing in the morning how the night was.
func (a *agenda) asking(line string, recalls notes.Note, fills catalog.Fills) angle {
	if a.afterNight() {
		return angle{line: line + ".morning", fills: fills, answers: a.answers(howTheNightWas...), recalls: recalls}
	}
	return angle{line: line, fills: fills, answers: a.answers(howItIs...), recalls: recalls}
}

func (a *agenda) current(moment time.Time) bool {
	return latest(a.LastHeard(), a.lastRun.ChangedAt).Sub(moment) < stillCurrent
}

// aboutStep asks about an agreed step once. More would be an inspection.
func (a *agenda) aboutStep() ([]angle, error) {
	step, err := notes.Latest(a.Scene, notes.Step)
	if step.Text == "" || !a.current(step.At) || step.ID == a.plan.LastStepID {
		return nil, err
	}
	fills := catalog.Fills{"step": quotable(step.Text), "when": a.when(step.At)}
	if a.afterNight() && a.lastNight(step.At) { // so there has been no time for it
		return []angle{a.asking("checkin.step", step, fills)}, nil
	}
	return []angle{{line: "checkin.step", fills: fills, answers: a.answersAbout(step.ID, howTheStepWent...), recalls: step, asksStep: true}}, nil
}

// topic is what was last discussed, or failing that the pattern last confirmed. It may be empty.
func (a *agenda) topic() (notes.Note, error) {
	subject, err := notes.Latest(a.Scene, notes.Subject)
	if err != nil || subject.Text != "" && a.current(subject.At) {
		subject.Text = quotable(subject.Text)
		return subject, err
	}
	cycle, err := notes.Latest(a.Scene, notes.Cycle)
	if err != nil || cycle.Text == "" || !a.current(cycle.At) {
		return notes.Note{}, err
	}
	cycle.Text = a.Label(cycle.Key + ".name")
	return cycle, nil
}

func (s *Service) aboutPractice(a *agenda, topic notes.Note) ([]angle, error) {
	if a.lastRun.ID == 0 || !a.current(a.lastRun.ChangedAt) || topic.At.Sub(a.lastRun.ChangedAt) > yieldWithin {
		return nil, nil
	}
	run, wayBack, err := s.Runner.WayBack(a.Scene, a.lastRun.ID)
	if err != nil {
		return nil, err
	}
	fills := catalog.Fills{"practice": run.Practice.Name, "topic": topic.Text, "when": a.when(a.lastRun.ChangedAt)}
	switch {
	case run.Open():
		return []angle{{line: "checkin.unfinished", fills: fills, answers: append(wayBack, a.answers(howItIs...)...)}}, nil
	case run.Status != practice.Finished:
		return nil, nil
	case topic.Text != "" && a.nightsSince(topic.At) == a.nightsSince(a.lastRun.ChangedAt):
		return []angle{a.asking("checkin.topic_and_practice", topic, fills)}, nil
	}
	return []angle{a.asking("checkin.practice", notes.Note{}, fills)}, nil
}

func quotable(text string) string { return memory.Abridge(text, longestQuote) }
