package views

import (
	"slices"

	"evenkeel/models/measure"
	"evenkeel/models/turn"
)

// Chat is some of the log, and what is needed to answer it.
type Chat struct {
	Messages []turn.Message // oldest first
	// Opening is the coach's greeting, not yet stored.
	Opening *turn.Reply
	// Latest is the reply whose buttons are live, and LatestID the newest message shown.
	Latest   turn.Reply
	LatestID int64
	// Earlier is the id before which older messages lie, or zero if there are none.
	Earlier int64
	// Nonce makes a resend of this form recognisable.
	Nonce string
	Draft string
	// Back is the page that a safety reply took the member away from.
	Back    string
	Failure *Failure
	Remark  Remark
	// Rating is asked beneath the latest reply, if this is a time for one.
	Rating *measure.Question
}

// Remark explains why a form that was sent added nothing to the log.
type Remark string

const (
	Resent  Remark = "That message had already arrived, so it wasn't sent twice."
	MovedOn Remark = "The conversation had already moved on, so here is where it stands."
)

const composerID = "composer"

// startChoice finds the button that starts an offered practice.
func startChoice(reply turn.Reply, offer turn.Offer) turn.Choice {
	if i := slices.IndexFunc(reply.Choices, func(c turn.Choice) bool { return starts(c, offer) }); i >= 0 {
		return reply.Choices[i]
	}
	return turn.Choice{Label: offer.Name}
}

func starts(choice turn.Choice, offer turn.Offer) bool {
	return choice.Action.Verb == turn.VerbStart && choice.Action.Arg == offer.PracticeID
}

// answersBesideOffers leaves out the choices that the offers' own cards show.
func answersBesideOffers(reply turn.Reply) []turn.Choice {
	return slices.DeleteFunc(reply.ChoicesIn(turn.Answers), func(choice turn.Choice) bool {
		return slices.Contains(choice.Cues, "why_this") ||
			slices.ContainsFunc(reply.Offers, func(offer turn.Offer) bool { return starts(choice, offer) })
	})
}

func offerLook(position int) look {
	if position == 0 {
		return primary
	}
	return outlined
}
