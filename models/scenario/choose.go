package scenario

import (
	"errors"
	"strconv"
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// named is the scenario that a request names, if it names one.
func (k *guiding) named() *catalog.Scenario {
	for _, scenario := range k.Content.Scenarios {
		if k.Reading.Has(scenario.NamedBy) {
			return scenario
		}
	}
	return nil
}

// propose describes a scenario, or with none the one that fits, and asks whether to start it.
func (k *guiding) propose(scenario *catalog.Scenario) error {
	fit, err := Recognise(k.Scene)
	if scenario != nil && scenario != fit.Scenario {
		fit = Fit{Scenario: scenario}
	}
	switch {
	case err != nil:
		return err
	case fit.Scenario == nil:
		k.list("plan.unsure")
		return nil
	case k.course.Active() && fit.Scenario == k.course.Scenario:
		return k.tellWhere()
	}
	var phases []string
	for _, phase := range fit.Scenario.Phases {
		phases = append(phases, strconv.Itoa(len(phases)+1)+". "+phase.Name)
	}
	k.reply.Mode = turn.Teaching
	k.add(k.sentences("plan.propose", catalog.Fills{"why": fit.Why, "plan": fit.Scenario.Title}), fit.Scenario.Approach, strings.Join(phases, "\n"))
	k.say("plan.outline", catalog.Fills{"contacts": fit.Scenario.Contacts.String()})
	k.button(k.Label("choice.plan.accept"), verbAccept, fit.Scenario.ID, turn.Answers, "only_yes", "accepts_plan")
	k.button(k.Label("choice.plan.change"), verbList, "", turn.Answers, "something_else")
	k.addWayOut("only_no", "declines")
	return nil
}

func (k *guiding) list(lead string) {
	var lines []string
	for _, scenario := range k.Content.Scenarios {
		lines = append(lines, scenario.Title+": "+scenario.Suits)
		k.button(scenario.Title, verbAbout, scenario.ID, turn.Answers)
	}
	k.say(lead, nil)
	k.add(lines...)
	k.say("plan.which", nil)
	k.addWayOut("only_no", "only_nobody", "declines")
}

func (k *guiding) addWayOut(cues ...understand.Cue) {
	if k.course.Active() {
		k.button(k.Label("choice.plan.keep"), verbWhere, "", turn.Answers, cues...)
	} else {
		k.button(k.Label("choice.plan.decline"), verbDecline, "", turn.Answers, cues...)
	}
}

func (k *guiding) accept() (err error) {
	if k.Content.Scenario(k.Pick.Arg) == nil {
		k.list("plan.list")
		return nil
	}
	if k.course, err = Follow(k.Scene, k.Pick.Arg); err != nil {
		return err
	}
	lead := "plan.begun"
	if k.course.Contacts > 0 {
		lead = "plan.resumed"
	}
	if err := k.course.arrive(k.Scene); err != nil || !k.course.Active() {
		return errors.Join(err, k.tellFinished())
	}
	k.Talk, k.course.Untold = "", false
	k.add(k.sentences(lead, k.course.fills()) + " " + k.course.Current().Aim)
	k.reply.Links = []turn.Link{turn.LinkPlan}
	return errors.Join(k.Data.SaveCourse(k.course.Course), k.offerNext())
}

func (k *guiding) leave() error {
	left, err := Leave(k.Scene)
	if left.Scenario == nil {
		k.say("plan.none_to_leave", nil)
	} else {
		k.say("plan.left", left.fills())
	}
	k.Talk, k.QuietUntil = "", k.Now.Add(quietAfterNo)
	k.addWaysOn()
	return err
}

func (k *guiding) skip() error {
	k.course.Skipped = append(k.course.Skipped, k.Pick.Arg)
	k.say("plan.skipped", nil)
	return errors.Join(k.Data.SaveCourse(k.course.Course), k.offerNext())
}

func (k *guiding) tellWhere() error {
	k.add(k.sentences(k.course.lead(), k.course.fills()) + " " + k.course.Current().Aim)
	k.reply.Links = []turn.Link{turn.LinkPlan}
	advice, err := k.course.advice(k.Scene)
	if advice != "" {
		k.add(advice)
	}
	err = errors.Join(err, k.markTold(), k.offerNext())
	k.button(k.Label("choice.plan.change"), verbList, "", turn.Controls)
	k.button(k.Label("choice.plan.leave"), verbLeave, "", turn.Controls)
	return err
}

func (k *guiding) tellFinished() error {
	k.add(k.sentences("plan.finished", k.course.fills()) + " " + k.course.Scenario.Ending)
	k.addWaysOn()
	return k.markTold()
}

// lead is the line that says where a course stands.
func (c Course) lead() string {
	switch {
	case c.Untold && c.SetBy != "":
		return "plan.set_by_clinician"
	case c.Untold:
		return "plan.new_phase"
	}
	return "plan.where"
}

func (k *guiding) markTold() error {
	if !k.course.Untold {
		return nil
	}
	k.course.Untold = false
	return k.Data.SaveCourse(k.course.Course)
}

// offerNext ends a reply with the phase's next step, which a typed yes takes.
func (k *guiding) offerNext() error {
	agenda, err := k.course.Agenda(k.Scene)
	step, found := agenda.Next()
	if !found || err != nil {
		k.say("plan.no_step", nil)
		k.addWaysOn()
		return err
	}
	k.add(k.wordsFor(step))
	k.offerStep(step, turn.Answers, "only_yes")
	k.offer(turn.Choice{Label: k.Label("choice.keep_talking")})
	k.button(k.Label("choice.plan.skip"), verbSkip, step.Key(), turn.Controls, "run_skip")
	return nil
}

func (k *guiding) wordsFor(step Step) string {
	if step.Done {
		return k.sentences("plan.again", catalog.Fills{"step": step.Title})
	}
	return k.sentences("plan.next", catalog.Fills{"step": quoted(step.Title)}) + " " + step.Say
}

func (k *guiding) offerStep(step Step, group turn.Group, cues ...understand.Cue) {
	choice, pressable := k.choiceFor(step)
	if !pressable {
		k.reply.Links = append(k.reply.Links, turn.LinkSleep)
		return
	}
	choice.Group, choice.Cues = group, cues
	k.offer(choice)
}
