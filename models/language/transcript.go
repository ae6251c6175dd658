package language

import (
	"context"
	"slices"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// transcript is as much of one session as a model may read.
type transcript struct {
	digest    store.Digest
	exchanges []exchange // those since the digest, oldest first
	// opener is what the coach said unprompted, just before the message being answered.
	opener string
}

type exchange struct {
	id            int64 // of the reply
	member, coach string
	// inRun marks a practice's step, which can be deleted with its run and so stays out of summaries.
	inRun bool
}

func (e exchange) tokens() int { return tokensIn(e.member) + tokensIn(e.coach) + 2*perMessage }

// transcriptOf reads a session's messages before one id. It leaves out whatever was
// written while the member hadn't agreed to a model.
func (m *Model) transcriptOf(ctx context.Context, member account.Account, sessionID, before int64) (talk transcript, err error) {
	scene := m.Engine.View(ctx, member)
	if talk.digest, err = scene.Data.Digest(sessionID); err != nil {
		return talk, err
	}
	messages, err := m.Engine.History(ctx, member, talk.digest.ThroughID, before, turn.MaxHistory)
	messages = slices.DeleteFunc(messages, func(message turn.Message) bool { return message.SessionID != sessionID })
	slices.Reverse(messages)
	for i, message := range messages {
		if message.Reply != nil && message.Reply.Condensed {
			talk.exchanges = nil
		}
		switch reply := message.Reply; {
		case reply == nil:
		case i == 0 || messages[i-1].Reply != nil:
			talk.opener = coachWords(scene.Content, *reply)
		case reply.Consented:
			said := exchange{message.ID, inert(messages[i-1].Text), inert(coachWords(scene.Content, *reply)), reply.RunID != 0}
			talk.exchanges, talk.opener = append(talk.exchanges, said), ""
		default:
			talk.opener = ""
		}
	}
	return talk, err
}

// coachWords leaves out what only code may say: help lines, a decision's record and how to override it.
func coachWords(content *catalog.Snapshot, reply turn.Reply) string {
	switch {
	case reply.Pending != nil:
		return "…"
	case reply.Kind == turn.KindFinality, slices.ContainsFunc(reply.Choices, func(c turn.Choice) bool { return c.Action.Verb == turn.VerbOverride }):
		return line(content, "prompt.said_record")
	case reply.Help != nil:
		return line(content, "prompt.said_help")
	}
	return strings.Join(reply.Paragraphs, "\n\n")
}

// latestWithin returns the newest exchanges that fit, and the room that they leave.
func (t transcript) latestWithin(room int) ([]exchange, int) {
	first := len(t.exchanges)
	for first > 0 && t.exchanges[first-1].tokens() <= room {
		first--
		room -= t.exchanges[first].tokens()
	}
	return t.exchanges[first:], room
}

func asMessages(exchanges []exchange) (messages []Message) {
	for _, e := range exchanges {
		messages = append(messages, Message{Text: e.member}, Message{FromModel: true, Text: e.coach})
	}
	return messages
}
