package coach

import (
	"slices"
	"strings"

	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// The coach's buttons. Replies store them, so they must not change.
const (
	verbConfirm  = "confirm"
	verbReject   = "reject"
	verbDecline  = "decline"
	verbOther    = "other"
	verbWhy      = "why"
	verbListen   = "listen"
	verbTopic    = "topic"
	verbMore     = "more"
	verbAgree    = "agree"
	verbDisagree = "disagree"
	verbDone     = "done"
	verbNotDone  = "not_done"
	verbMoveOn   = "move_on"
	verbStep     = "step"
	// verbAnswer marks a likely answer, which is taken as if it had been typed.
	verbAnswer = "answer"
)

func (k *talk) picked() {
	switch k.Pick.Verb {
	case verbConfirm:
		k.confirm()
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
	case verbTopic:
		k.answer(k.Content.Topics.ByID(k.Pick.Arg))
	case verbMore:
		k.tellMore()
	case verbAgree:
		k.agree(k.Pick.Arg)
	case verbStep:
		if !k.proposeStep() {
			k.suggest()
		}
	case verbDisagree:
		k.say("step.declined")
	case verbDone, verbNotDone:
		k.reviewStep()
	default:
		k.say("explore.open")
	}
}

// bringsMore reports that a typed yes or no came with something that needs its own answer.
func (k *talk) bringsMore() bool {
	moment := k.moment()
	return !k.pressed() && (k.Reading.Has("suggest", "what_to_do", "vent", "goodbye") || moment != nil && moment.First ||
		k.news.crisis || k.news.checking || k.news.theme && k.tender() ||
		k.askedOfPractice() != nil || k.Reading.Has("asks_simpler"))
}

// pressed reports that the text is a button's label, and so not the member's own words.
func (k *talk) pressed() bool {
	choice, pressed := k.Previous.Labelled(k.Text)
	return pressed && k.Steer == nil && choice.Action.Verb != verbAnswer
}

// choice adds a button. Without a verb, it is only a shortcut for typing its label.
func (k *talk) choice(label, verb string, cues ...understand.Cue) {
	k.choiceOf(k.Label(label), verb, "", cues...)
}

func (k *talk) choiceOf(label, verb, arg string, cues ...understand.Cue) {
	choice := turn.Choice{Label: label, Cues: cues}
	if verb != "" {
		choice.Action = turn.Action{Flow: flowName, Verb: verb, Arg: arg}
	}
	k.reply.Choices = append(k.reply.Choices, choice)
}

// offerAnswers spares someone on a phone, or short of words, from typing.
func (k *talk) offerAnswers(key string) {
	for _, answer := range k.Content.Lines[key] {
		k.reply.Choices = append(k.reply.Choices, turn.Choice{Label: string(answer), Action: turn.Action{Verb: verbAnswer}})
	}
	if len(k.reply.Choices) > 0 {
		k.choice("choice.suggest", "")
	}
}

func (k *talk) offerStarters() {
	for _, starter := range k.Content.Lines["choice.starters"] {
		k.choiceOf(string(starter), "", "")
	}
	k.choice("choice.suggest", "")
}

// offerWaysOn gives the general buttons. A reply that asks nothing leads with one that carries this very talk on.
func (k *talk) offerWaysOn() {
	if !strings.HasSuffix(strings.Join(k.reply.Paragraphs, ""), "?") && !k.Reading.Has("goodbye") {
		k.offerNextThing()
	}
	k.choice("choice.suggest", "")
	switch {
	case k.Listening, k.tender():
	case k.canTeach():
		k.choice("choice.teach", "")
	default:
		k.choice("choice.vent", verbListen)
	}
	k.choice("choice.goodbye", "")
}

func (k *talk) offerNextThing() {
	practice := k.Content.Practice(k.Suggested)
	switch {
	case k.Listening, k.tender(), k.AtRisk, k.manner.NoOffers, k.Now.Before(k.QuietUntil):
	case practice != nil && !slices.Contains(k.Passed, practice.ID):
		k.reply.Choices = append(k.reply.Choices, k.StartChoice(practice))
	case !k.Night() && k.Label("choice.step") != "" && k.mayProposeStep():
		k.choice("choice.step", verbStep)
	}
}
