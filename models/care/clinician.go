package care

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"evenkeel/models/account"
	"evenkeel/models/fault"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// Clinician is what a member is told before sharing, and again whenever a flag is raised.
type Clinician struct {
	Name       string
	Reviews    string
	OutOfHours string
}

const (
	maxNameLength = 80
	maxLineLength = 300
)

// line tidies a one-line field, and notes a problem if it is empty or too long.
func line(problems fault.Fields, field, text, ifEmpty string, most int) string {
	text = strings.Join(strings.Fields(turn.Clean(text)), " ")
	if text == "" {
		problems[field] = ifEmpty
	} else if utf8.RuneCountInString(text) > most {
		problems[field] = fmt.Sprintf("Keep this to %d characters.", most)
	}
	return text
}

// Details are empty until the clinician has given them.
func (s Service) Details(ctx context.Context, clinician account.Account) (Clinician, error) {
	if err := clinician.Require(account.Clinician); err != nil {
		return Clinician{}, err
	}
	return detailsOf(s.DB.ReadAs(ctx, clinician.ID))
}

func detailsOf(data *store.Owned) (Clinician, error) {
	record, err := data.Clinician()
	if fault.Is(err, fault.NotFound) {
		err = nil
	}
	return Clinician{record.Name, record.Reviews, record.OutOfHours}, err
}

func (s Service) SetDetails(ctx context.Context, clinician account.Account, details Clinician) error {
	problems := fault.Fields{}
	record := store.Clinician{
		Name:       line(problems, "name", details.Name, "Give the name that your clients know you by.", maxNameLength),
		Reviews:    line(problems, "reviews", details.Reviews, "Say when you look at this, so that nobody waits on you in a crisis.", maxLineLength),
		OutOfHours: line(problems, "out_of_hours", details.OutOfHours, "Say whom to call when you aren't there.", maxLineLength),
	}
	return s.asClinician(ctx, clinician, func(data *store.Owned) error {
		if err := problems.Err(); err != nil {
			return err
		}
		return data.SaveClinician(record)
	})
}

func (s Service) asClinician(ctx context.Context, clinician account.Account, change func(*store.Owned) error) error {
	if err := clinician.Require(account.Clinician); err != nil {
		return err
	}
	return s.DB.WriteAs(ctx, clinician.ID, change)
}
