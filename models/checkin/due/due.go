// Package due works through rows that fall due in the database, on any number of servers.
package due

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"
)

const (
	// Lease is how long a claimed row is left to its server. It is far longer than any one job.
	Lease = 2 * time.Minute
	// workers bounds the jobs under way in one queue, so that a slow one holds up few others.
	workers   = 16
	lookEvery = time.Second
	// A database that is down is reported this often.
	restAfterFailure = 15 * time.Second
)

// Queue does a job for each row that is due. A job must move its row on or delete
// it; if it fails to, the row is claimed again when the lease ends.
type Queue[Row any] struct {
	name  string
	claim func(context.Context) (Row, bool, error)
	job   func(context.Context, Row) error
	nudge chan struct{}
}

func NewQueue[Row any](name string, claim func(context.Context) (Row, bool, error), job func(context.Context, Row) error) *Queue[Row] {
	return &Queue[Row]{name, claim, job, make(chan struct{}, 1)}
}

// Nudge has Run look for work at once.
func (q *Queue[Row]) Nudge() {
	select {
	case q.nudge <- struct{}{}:
	default:
	}
}

// Drain does everything that is due, one job after another.
func (q *Queue[Row]) Drain(ctx context.Context) (failures error) {
	for {
		row, found, err := q.claim(ctx)
		if !found {
			return errors.Join(failures, err)
		}
		failures = errors.Join(failures, q.do(ctx, row))
	}
}

// Run works until ctx ends, and waits for the jobs under way.
func (q *Queue[Row]) Run(ctx context.Context, log *slog.Logger) {
	var jobs sync.WaitGroup
	defer jobs.Wait()
	report := func(err error) {
		if err != nil && ctx.Err() == nil {
			log.Warn("background work failed", "queue", q.name, "error", err)
		}
	}
	busy := make(chan struct{}, workers)
	for ctx.Err() == nil {
		busy <- struct{}{}
		row, found, err := q.claim(ctx)
		if report(err); !found {
			<-busy
			q.rest(ctx, err)
			continue
		}
		jobs.Go(func() {
			report(q.do(ctx, row))
			<-busy
			q.Nudge()
		})
	}
}

func (q *Queue[Row]) rest(ctx context.Context, failure error) {
	wait := lookEvery
	if failure != nil {
		wait = restAfterFailure
	}
	select {
	case <-ctx.Done():
	case <-q.nudge:
	case <-time.After(wait):
	}
}

// do keeps one row's panic from stopping the server.
func (q *Queue[Row]) do(ctx context.Context, row Row) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return q.job(ctx, row)
}

// Busy is a service's request to be left alone for a while.
type Busy struct {
	For time.Duration
}

func (b Busy) Error() string { return fmt.Sprintf("the service asked for a wait of %s", b.For) }

// Backoff doubles from First to Most.
type Backoff struct {
	First, Most time.Duration
}

// After is the wait that follows so many failures in a row, or longer if the last one asked for that.
func (b Backoff) After(failures int, last error) time.Duration {
	wait := b.First
	for ; failures > 1 && wait < b.Most; failures-- {
		wait *= 2
	}
	busy, _ := errors.AsType[Busy](last)
	return max(min(wait, b.Most), busy.For)
}
