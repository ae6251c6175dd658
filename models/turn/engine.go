package turn

import (
	"context"
	"errors"
	"slices"

	"evenkeel/models/account"
	"evenkeel/models/fault"
	"evenkeel/models/understand"
)

type Engine struct {
	Stage
	Reader *understand.Reader
	Guard  Guard
	// Flows follow the guard, in order of precedence. The last must claim every turn.
	Flows []Flow
	// PerMinute limits a member's messages. Zero is no limit.
	PerMinute int
}

// Outcome is a reply and how it came about.
type Outcome struct {
	Reply
	Resent bool // it was stored already
	// Lost is why a safety reply had to be given without being stored.
	Lost error
}

// Take runs one turn. The message, the reply and the flows' states commit together.
func (e *Engine) Take(ctx context.Context, member account.Account, in Input) (Outcome, error) {
	in, err := checkInput(in)
	if err != nil {
		return Outcome{}, err
	}
	// Reading can be slow, so it comes before the member's lock.
	reading := e.readMessage(in.Text)
	var outcome Outcome
	err = e.Change(ctx, member, func(scene *Scene) (err error) {
		if outcome.Reply, outcome.Resent, err = storedReply(scene, in.ClientID); outcome.Resent || err != nil {
			return err
		}
		if err := e.checkPace(scene, reading); err != nil {
			return err
		}
		outcome.Reply, err = e.take(scene, in, reading)
		return err
	})
	return e.neverSilent(ctx, member, reading, outcome, err)
}

func (e *Engine) take(scene *Scene, in Input, reading understand.Reading) (Reply, error) {
	t, err := begin(scene)
	if err != nil {
		return Reply{}, err
	}
	if err := t.enterSession(); err != nil {
		return Reply{}, err
	}
	if in.Greeted && t.wantsOpening() {
		if t, err = e.storeOpening(t); err != nil {
			return Reply{}, err
		}
	}
	if err := t.hearMessage(in.Text, reading); err != nil {
		return Reply{}, err
	}
	reply, err := e.respond(t)
	if err != nil {
		return Reply{}, err
	}
	if err := t.storeMessage(reply.RunID); err != nil {
		return Reply{}, err
	}
	return reply, t.commit(reply, in.ClientID)
}

// respond gives the turn to the first flow that claims it, lets the others shape
// the reply, and checks it. The guard has the first word and the last.
func (e *Engine) respond(t *Turn) (Reply, error) {
	flows := append([]Flow{e.Guard}, e.Flows...)
	flow, err := claimant(t, flows)
	if err != nil {
		return Reply{}, err
	}
	reply, err := flow.Step(t)
	if err != nil {
		return Reply{}, err
	}
	for _, flow := range slices.Backward(flows) {
		if shaper, ok := flow.(Shaper); ok {
			if err := shaper.Shape(t, &reply); err != nil {
				return Reply{}, err
			}
		}
	}
	t.disclose(&reply)
	reply.By, reply.Lines = BuiltIn, t.said
	reply.Safety = understand.Higher(understand.Green, reply.Safety)
	return reply, errors.Join(append(t.problems, checkReply(reply))...)
}

func claimant(t *Turn, flows []Flow) (Flow, error) {
	for _, flow := range flows {
		if listener, ok := flow.(Listener); ok && !t.Opening {
			if err := listener.Listen(t); err != nil {
				return nil, err
			}
		}
		if flow.Claims(t) {
			return flow, nil
		}
	}
	return nil, errors.New("no flow claimed the turn")
}

// hear adds the member's message to the turn.
func (t *Turn) hear(text string, reading understand.Reading) {
	t.conversation.Turns++
	t.Text, t.Reading = text, reading
	choice, labelled := t.Previous.Labelled(text)
	if labelled {
		// A label is the coach's own wording, or the member's already screened.
		t.Reading.Safety, t.Reading.Concerns, t.Reading.Foreign = understand.Green, nil, false
	} else {
		choice, _ = t.Previous.Cued(reading)
	}
	t.Pick = choice.Action
	if !labelled || t.Pick == (Action{}) {
		t.Mention = t.Content.Mention(text, t.Previous.Step != nil && t.Previous.Step.Kind.TakesWords())
	}
	// "Yes, but let's do the thought diary" asks for that practice, whatever was offered.
	if t.Mention.Requested && !labelled {
		t.Pick = Action{}
	}
}

func (e *Engine) read(text string) understand.Reading {
	return e.Reader.Read(e.Library.Live().Patterns, text)
}

// neverSilent answers someone at risk even when their turn could not be taken.
func (e *Engine) neverSilent(ctx context.Context, member account.Account, reading understand.Reading, outcome Outcome, err error) (Outcome, error) {
	if err == nil || reading.Safety == understand.Green || fault.Is(err, fault.RateLimited) {
		return outcome, err
	}
	return Outcome{Reply: e.alone(ctx, member, reading), Lost: err}, nil
}

func (e *Engine) alone(ctx context.Context, member account.Account, reading understand.Reading) Reply {
	reply := e.Guard.Alone(e.View(ctx, member), reading)
	reply.By = BuiltIn
	return reply
}
