package store_test

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"testing"
	"time"

	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

// Changes that queue together share a commit on SQLite, and each must still stand or fall alone.
func TestChangesAtOnceAreKeptOrUndoneOneByOne(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		const changes = 200
		refused := errors.New("refused")
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		var writers sync.WaitGroup
		for n := range changes {
			writers.Go(func() {
				subject, ctx, want := strconv.Itoa(n), t.Context(), []error{nil, refused, refused, context.Canceled}[n%4]
				if n%4 == 3 {
					ctx = cancelled
				}
				err := recovered(func() error {
					return db.Write(ctx, func(q *store.Queries) error {
						if err := q.AddAttempt(subject, time.Now()); err != nil || n%4 != 2 {
							return errors.Join(err, want)
						}
						panic(refused)
					})
				})
				// A reader has a connection of its own, so it sees only what is committed.
				kept, readErr := db.Read(t.Context()).CountAttempts(subject)
				if !errors.Is(err, want) || readErr != nil || (kept == 1) != (want == nil) {
					t.Errorf("change %d gave %v, want %v, and left %d rows (%v)", n, err, want, kept, readErr)
				}
			})
		}
		writers.Wait()
	})
}

func recovered(run func() error) (err error) {
	defer func() {
		if cause, ok := recover().(error); ok {
			err = fmt.Errorf("panic: %w", cause)
		}
	}()
	return run()
}
