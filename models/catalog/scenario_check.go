package catalog

import (
	"fmt"
	"slices"
	"strings"

	"evenkeel/models/understand"
)

var questionnaireIDs = []string{"phq2", "gad2", "phq9", "gad7"}

func (l *loader) loadScenarios() {
	for _, file := range l.readAll("scenarios") {
		s := &Scenario{}
		if !file.decode(s) {
			continue
		}
		check := scenarioCheck{source: file, content: l.snapshot, asked: map[string]bool{}}
		check.scenario(s)
		l.requireCues(file, []understand.Cue{s.NamedBy}, "named_by")
		l.snapshot.Scenarios = append(l.snapshot.Scenarios, s)
	}
}

type scenarioCheck struct {
	source
	content *Snapshot
	// asked holds the ids of the scenario's talks and questions, under which answers are kept.
	asked map[string]bool
}

func (c scenarioCheck) scenario(s *Scenario) {
	c.requireText(s.ID, "id")
	c.requireText(s.Name, "name")
	c.requireText(s.Title, "title")
	c.requireText(s.Suits, "suits")
	c.statement(s.Approach, "approach")
	c.statement(s.Ending, "ending")
	for _, other := range c.content.Scenarios {
		c.require(other.ID != s.ID, "id", "another scenario has the id %q", s.ID)
		c.require(other.Title != s.Title, "title", "another scenario has the title %q", s.Title)
	}
	c.require(s.Contacts.Min >= 1 && s.Contacts.Max >= s.Contacts.Min, "contacts", "contacts needs a min of 1 or more, and a max no lower")
	c.cycles(s.Cycles, "cycles")
	for i, rule := range s.Recognised {
		c.recognition(rule, fmt.Sprintf("recognised/%d/", i))
	}
	c.require(len(s.Phases) > 0, "phases", "a scenario needs at least one phase")
	for i, phase := range s.Phases {
		at, contacts := fmt.Sprintf("phases/%d/", i), s.ContactsOf(i)
		c.require(contacts.Max >= contacts.Min, at+"until", "until must be %d or more, so that the phase has a contact", contacts.Min)
		c.phase(phase, at)
	}
	if advice := s.Specialist; advice != nil {
		c.require(advice.When == MoodStaysLow || advice.When == SleepNoBetter, "specialist/when", "when must be %s or %s", MoodStaysLow, SleepNoBetter)
		c.require(advice.AfterWeeks >= 1, "specialist/after_weeks", "after_weeks must be 1 or more")
		c.statement(string(advice.Say), "specialist/say")
		c.slots(advice.Say, "specialist/say", "clinician")
		c.slots(advice.Unmeasured, "specialist/unmeasured", "clinician")
	}
}

func (c scenarioCheck) cycles(cycles []understand.Cycle, path string) {
	for _, cycle := range cycles {
		c.require(slices.Contains(understand.Cycles, cycle), path, "%q is not one of the cycles %q", cycle, understand.Cycles)
	}
}

func (c scenarioCheck) recognition(rule Recognition, at string) {
	c.statement(rule.Why, at+"why")
	c.cycles(rule.Dominant, at+"dominant")
	c.cycles(rule.NotDominant, at+"not_dominant")
	for _, sign := range slices.Concat(rule.With, rule.WithAny) {
		known := slices.Contains(understand.Cycles, understand.Cycle(sign)) || c.content.Patterns.Defines(understand.Cue(sign))
		c.require(known, at+"with", "%q is neither a cycle nor a cue", sign)
	}
	for _, rating := range []*int{rule.MoodAtMost, rule.AnxietyAtLeast} {
		c.require(rating == nil || *rating >= 0 && *rating <= 10, at, "a rating runs from 0 to 10")
	}
}

func (c scenarioCheck) phase(phase Phase, at string) {
	c.statement(phase.Name, at+"name")
	c.statement(phase.Aim, at+"aim")
	c.requireWordings(phase.Reminders, at+"reminders")
	c.require(len(phase.Practices()) > 0, at+"steps", "a phase needs a practice, since it ends only after one")
	for i, step := range phase.Steps {
		path := fmt.Sprintf("%ssteps/%d/", at, i)
		c.require(!slices.ContainsFunc(phase.Steps[:i], func(s PhaseStep) bool { return s.Key() == step.Key() }), path, "the phase has the step %q already", step.Key())
		c.step(step, path)
	}
}

func (c scenarioCheck) step(step PhaseStep, at string) {
	c.statement(step.Say, at+"say")
	c.require(!step.Daily || step.Practice != "", at+"daily", "only a practice can be daily")
	switch key := step.Key(); {
	case key == "" || !slices.Contains([]string{step.Practice, step.Questionnaire, step.Diary, step.Talk}, key):
		c.faultf(at, "a step is exactly one of practice, questionnaire, diary and talk")
	case step.Practice != "":
		c.require(c.content.Practice(key) != nil, at+"practice", "no practice has the id %q", key)
	case step.Questionnaire != "":
		c.require(slices.Contains(questionnaireIDs, key), at+"questionnaire", "the questionnaires are %q", questionnaireIDs)
	case step.Diary != "":
		c.require(key == "sleep", at+"diary", "the only diary is sleep")
	default:
		c.talk(step, at)
	}
}

func (c scenarioCheck) talk(talk PhaseStep, at string) {
	c.statement(talk.Name, at+"name")
	c.require(!c.asked["talk "+talk.Talk], at+"talk", "the scenario has another talk with the id %q", talk.Talk)
	c.asked["talk "+talk.Talk] = true
	c.require(len(talk.Asks) > 0, at+"asks", "a talk needs at least one question")
	var ids []string
	for i, ask := range talk.Asks {
		path := fmt.Sprintf("%sasks/%d/", at, i)
		c.requireText(ask.ID, path+"id")
		c.requireText(ask.Label, path+"label")
		c.require(!c.asked[ask.ID], path+"id", "the scenario has another question with the id %q", ask.ID)
		c.require(strings.Count(ask.Ask, "?") == 1, path+"ask", "ask must hold exactly one question")
		c.asksNothing(ask.Reply, path+"reply")
		for j, option := range ask.Options {
			c.requireText(option.Label, fmt.Sprintf("%soptions/%d/label", path, j))
			c.asksNothing(option.Reply, fmt.Sprintf("%soptions/%d/reply", path, j))
		}
		c.asked[ask.ID], ids = true, append(ids, ask.ID)
	}
	c.statement(string(talk.Close), at+"close")
	c.slots(talk.Close, at+"close", ids...)
}

func (c scenarioCheck) statement(text, path string) {
	c.requireText(text, path)
	c.asksNothing(text, path)
}

func (c scenarioCheck) asksNothing(text, path string) {
	c.require(!strings.Contains(text, "?"), path, "%s can't hold a question, because the reply that it joins may have one", lastKey(path))
}

// slots need words to fall back on, since any answer can be skipped.
func (c scenarioCheck) slots(text Template, path string, names ...string) {
	c.requireClosedSlots(text, path)
	for _, slot := range text.slots() {
		c.require(slices.Contains(names, slot.name), path, "nothing fills {{%s}} here", slot.name)
		c.require(slot.hasFallback, path, "write {{%s|words for when it is empty}}", slot.name)
	}
}
