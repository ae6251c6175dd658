package language

import (
	"context"
	"errors"
	"time"

	"evenkeel/models/account"
)

// ReportDays is how far back a Report looks.
const ReportDays = 30

// Report is how the model has done for all members together.
type Report struct {
	Work     []Work    // for each purpose
	Failures []Setback // by purpose, and then commonest first
}

type Work struct {
	Purpose Purpose
	Calls   int
	Usage
}

type Setback struct {
	Purpose Purpose
	Cause   Cause
	Calls   int
}

func (m *Model) Report(ctx context.Context, admin account.Account) (report Report, err error) {
	if err := admin.Require(account.Admin); err != nil {
		return report, err
	}
	uses, err := m.Engine.DB.Read(ctx).ModelUseSince(m.Engine.Now().AddDate(0, 0, -ReportDays))
	for _, purpose := range Purposes {
		work := Work{Purpose: purpose}
		for _, use := range uses {
			if use.Purpose != string(purpose) {
				continue
			}
			work.Calls, work.Input, work.Output = work.Calls+use.Calls, work.Input+use.InputTokens, work.Output+use.OutputTokens
			if use.Cause != "" {
				report.Failures = append(report.Failures, Setback{purpose, Cause(use.Cause), use.Calls})
			}
		}
		report.Work = append(report.Work, work)
	}
	return report, err
}

// Trial is the result of testing the connection.
type Trial struct {
	Took    time.Duration
	Failure *Failure
}

// Try sends a fixed greeting, and nothing of any member's.
func (m *Model) Try(ctx context.Context, admin account.Account) (Trial, error) {
	if err := admin.Require(account.Admin); err != nil || m.provider == nil {
		return Trial{Failure: &Failure{Cause: Unreachable}}, err
	}
	content, began := m.Engine.Library.Live(), time.Now()
	_, err := m.stream(ctx, m.task(line(content, "prompt.role"), line(content, "prompt.trial")), func(string, bool) error { return nil })
	failure, _ := errors.AsType[*Failure](err)
	return Trial{time.Since(began), failure}, nil
}
