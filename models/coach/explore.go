package coach

import (
	"fmt"
	"strings"

	"evenkeel/models/catalog"
)

const (
	// By this turn on a problem, the coach has explained or offered something.
	usefulBy = 2
	// After so many more turns of questions, it gives something again.
	givesEvery = 4
	// After so many messages in a row that tell nothing, it stops asking open questions.
	mostBlanks = 2
)

// explore is the move when nothing more particular applies.
func (k *talk) explore() {
	said := k.Reading
	switch {
	case k.Cycle != "" && !k.Confirmed && !k.blank() && k.unsupported():
		// A general explanation is better than one of the wrong habit.
		k.Cycle, k.Explored = "", usefulBy
		k.reflect()
		k.goOn()
	case k.Cycle != "" && !k.Confirmed && !k.blank():
		// Going on about it is as good as saying that it fits.
		k.reflect()
		k.joinOn(k.hedge)
		k.explain()
	case said.Has("keep_talking"), said.Has("new_topic", "step_out") && k.brief():
		k.say("explore.open")
	case k.followMoment():
	case said.Has("speaks_as_friend") && k.followProbe(): // a kind answer is left to sink in
	case k.news.answered.About == aboutPractice && k.answers():
		k.applyPractice()
	case k.news.answered.About == aboutTrade && said.Has("yes", "no", "sometimes", "unsure", "finds_nothing") && !said.Has("dodge"):
		k.weighTrade()
	case said.Has("dodge") && k.reply.Register == registerDirect && !k.justSaid("explore.dodging") && k.sayFresh("explore.dodging"):
		k.await(question{About: aboutAnything})
	case k.blank():
		k.drawOut()
	default:
		k.reflect()
		k.goOn()
	}
}

// goOn makes the next move of the coach's own agenda.
func (k *talk) goOn() {
	k.Explored++
	due := k.Explored >= givesEvery || !k.Explained && k.Explored >= usefulBy && (k.Theme != "" || k.Cycle != "" || k.Explored > usefulBy)
	if !k.summarise() && (!due || !k.giveSomething()) {
		k.thenAsk()
	}
}

// giveSomething explains, and the first time offers a practice too. It reports whether that made a whole reply.
func (k *talk) giveSomething() bool {
	first := !k.Explained
	if !k.sayHowItWorks() {
		k.Explained = true
		return first && k.offerUnasked()
	}
	k.joke()
	if !first || !k.offerUnasked() {
		k.ask()
	}
	return true
}

// drawOut answers someone who has little to say, without interrogating them.
func (k *talk) drawOut() {
	if !k.followProbe() && k.Reading.Has("only_unsure") {
		k.sayFresh("explore.unsure")
	}
	switch {
	case !k.hasSubject() && k.Blanks%mostBlanks == 1 && k.Fresh("explore.menu"):
		k.joinOn(func() { k.say("explore.menu") })
		k.offerStarters()
	case k.Blanks%mostBlanks == 0 && (k.giveSomething() || k.proposeStep() || k.offerUnasked()):
	default:
		k.goOn()
	}
}

// changeApproach follows a repair that found the talk going round in circles.
func (k *talk) changeApproach() {
	if len(k.Previous.Offers) > 0 || !k.giveSomething() && !k.proposeStep() {
		k.ask()
	}
}

// ask puts the next question. The picture is for a habit, so it waits until one has been agreed on.
func (k *talk) ask() {
	asked := strings.HasSuffix(strings.Join(k.Previous.Paragraphs, ""), "?")
	listening, habit := k.Listening || k.tender(), k.Cycle != "" && k.Confirmed
	switch {
	case k.manner.FewQuestions && asked && k.sayFresh("listen.room"):
	case k.tender() && (k.news.theme || !asked) && k.askOfTheme():
	case listening && (asked && k.sayFresh("listen.room") || k.sayFresh("listen.ask") || k.sayFresh("listen.room")):
	case k.overwhelmed() && k.sayFresh("steady.ask"):
	case k.Night() && k.Closes > 0 && k.sayFresh("night.stay"):
	case (k.news.theme || !habit) && k.askOfTheme(), habit && (k.askNextPart() || k.Summarised && k.askGoal() || k.probe(true)):
	case !habit && !k.AskedOpenly && k.Blanks == 0 && k.sayFresh("ask.open"):
		k.AskedOpenly = true
		k.await(question{About: aboutAnything})
	case k.askOfTheme(), k.Explained && k.Explored > 1 && k.Blanks == 0 && k.askGoal(), k.probe(false):
	default:
		k.say("listen.room")
	}
}

// probe asks one of the cycle's questions, or else one that suits any.
func (k *talk) probe(ofCycle bool) bool {
	for i, probe := range k.Content.Probes {
		suits := probe.Cycle == "" && !ofCycle || ofCycle && probe.Cycle == k.Cycle
		if suits && k.vary(fmt.Sprint("probe.", i), catalog.Wordings{probe.Ask}, nil) {
			k.await(question{About: aboutAnything, Probe: probe.Ask})
			return true
		}
	}
	return false
}
