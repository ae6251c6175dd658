package safety

import (
	"context"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// Referrals counts one month's replies that gave a help line or emergency number.
type Referrals struct {
	Month       time.Time
	Yellow, Red int
}

const monthsShown = 12

// CountReferrals gives an admin the latest months' counts, newest first, and nothing about whom.
func CountReferrals(ctx context.Context, stage turn.Stage, admin account.Account) ([]Referrals, error) {
	if err := admin.Require(account.Admin); err != nil {
		return nil, err
	}
	now, queries := stage.Now().UTC(), stage.DB.Read(ctx)
	months := make([]Referrals, monthsShown)
	for i := range months {
		from := time.Date(now.Year(), now.Month()-time.Month(i), 1, 0, 0, 0, 0, time.UTC)
		yellow, err := queries.CountReferrals(string(understand.Yellow), from, from.AddDate(0, 1, 0))
		if err != nil {
			return nil, err
		}
		red, err := queries.CountReferrals(string(understand.Red), from, from.AddDate(0, 1, 0))
		if err != nil {
			return nil, err
		}
		months[i] = Referrals{from, yellow, red}
	}
	return months, nil
}
