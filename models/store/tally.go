package store

import (
	"context"
	"sync/atomic"
	"time"

	"gorm.io/gorm/logger"
)

// Tally counts the statements run from now on. Call it while nothing else uses the database.
func (d *DB) Tally() *atomic.Int64 {
	counter := tally{logger.Discard, new(atomic.Int64)}
	d.reader.Logger, d.writer.Logger = counter, counter
	return counter.statements
}

type tally struct {
	logger.Interface
	statements *atomic.Int64
}

func (t tally) Trace(context.Context, time.Time, func() (string, int64), error) { t.statements.Add(1) }
