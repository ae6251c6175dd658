package turn

import (
	"context"
	"iter"
	"slices"
	"sync"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/fault"
)

// lookEvery is how soon a follower sees what another server has written.
const lookEvery = 400 * time.Millisecond

// Follow yields a reply as it stands, and again whenever it grows, until it is settled.
func (e *Engine) Follow(ctx context.Context, member account.Account, id int64) iter.Seq2[Message, error] {
	return func(yield func(Message, error) bool) {
		woken, leave := e.followers.join(id)
		defer leave()
		look := time.NewTicker(lookEvery)
		defer look.Stop()
		var seen *Pending
		for {
			message, err := replyAt(e.View(ctx, member), id)
			if err != nil || message.Reply.Pending == nil {
				yield(message, err)
				return
			}
			if now := message.Reply.Pending; (seen == nil || !slices.Equal(seen.Written, now.Written)) && !yield(message, nil) {
				return
			}
			seen = message.Reply.Pending
			select {
			case <-woken:
			case <-look.C:
			case <-ctx.Done():
				yield(Message{}, ctx.Err())
				return
			}
		}
	}
}

// Await returns a reply once it is settled.
func (e *Engine) Await(ctx context.Context, member account.Account, id int64) (last Message, err error) {
	for message, failure := range e.Follow(ctx, member, id) {
		last, err = message, failure
	}
	return last, err
}

func replyAt(scene *Scene, id int64) (Message, error) {
	found, err := messages(scene.Data, id-1, id+1, 1)
	if err != nil {
		return Message{}, err
	}
	if len(found) == 0 || found[0].ID != id || found[0].Reply == nil {
		return Message{}, fault.New(fault.NotFound, "There's no such reply. It may have been deleted.")
	}
	found[0].Reply.lapse(scene.Now)
	return found[0], nil
}

func (m Message) pendingAt(now time.Time) bool {
	m.Reply.lapse(now)
	return m.Pending()
}

// Pending reports a reply that isn't to be shown yet.
func (m Message) Pending() bool { return m.Reply != nil && m.Reply.Pending != nil }

// followers spares those on this server the wait for their next look at the database.
type followers struct {
	mutex sync.Mutex
	of    map[int64][]chan struct{}
}

func (f *followers) join(id int64) (woken <-chan struct{}, leave func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.of == nil {
		f.of = map[int64][]chan struct{}{}
	}
	bell := make(chan struct{}, 1)
	f.of[id] = append(f.of[id], bell)
	return bell, func() {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		if f.of[id] = slices.DeleteFunc(f.of[id], func(other chan struct{}) bool { return other == bell }); len(f.of[id]) == 0 {
			delete(f.of, id)
		}
	}
}

func (f *followers) wake(id int64) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, bell := range f.of[id] {
		select {
		case bell <- struct{}{}:
		default: // it is already due to look
		}
	}
}
