package turn

import (
	"errors"
	"slices"
	"time"
)

// approachLasts is how long an unanswered check-in stands in for the greeting.
const approachLasts = 24 * time.Hour

// Approach begins a turn in which the coach may speak first. It writes nothing.
func Approach(scene *Scene) (*Turn, error) {
	t, err := begin(scene)
	if err == nil {
		t.Opening = true
	}
	return t, err
}

// Speak stores words that answer nothing, and returns their message's id. They are no
// contact: the session that holds them counts only once the member has answered.
func (t *Turn) Speak(reply Reply) (id int64, err error) {
	if err := errors.Join(append(t.problems, checkReply(reply))...); err != nil {
		return 0, err
	}
	if t.Session.ID == 0 {
		if t.Session.ID, err = t.Data.AddSession(t.Now); err != nil {
			return 0, err
		}
	}
	reply.Unprompted, reply.Lines = true, t.said
	if err := t.storeReply(reply, ""); err != nil {
		return 0, err
	}
	stored, err := t.LatestMessage()
	if err != nil {
		return 0, err
	}
	return stored.ID, t.states.save(t.Data)
}

// LastHeard is when the member last took a turn, or the zero time.
func (t *Turn) LastHeard() time.Time { return t.conversation.LastAt }

// SessionEnds is when the last session lapses or lapsed, if nothing more is said.
func (t *Turn) SessionEnds() time.Time { return t.conversation.LastAt.Add(sessionQuiet) }

// Awaited reports that a step or a safety question is waiting for its answer.
func (t *Turn) Awaited() bool { return t.Previous.waits() }

// noteApproach makes the member's next message an answer to a check-in, and part of its session.
func (t *Turn) noteApproach(latest Message) {
	if !latest.Reply.Unprompted {
		return
	}
	t.Previous, t.approached = *latest.Reply, t.Now.Sub(latest.At) < approachLasts
	if t.Session.Begins && latest.SessionID != t.conversation.SessionID {
		t.Session.ID = latest.SessionID
	}
}

// LastReplies are the closing ones of the last session in which the member spoke, newest first.
func (t *Turn) LastReplies() ([]Message, error) {
	const lookBack = 40 // messages, which is more than two weeks of check-ins can bury
	found, err := messages(t.Data, 0, 0, lookBack)
	return slices.DeleteFunc(found, func(m Message) bool {
		return m.SessionID != t.conversation.SessionID || m.Reply == nil || m.Reply.Unprompted
	}), err
}

// LatestMessage is the zero Message if there is none.
func (s *Scene) LatestMessage() (Message, error) {
	found, err := messages(s.Data, 0, 0, 1)
	if len(found) == 0 {
		return Message{}, err
	}
	return found[0], err
}
