package coach

import (
	"slices"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

func (k *talk) greet() {
	switch {
	case k.Session.Number == 1:
		k.say("greet.first")
	case k.Night():
		k.say("greet.night")
	case k.LastCycle != "":
		k.sayWith("greet.remembering", catalog.Fills{"pattern": k.Label(cycleLine(k.LastCycle, "name"))})
	default:
		k.say("greet.again")
	}
	for _, starter := range k.Content.Lines["choice.starters"] {
		k.reply.Choices = append(k.reply.Choices, turn.Choice{Label: string(starter)})
	}
	k.choice("choice.suggest", "")
}

func (k *talk) goodbye() {
	k.reply.Mode, k.reply.Goodbye = turn.Reflecting, true
	if k.Night() {
		k.say("goodbye.night")
	} else {
		k.say("goodbye.day")
	}
	k.choice("choice.one_more", "")
}

// guess proposes a cycle, for the member to confirm.
func (k *talk) guess() {
	k.reflect()
	k.propose()
}

func (k *talk) propose() {
	k.Guessed = append(k.Guessed, k.Cycle)
	k.sayOf(k.Cycle, "guess")
	k.choice("choice.fits", verbConfirm, "yes", "sometimes")
	k.choice("choice.not_quite", verbReject, "no")
	k.choice("choice.suggest", "")
}

func (k *talk) guessAgain() {
	k.Rejected = append(k.Rejected, k.Cycle)
	k.Cycle, k.RunnerUp, k.Confirmed = k.RunnerUp, "", false
	k.say("guess.wrong")
	if k.Cycle != "" && !slices.Contains(k.Guessed, k.Cycle) {
		k.propose()
		return
	}
	k.Cycle = ""
	k.askNextPart()
}

// explain follows a confirmed guess with the mechanism, and something to do about it.
func (k *talk) explain() {
	k.Confirmed, k.LastCycle, k.reply.Mode = true, k.Cycle, turn.Teaching
	k.sayOf(k.Cycle, "explain")
	k.joke()
	if !k.offerUnasked() {
		k.askNextPart()
	}
}

// topicCycle is the cycle that a "why" is about.
func (k *talk) topicCycle() understand.Cycle {
	if k.Cycle == "" && len(k.Reading.Cycles) > 0 {
		return k.Reading.Cycles[0]
	}
	return k.Cycle
}

func (k *talk) teach() {
	k.Cycle = k.topicCycle()
	k.Guessed = append(k.Guessed, k.Cycle)
	k.explain()
}

func (k *talk) explainChecking() {
	k.reply.Mode = turn.Teaching
	k.Confirmed, k.Guessed = k.Cycle != "", append(k.Guessed, k.Cycle)
	k.reflect()
	k.say("checking.explain")
	if !k.offerUnasked() {
		k.askNextPart()
	}
}

func (k *talk) steady() {
	k.say("steady.acknowledge")
	if !k.offerUnasked() {
		k.say("steady.now")
	}
}

// settle is the night's whole agenda: one brief step, out of bed if wide awake, and a close.
func (k *talk) settle() {
	k.Confirmed, k.Guessed = true, append(k.Guessed, k.Cycle)
	k.reflect()
	k.sayOf(k.Cycle, "night")
	k.say("night.get_up")
	k.offerUnasked()
}

func (k *talk) meet(moment *catalog.Moment) {
	k.Met, k.Tender = append(k.Met, moment.Cue), k.Tender || moment.Tender
	k.Listening = k.Listening || moment.Tender
	if moment.Teaches {
		k.reply.Mode = turn.Teaching
	}
	k.reply.Paragraphs = k.Vary("moment."+string(moment.Cue), moment.Say, nil)
	if moment.Offers {
		k.offerUnasked()
	}
}

func (k *talk) startListening() {
	k.Listening = true
	k.say("listen.start")
}

// listen stays with the member, and leaves techniques until they ask.
func (k *talk) listen() {
	if k.Reading.Has("only_unsure", "only_yes", "only_no", "only_ok") {
		k.say("listen.quiet")
		return
	}
	k.reflect()
	k.say("listen.more")
}

func (k *talk) reflectOnPractice() {
	k.reply.Mode = turn.Reflecting
	if k.Reading.Has("keep_talking", "only_ok", "only_no") {
		k.say("after.open")
		return
	}
	k.reflect()
	k.say("after.noticed")
}

func (k *talk) describePractice() {
	practice := k.Mention.Practice
	k.reply.Mode = turn.Teaching
	k.reply.Paragraphs = []string{practice.WhyItWorks}
	k.present([]suggestion{{practice: practice, reasons: []string{k.Label("reason.asked")}}})
}
