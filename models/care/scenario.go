package care

import (
	"context"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/scenario"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// readCourse gives the phase to whoever sees practices, and its outlook only with the figures behind it.
func readCourse(scene *turn.Scene, r *Record) (err error) {
	if !r.Scopes.Has(Practices) {
		return nil
	}
	if r.Course, err = scenario.Followed(scene); r.Course.Scenario == nil || err != nil {
		return err
	}
	behind := map[catalog.Setback]Scope{catalog.MoodStaysLow: Scores, catalog.SleepNoBetter: Sleep}
	if advice := r.Course.Scenario.Specialist; advice != nil && r.Scopes.Has(behind[advice.When]) {
		r.Outlook, err = r.Course.Outlook(scene)
	}
	return err
}

// SetScenario counts phases from 0. The member can still change or leave it.
func (s Service) SetScenario(ctx context.Context, clinician account.Account, id int64, scenarioID string, phase int) error {
	return s.attend(ctx, clinician, id, func(scene *turn.Scene, share store.Share) error {
		if err := require(share, Guidance); err != nil {
			return err
		}
		return scenario.Set(scene, scenarioID, phase, share.ClinicianName)
	})
}
