package account

import (
	"context"
	"time"

	"evenkeel/models/fault"
	"evenkeel/models/store"
)

const throttleWindow = 15 * time.Minute

// limit allows a subject so many attempts within the window.
type limit struct {
	subject  string
	attempts int
}

// The tight limit is on the pair, so that one stranger can't lock a member out.
func loginLimits(email, address string) []limit {
	return []limit{
		{Digest("pair " + email + " " + address), 8},
		{Digest("email " + email), 50},
		{Digest("address " + address), 100},
	}
}

func signUpLimits(address string) []limit {
	return []limit{{Digest("sign-up " + address), 100}}
}

// attempt counts a try before it is judged, so that parallel guesses count too.
func (s *Service) attempt(ctx context.Context, limits []limit) error {
	now := s.now()
	return s.db.Write(ctx, func(q *store.Queries) error {
		if err := q.HoldAttempts(); err != nil {
			return err
		}
		if err := q.DeleteAttemptsBefore(now.Add(-throttleWindow)); err != nil {
			return err
		}
		for _, limit := range limits {
			made, err := q.CountAttempts(limit.subject)
			if err != nil {
				return err
			}
			if made >= limit.attempts {
				return fault.New(fault.RateLimited, "There have been too many attempts. Try again in %.0f minutes.", throttleWindow.Minutes())
			}
			if err := q.AddAttempt(limit.subject, now); err != nil {
				return err
			}
		}
		return nil
	})
}

// forgive takes back the attempt that turned out to be right.
func (s *Service) forgive(ctx context.Context, limits []limit) error {
	return s.db.Write(ctx, func(q *store.Queries) error {
		if err := q.HoldAttempts(); err != nil {
			return err
		}
		for _, limit := range limits {
			if err := q.DeleteLatestAttempt(limit.subject); err != nil {
				return err
			}
		}
		return nil
	})
}
