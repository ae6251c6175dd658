package coach

import (
	"slices"
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/memory"
	"evenkeel/models/memory/notes"
	"evenkeel/models/turn"
)

// A goal or a step is kept in the member's own words, up to about two lines of them.
const mostKept = 160

// weighTrade follows the question whether the habit is worth its price.
func (k *talk) weighTrade() {
	line := "picture.not_worth_it"
	if !k.Reading.Has("no", "finds_nothing") {
		line = "picture.worth_something"
	}
	k.sayFresh(line)
	k.joinOn(func() {
		if !k.askGoal() {
			k.ask()
		}
	})
}

func (k *talk) askGoal() bool {
	if k.AskedGoal || !k.hasSubject() || !k.sayFresh("goal.ask") {
		return false
	}
	k.AskedGoal = true
	k.await(question{About: aboutGoal})
	return true
}

// ownWords is the message as it can be kept and quoted back. It is empty if it isn't an answer.
func (k *talk) ownWords() string {
	if !k.answers() || isQuestion(k.Text, k.Reading) {
		return ""
	}
	told := slices.DeleteFunc(k.sentences(), func(sentence string) bool { return k.cuesOf(sentence).Has(emptyAnswers...) })
	if len(told) == 0 {
		return ""
	}
	if text := strings.TrimRight(told[0], "! "); memory.Abridge(text, mostKept) == text && !strings.ContainsAny(text, `"“”`) {
		return text
	}
	return k.quotable(1)
}

func (k *talk) takeGoal() {
	k.AskedGoal = true
	goal := k.ownWords()
	if goal == "" {
		k.explore()
		return
	}
	k.keep(notes.Goal, "", goal)
	k.say("goal.kept")
	if !k.hasSubject() || k.AskedStep {
		k.thenAsk()
		return
	}
	k.AskedStep = true
	k.joinOn(func() { k.say("step.ask") })
	k.await(question{About: aboutStep})
}

// volunteersStep reports a plan that nobody asked for. In answer to "what do you do then?" it would be the habit.
func (k *talk) volunteersStep() bool {
	return k.Reading.Has("commits") && k.news.cycle == "" && !k.news.opens && k.answeredPart() != catalog.Response
}

func (k *talk) takeStep() {
	step := k.ownWords()
	if i := slices.IndexFunc(k.sentences(), func(sentence string) bool { return k.cuesOf(sentence).Has("commits") }); i >= 0 {
		step = strings.TrimRight(k.sentences()[i], "?! ")
	}
	if step != "" && !k.Reading.Has("cannot_step") {
		k.agree(step)
		return
	}
	if !k.remark() {
		k.sayFresh("step.unsure")
	}
	if !k.proposeStep() {
		k.thenAsk()
	}
}

func (k *talk) mayProposeStep() bool {
	unwanted := k.Listening || k.tender() || k.Checking || k.Reading.Has("refuses_exercises")
	return k.Step == "" && !unwanted && k.Fresh(cycleLine(k.likelyCycle(), "step")) && k.Fresh("step.propose")
}

// proposeStep suggests something to do away from the screen, for someone who has no idea of their own.
func (k *talk) proposeStep() bool {
	if !k.mayProposeStep() {
		return false
	}
	step := strings.Join(k.Say(cycleLine(k.likelyCycle(), "step"), nil), " ")
	k.AskedGoal, k.AskedStep = true, true
	k.joinOn(func() { k.sayWith("step.propose", catalog.Fills{"step": step}) })
	k.choiceOf(k.Label("choice.agree"), verbAgree, step, "only_yes", "yes", "sometimes")
	k.choice("choice.disagree", verbDisagree, "only_no")
	k.choice("choice.suggest", "")
	return true
}

func (k *talk) agree(step string) {
	k.Step, k.AskedGoal, k.AskedStep, k.reply.Mode = step, true, true, turn.Reflecting
	k.keep(notes.Step, "next", step)
	k.say("step.agreed")
	k.choice("choice.goodbye", "")
	k.choice("choice.keep_talking", "")
}

// reviewStep hears how an agreed step went. Either way it is closed, since this is no homework inspection.
func (k *talk) reviewStep() {
	k.reply.Mode = turn.Reflecting
	for _, step := range k.notes(notes.Step) {
		k.fail(notes.Forget(k.Scene, step))
	}
	if k.Pick.Verb == verbDone || k.Reading.Has("did_step", "only_yes") {
		k.say("step.done")
		k.await(question{About: aboutAnything, Moment: "good_news"})
		return
	}
	k.say("step.not_done")
	k.await(question{About: aboutStep})
}
