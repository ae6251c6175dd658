package sandbox

import (
	"context"
	"strconv"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/authoring"
	"evenkeel/models/catalog"
	"evenkeel/models/fault"
	"evenkeel/models/practice"
)

// Preview is a practice's draft in the runner.
type Preview struct {
	practice.Page
	// Obstacles are the faults that keep it from being run at all.
	Obstacles []authoring.Fault
}

// Press is what the author did in a preview that is under way.
type Press struct {
	RunID int64
	practice.Response
}

// Preview carries on a run if there is a press. Otherwise it begins one at what a page of the practice's form is about.
func (s Service) Preview(ctx context.Context, who account.Account, path, page string, press Press) (preview Preview, err error) {
	rehearsal, err := s.Authoring.Rehearsal(ctx, who, path)
	if err != nil || rehearsal.Obstacles != nil {
		return Preview{Obstacles: rehearsal.Obstacles}, err
	}
	err = s.within(ctx, who, forPreview, rehearsal.Snapshot, func(company Company, member account.Account) error {
		id, err := company.Runner.Respond(ctx, member, press.RunID, press.Response)
		// With no press, or after another tab has begun its own preview, there is no such run.
		if fault.Is(err, fault.NotFound) {
			id, err = company.Runner.Rehearse(ctx, member, rehearsal.Practice.ID, stepOf(rehearsal.Practice, page))
		}
		if err == nil {
			preview.Page, err = company.Runner.Page(ctx, member, id)
		}
		return err
	})
	return preview, err
}

// stepOf is empty for a page that is best shown by the practice's start.
func stepOf(p *catalog.Practice, page string) string {
	steps := p.Steps
	if rest, ok := strings.CutPrefix(page, "follow_up/"); ok && p.FollowUp != nil {
		steps, page = p.FollowUp.Steps, rest
	}
	if i, err := strconv.Atoi(strings.TrimPrefix(page, "steps/")); err == nil && i >= 0 && i < len(steps) {
		return steps[i].ID
	}
	if page == "closing" || page == "keeps" {
		return catalog.NextEnd
	}
	return ""
}
