package coach

import (
	"slices"

	"evenkeel/models/catalog"
	"evenkeel/models/memory/notes"
	"evenkeel/models/turn"
)

// guess proposes a cycle for the member to confirm, unless they have confirmed it before.
func (k *talk) guess() {
	k.reflect()
	known := k.notes(notes.Cycle)
	line := "guess.again"
	switch {
	case k.Reading.SureOfCycle && slices.ContainsFunc(known, func(note notes.Note) bool { return note.Key == string(k.Cycle) && !note.Corrected }):
	case !k.Explained && k.Explored >= usefulBy: // asking first would put off anything useful for too long
		line = "guess.stated"
	default:
		k.propose()
		return
	}
	k.joinOn(func() { k.sayWith(line, catalog.Fills{"pattern": k.cycleName()}) })
	k.explain()
}

func (k *talk) propose() {
	k.Guessed, k.Explored = append(k.Guessed, k.Cycle), k.Explored+1
	k.joinOn(func() { k.say(cycleLine(k.Cycle, "guess")) })
	k.choice("choice.fits", verbConfirm, "yes", "sometimes")
	k.choice("choice.not_quite", verbReject, "no")
	k.choice("choice.suggest", "")
}

// unsupported reports a doubtful guess that neither this message nor the theme bears out.
func (k *talk) unsupported() bool {
	theme := k.theme()
	return k.Doubtful && !slices.Contains(k.Reading.Cycles, k.Cycle) && (theme == nil || theme.Cycle != k.Cycle)
}

// hedge goes before the explanation of a cycle that the member has neither confirmed nor denied.
func (k *talk) hedge() {
	switch {
	case !slices.Contains(k.Guessed, k.Cycle):
		k.sayWith("guess.stated", catalog.Fills{"pattern": k.cycleName()})
	case !slices.Contains(k.Reading.Cycles, k.Cycle):
		k.sayFresh("guess.unconfirmed")
	}
}

func (k *talk) confirm() {
	if k.Cycle == "" { // the talk has moved on since the button was shown
		k.explore()
		return
	}
	k.keep(notes.Cycle, string(k.Cycle), k.cycleName())
	if k.corrected() {
		k.sayFresh("reflect.corrected")
		k.joinOn(func() { k.hearNewTheme() })
	} else if !k.pressed() && !k.hearNewTheme() {
		k.remark()
	}
	k.explain()
}

// guessAgain follows a wrong guess. The member's own account beats a second guess.
func (k *talk) guessAgain() {
	k.say("guess.wrong")
	switch {
	case k.news.cycle != "":
		k.propose()
	case k.pressed() || k.brief():
		k.Explored++
		k.joinOn(func() { k.say("guess.ask") })
		k.await(question{About: aboutAnything})
	default:
		k.hearNewTheme()
		k.goOn()
	}
}

// explain gives the mechanism, and something to do about it.
func (k *talk) explain() {
	k.Confirmed, k.Guessed = true, append(k.Guessed, k.Cycle)
	k.sayHowItWorks()
	k.joke()
	if !k.offerUnasked() {
		k.ask()
	}
}

// sayHowItWorks gives the most particular explanation that the member hasn't heard lately.
func (k *talk) sayHowItWorks() (said bool) {
	cycle := k.likelyCycle()
	switch {
	case k.manner.Brief && k.sayFresh(cycleLine(cycle, "plainly")):
	case k.giveInsight():
		if k.manner.Detailed {
			k.sayFresh(cycleLine(k.Cycle, "explain"))
		}
	case k.sayFresh(cycleLine(k.Cycle, "explain")), k.Cycle == "" && !k.Explained && k.sayFresh("explain.any"):
	default:
		return false
	}
	k.Explained, k.Explored, k.reply.Mode = true, 0, turn.Teaching
	return true
}

func (k *talk) canTeach() bool {
	theme := k.theme()
	return k.Fresh(cycleLine(k.Cycle, "explain")) || theme != nil && k.FreshAmong(themeLine(theme, "insight"), theme.Insight)
}

func (k *talk) teach() {
	k.Confirmed, k.Guessed = k.Cycle != "", append(k.Guessed, k.Cycle)
	k.sayHowItWorks()
	if !k.offerUnasked() {
		k.ask()
	}
}

func (k *talk) explainChecking() {
	k.Confirmed, k.Guessed, k.Explained, k.reply.Mode = k.Cycle != "", append(k.Guessed, k.Cycle), true, turn.Teaching
	if !k.hearNewTheme() {
		k.sayBack()
	}
	k.say("checking.explain")
	if !k.offerUnasked() {
		k.ask()
	}
}
