package authoring

import (
	"context"
	"time"

	"evenkeel/models/account"
)

// SmallestGroup is the fewest people that any figure may describe.
const SmallestGroup = 5

// leftAfter is how long an open run lies untouched before it counts as left.
const leftAfter = 24 * time.Hour

// Use is how members have got on with a practice.
type Use struct {
	People, Starts, Completions int
	// StopStep is the id of the step at which most people stop. It is empty if too few stop at any one.
	StopStep string
	Stoppers int
	// MeanChange is in the rating, from before to after. It is nil if too few gave both.
	MeanChange *float64
}

// Uses has an entry for each practice that enough people have started.
func (s *Service) Uses(ctx context.Context, who account.Account) (map[string]Use, error) {
	if err := Admit(who); err != nil {
		return nil, err
	}
	totals, err := s.db.Read(ctx).PracticeTotals()
	if err != nil {
		return nil, err
	}
	uses := map[string]Use{}
	for _, total := range totals {
		use := Use{People: total.People, Starts: total.Starts, Completions: total.Completions}
		if total.Raters >= SmallestGroup {
			use.MeanChange = &total.MeanChange
		}
		if total.People >= SmallestGroup {
			uses[total.PracticeID] = use
		}
	}
	stops, err := s.db.Read(ctx).StopCounts(s.now().Add(-leftAfter))
	for _, stop := range stops {
		if use := uses[stop.PracticeID]; stop.People >= SmallestGroup && use.StopStep == "" {
			use.StopStep, use.Stoppers = stop.Step, stop.People
			uses[stop.PracticeID] = use
		}
	}
	return uses, err
}
