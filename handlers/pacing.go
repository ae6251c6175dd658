package handlers

import (
	"context"
	"sync"

	"golang.org/x/time/rate"
)

const (
	// Reading a text takes one unit, and one more for each of these.
	bytesPerUnit = 1000
	// Nobody types this much, and the largest form fits in one burst.
	unitsPerSecond = 5
	unitsAtOnce    = 300
)

// pacing bounds the reading that one account can ask of this server. It delays
// and never refuses, so that no text goes unscreened.
type pacing struct {
	sync.Mutex
	byAccount map[int64]*rate.Limiter
}

// wait fails only if the sender gives up first.
func (p *pacing) wait(ctx context.Context, account int64, text string) error {
	return p.of(account).WaitN(ctx, min(1+len(text)/bytesPerUnit, unitsAtOnce))
}

func (p *pacing) of(account int64) *rate.Limiter {
	p.Lock()
	defer p.Unlock()
	if p.byAccount == nil {
		p.byAccount = map[int64]*rate.Limiter{}
	}
	if p.byAccount[account] == nil {
		p.byAccount[account] = rate.NewLimiter(unitsPerSecond, unitsAtOnce)
	}
	return p.byAccount[account]
}
