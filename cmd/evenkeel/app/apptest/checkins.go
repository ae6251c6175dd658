package apptest

import (
	"slices"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/checkin"
	"evenkeel/models/turn"
)

func (m *Member) WithCheckins() *Member {
	return m.With(func(p *account.Profile) { p.Checkins = true })
}

// Pass moves the clock on in steps, and runs the scheduler and the channels at each.
func (w *World) Pass(length, step time.Duration) {
	w.t.Helper()
	for ; length > 0; length -= step {
		w.Advance(step)
		Must(w.t, w.Checkins.CatchUp(w.t.Context()))
	}
}

// NextCheckin is the preview, for the member's profile as it is now.
func (m *Member) NextCheckin() checkin.Preview {
	t := m.world.t
	t.Helper()
	member, err := m.world.Accounts.ByEmail(t.Context(), m.Email)
	Must(t, err)
	m.Account = member
	preview, err := m.world.Checkins.Next(t.Context(), member)
	Must(t, err)
	return preview
}

// AwaitCheckin moves the clock to the next check-in, and returns what was then the latest message.
func (m *Member) AwaitCheckin() turn.Reply {
	w := m.world
	w.t.Helper()
	w.Advance(m.NextCheckin().At.Sub(w.Now()))
	Must(w.t, w.Checkins.CatchUp(w.t.Context()))
	latest, err := w.Engine.View(w.t.Context(), m.Account).LatestMessage()
	Must(w.t, err)
	if latest.Reply == nil || !latest.Reply.Unprompted || !latest.At.Equal(w.Now()) {
		w.t.Fatalf("no check-in came at %s; the latest message is %+v", w.Now(), latest)
	}
	m.Last = *latest.Reply
	return m.Last
}

// Unprompted lists the member's check-ins and reminders, oldest first.
func (m *Member) Unprompted() []turn.Message {
	t := m.world.t
	t.Helper()
	messages, err := m.world.Engine.History(t.Context(), m.Account, 0, 0, turn.MaxHistory)
	Must(t, err)
	slices.Reverse(messages)
	return slices.DeleteFunc(messages, func(message turn.Message) bool { return message.Reply == nil || !message.Reply.Unprompted })
}
