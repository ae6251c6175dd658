package care

import (
	"context"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// Place is what a clinician opened. Its values are stored.
type Place string

const (
	InCaseload Place = "caseload"
	InRecord   Place = "record"
	InSession  Place = "session"
	InCSV      Place = "csv"
	InFHIR     Place = "fhir"
)

// Look is one line of a member's log of who saw what.
type Look struct {
	ID        int64
	Clinician string
	Place     Place
	Scopes    Scopes
	At        time.Time
}

const (
	// oneLook keeps the reloads of one sitting from burying the log.
	oneLook      = 15 * time.Minute
	looksPerPage = 30
)

func look(scene *turn.Scene, share store.Share, place Place) error {
	return scene.Data.AddLook(share.ID, string(place), scene.Now, scene.Now.Add(-oneLook))
}

// Looks gives a page of the log, newest first, and the id before which the next begins, or zero.
func (s Service) Looks(ctx context.Context, member account.Account, before int64) (looks []Look, older int64, err error) {
	records, err := s.View(ctx, member).Data.Looks(before, looksPerPage+1)
	if len(records) > looksPerPage {
		records = records[:looksPerPage]
		older = records[looksPerPage-1].ID
	}
	return each(records, func(r store.Look) Look {
		return Look{r.ID, r.ClinicianName, Place(r.Place), ScopesOf(r.Scopes), r.CreatedAt}
	}), older, err
}
