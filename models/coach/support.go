package coach

import "evenkeel/models/turn"

const (
	// After so many turns of steadying, or of closing for the night, someone who is still talking is answered as usual.
	mostSteadying = 3
	mostCloses    = 2
	// Someone in pain is listened to for so many turns before anything is explained.
	listenFirst = 2
)

func (k *talk) steady() {
	if k.Steadied++; k.Steadied == 1 {
		k.sayFresh("steady.acknowledge")
	} else {
		k.sayFresh("steady.stay")
	}
	if !k.offerUnasked() {
		k.say("steady.now")
	}
}

// settle is the night's whole agenda: one brief step, out of bed if wide awake, and a close.
func (k *talk) settle() {
	k.Confirmed, k.Explained, k.Guessed = true, true, append(k.Guessed, k.Cycle)
	if !k.hearNewTheme() {
		k.sayBack()
	}
	k.joinOn(func() { k.say(cycleLine(k.Cycle, "night")) })
	k.sayFresh("night.get_up")
	k.offerUnasked()
}

func (k *talk) closeForTheNight() {
	k.Closes++
	if !k.hearNewTheme() {
		k.remark()
	}
	k.say("night.close")
}

func (k *talk) startListening() {
	k.Listening, k.AskedToListen = true, true
	k.hearNewTheme()
	k.joinOn(func() { k.say("listen.start") })
}

// listen stays with the member, and leaves techniques until they ask.
func (k *talk) listen() {
	if k.blank() && k.sayFresh("listen.quiet") || k.followMoment() {
		return
	}
	k.reflect()
	// Someone who asked only to be heard gets no explanation. Someone grieving may be glad of one.
	if k.Explored++; k.Explored >= listenFirst && k.tender() && !k.Listening && k.giveInsight() {
		k.Explored, k.reply.Mode = -listenFirst, turn.Teaching
		return
	}
	k.thenAsk()
}

func (k *talk) reflectOnPractice() {
	k.reply.Mode = turn.Reflecting
	if k.blank() || k.Reading.Has("keep_talking") {
		k.say("after.open")
		k.await(question{About: aboutPractice})
		return
	}
	k.applyPractice()
}

// applyPractice turns what was noticed in a practice into a plan to use it.
func (k *talk) applyPractice() {
	k.reply.Mode, k.AskedStep = turn.Reflecting, true
	k.reflect()
	k.joinOn(func() { k.say("after.noticed") })
	k.await(question{About: aboutStep})
}
