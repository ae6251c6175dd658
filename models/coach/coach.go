// Package coach is the built-in coach. A reply reflects something that the member
// said and then makes one move: ask, explain, offer or reflect. What it says is
// in content/lines and content/moments.yaml; what it suggests, in content/tables.
package coach

import (
	"errors"
	"slices"
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// Coach is the flow of last resort: it claims every turn that reaches it.
type Coach struct{}

const flowName = "coach"

// The coach's buttons. Replies store them, so they must not change.
const (
	verbConfirm = "confirm"
	verbReject  = "reject"
	verbDecline = "decline"
	verbOther   = "other"
	verbWhy     = "why"
	verbListen  = "listen"
)

// talk is the coach's work on one turn.
type talk struct {
	*turn.Turn
	*memory
	// news is what this message added to what was known.
	news  news
	reply turn.Reply
	err   error
}

func (Coach) Claims(*turn.Turn) bool { return true }

func (Coach) Step(t *turn.Turn) (turn.Reply, error) {
	k := &talk{Turn: t, memory: memoryOf(t), reply: turn.Reply{Kind: turn.KindCoach, Mode: turn.Exploring}}
	k.news = k.absorb(t)
	k.chooseRegister()
	lostBefore := k.Lost
	k.move()()
	k.Lost = k.Lost && !lostBefore
	if len(k.reply.Choices) == 0 {
		k.offerWaysOn()
	}
	return k.reply, k.err
}

// move picks the one thing that this reply does. The order is the coach's sense of priority.
func (k *talk) move() func() {
	said, moment := k.Reading, k.moment()
	switch {
	case k.Opening:
		return k.greet
	case k.Pick.Flow == flowName && !k.bringsMore():
		return k.picked
	case k.Mention.AskedOf:
		return k.describePractice
	case said.Has("suggest"):
		return k.suggest
	case said.Has("goodbye"):
		return k.goodbye
	case moment != nil && moment.First:
		return func() { k.meet(moment) }
	case said.Has("what_to_do"), k.asksAboutProblem():
		return k.suggest
	case said.Has("vent"):
		return k.startListening
	case k.news.crisis:
		return k.steady
	case said.Has("declines"):
		return k.acceptDecline
	case k.news.checking:
		return k.explainChecking
	case said.Has("asks_why") && k.topicCycle() != "":
		return k.teach
	case k.Listening:
		return k.listen
	case k.news.cycle != "" && k.Night():
		return k.settle
	case said.Minutes != nil && k.mayOffer():
		return k.suggest
	case k.news.cycle != "":
		return k.guess
	case moment != nil:
		return func() { k.meet(moment) }
	case said.Distress != nil && k.Cycle != "" && k.mayOffer():
		return k.suggest
	case k.Previous.Mode == turn.Reflecting && k.Previous.Kind == turn.KindPractice:
		return k.reflectOnPractice
	case k.Night() && k.Cycle != "" && k.Fresh("night.close"):
		return func() { k.say("night.close") }
	}
	return k.explore
}

// asksAboutProblem reports a problem followed by a question, which asks what to do in words that no cue lists.
func (k *talk) asksAboutProblem() bool {
	sentences := pieces(k.Text)
	last := len(sentences) - 1
	for last > 0 && sentences[last] == "" {
		last--
	}
	question := understand.Reading{Cues: k.Content.Patterns.Cues(sentences[last])}
	return len(k.Reading.Cycles) > 0 && last > 0 && strings.HasSuffix(k.Text, "?") && !question.Has("wonders", "asks_why")
}

// bringsMore reports that a typed yes or no came with something that needs its own answer.
func (k *talk) bringsMore() bool {
	_, pressed := k.Previous.Labelled(k.Text)
	return !pressed && (k.Reading.Has("suggest", "what_to_do", "vent", "goodbye") || k.news.crisis || k.news.checking)
}

func (k *talk) picked() {
	switch k.Pick.Verb {
	case verbConfirm:
		k.explain()
	case verbReject:
		k.guessAgain()
	case verbDecline:
		k.acceptDecline()
	case verbOther:
		k.suggestOther()
	case verbWhy:
		k.giveReasons()
	case verbListen:
		k.startListening()
	}
}

// Shape keeps up with turns that other flows take.
func (Coach) Shape(t *turn.Turn, reply *turn.Reply) error {
	m := memoryOf(t)
	atRisk := understand.Higher(t.Reading.Safety, reply.Safety) != understand.Green && !t.Opening
	m.Tender = m.Tender || atRisk
	switch {
	case reply.Kind == turn.KindSafety:
		// What follows a disclosure is not a thinking habit to be explained.
		m.Asked, m.Listening = "", m.Listening || atRisk
	case reply.Kind == turn.KindPractice:
		// Whatever was said about the moment before a practice no longer holds after it.
		m.Asked, m.Declines, m.Distress, m.Listening = "", 0, nil, false
	case t.Reading.Has("not_what_i_meant", "step_out"):
		m.Listening = false
	}
	return nil
}

// moment is the first that the message cues, unless it has just been met.
func (k *talk) moment() *catalog.Moment {
	for i, moment := range k.Content.Moments {
		if k.Reading.Has(moment.Cue) && (moment.First || !slices.Contains(k.Met, moment.Cue)) {
			return &k.Content.Moments[i]
		}
	}
	return nil
}

func (k *talk) say(key string) { k.sayWith(key, nil) }

func (k *talk) sayWith(key string, fills catalog.Fills) {
	k.reply.Paragraphs = append(k.reply.Paragraphs, k.Say(key, fills)...)
}

// sayOf says one of a cycle's lines.
func (k *talk) sayOf(cycle understand.Cycle, line string) { k.say(cycleLine(cycle, line)) }

func cycleLine(cycle understand.Cycle, line string) string { return string(cycle) + "." + line }

func (k *talk) choice(label, verb string, cues ...understand.Cue) {
	choice := turn.Choice{Label: k.Label(label), Cues: cues}
	if verb != "" {
		choice.Action = turn.Action{Flow: flowName, Verb: verb}
	}
	k.reply.Choices = append(k.reply.Choices, choice)
}

func (k *talk) offerWaysOn() {
	k.choice("choice.suggest", "")
	if k.Cycle != "" && !k.Listening && k.Fresh(cycleLine(k.Cycle, "explain")) {
		k.choice("choice.teach", "")
	} else if !k.Listening {
		k.choice("choice.vent", verbListen)
	}
	k.choice("choice.goodbye", "")
}

func (k *talk) fail(err error) { k.err = errors.Join(k.err, err) }
