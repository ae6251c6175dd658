// Package checkin lets the coach get in touch first: check-ins about what was last
// discussed, and the reminders that other features have set. Each is stored in the
// chat, and then announced over whichever channels the member uses.
package checkin

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"evenkeel/models/account"
	"evenkeel/models/checkin/due"
	"evenkeel/models/practice"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

type Service struct {
	turn.Stage
	Accounts *account.Service
	Runner   *practice.Runner
	// ChatOff overrules an admin's switch. Either leaves only the mail that isn't about the chat.
	ChatOff bool

	// Each of these is nil unless it is set up.
	Writer   Writer
	Push     Pusher
	Telegram Messenger
	Mail     Mailer
}

// Run schedules and delivers until ctx ends. Each channel has its own queue, so one that is down delays no other.
func (s *Service) Run(ctx context.Context, log *slog.Logger) {
	var queues sync.WaitGroup
	for channel := range s.senders() {
		queues.Go(func() { s.outbox(channel).Run(ctx, log) })
	}
	s.wakeups().Run(ctx, log)
	queues.Wait()
}

// CatchUp does once what Run does continually.
func (s *Service) CatchUp(ctx context.Context) error {
	err := s.wakeups().Drain(ctx)
	for channel := range s.senders() {
		err = errors.Join(err, s.outbox(channel).Drain(ctx))
	}
	return err
}

func (s *Service) wakeups() *due.Queue[store.Wakeup] {
	return due.NewQueue("check-ins", func(ctx context.Context) (store.Wakeup, bool, error) {
		return s.DB.ClaimWakeup(ctx, s.Now(), s.Now().Add(due.Lease))
	}, s.visit)
}

func (s *Service) outbox(channel channel) *due.Queue[store.Delivery] {
	return due.NewQueue(string(channel), func(ctx context.Context) (store.Delivery, bool, error) {
		return s.DB.ClaimDelivery(ctx, string(channel), s.Now(), s.Now().Add(due.Lease))
	}, s.deliver)
}

// chatOff asks again before believing it, since work is put off for hours on its word.
func (s *Service) chatOff(ctx context.Context) bool {
	if s.ChatOff || !s.Accounts.ChatIsOff(ctx) {
		return s.ChatOff
	}
	on, err := s.Accounts.RereadSwitches(ctx)
	return err != nil || on.Has(account.ChatOff)
}

// sceneOf sets the scene for whoever owns the data, with their profile as it is now.
func (s *Service) sceneOf(data *store.Owned) (*turn.Scene, error) {
	member, err := account.Owner(data)
	return &turn.Scene{Member: member, Now: s.Now().UTC(), Content: s.Library.Live(), Data: data}, err
}
