package store

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"gorm.io/gorm"

	"evenkeel/models/fault"
)

// longestSilence is real time, since it bounds how long someone waits for help.
const longestSilence = 3 * time.Second

var errSilent = &fault.Outage{Cause: fault.DatabaseUnreachable, Detail: errors.New("PostgreSQL has stopped answering")}

// UnlessSilent runs work, and gives it up once PostgreSQL has answered nobody for longestSilence.
// A plain deadline would also fail those who are queueing for a database that is only busy.
func (d *DB) UnlessSilent(ctx context.Context, work func(context.Context) error) error {
	pulse, watched := d.reader.Plugins[pulseName].(*pulse)
	if !watched {
		return work(ctx)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go pulse.watch(ctx, cancel)
	err := work(ctx)
	if err != nil && errors.Is(context.Cause(ctx), errSilent) {
		return errSilent
	}
	return err
}

// pulse counts PostgreSQL's answers. It is a tracer to pgx, and a plugin to GORM, which keeps it with the pool.
type pulse struct {
	answers atomic.Uint64
}

const pulseName = "pulse"

func (p *pulse) watch(ctx context.Context, giveUp context.CancelCauseFunc) {
	for ctx.Err() == nil {
		before := p.answers.Load()
		select {
		case <-ctx.Done():
		case <-time.After(longestSilence):
			if p.answers.Load() == before {
				giveUp(errSilent)
			}
		}
	}
}

func (*pulse) Name() string { return pulseName }

func (*pulse) Initialize(*gorm.DB) error { return nil }

func (*pulse) TraceQueryStart(ctx context.Context, _ *pgx.Conn, _ pgx.TraceQueryStartData) context.Context {
	return ctx
}

func (p *pulse) TraceQueryEnd(_ context.Context, _ *pgx.Conn, end pgx.TraceQueryEndData) {
	if end.Err == nil {
		p.answers.Add(1)
	}
}
