package account

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"evenkeel/models/audit"
	"evenkeel/models/store"
)

// Sweep deletes the attempts, credentials, invitations and audit events that have had their time.
func (s *Service) Sweep(ctx context.Context) error {
	now := s.now()
	return s.db.Write(ctx, func(q *store.Queries) error {
		return errors.Join(
			q.HoldAttempts(),
			q.DeleteAttemptsBefore(now.Add(-throttleWindow)),
			q.DeleteExpiredCredentials(now),
			q.DeleteExpiredAdmissions(now),
			q.DeleteAuditEventsBefore(now.Add(-audit.Retention)),
		)
	})
}

// KeepSweeping sweeps until ctx ends.
func (s *Service) KeepSweeping(ctx context.Context, log *slog.Logger) {
	for ctx.Err() == nil {
		if err := s.Sweep(ctx); err != nil && ctx.Err() == nil {
			log.Warn("expired records could not be deleted", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(throttleWindow):
		}
	}
}
