package admin

import (
	"context"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/audit"
	"evenkeel/models/store"
)

const entriesPerPage = 50

// Filter picks out entries of the audit log. Its zero value is the newest of all of them.
type Filter struct {
	Topic   audit.Topic
	Account int64 // as either party
	Before  int64
}

// Entry is one line of the audit log.
type Entry struct {
	Kind    audit.Kind
	Source  audit.Source
	By      Party
	About   Party
	Detail  string
	Address string
	Times   int
	At      time.Time // of the first time
}

// Party is the zero value where there is no account, or is no longer one.
type Party struct {
	ID    int64
	Email string
}

func partyOf(id *int64, email string) Party {
	if id == nil {
		return Party{}
	}
	return Party{*id, email}
}

// Log gives a page of entries, newest first, and the id before which the next begins, or zero.
func (s Service) Log(ctx context.Context, admin account.Account, filter Filter) (entries []Entry, older int64, err error) {
	q, err := s.read(ctx, admin)
	if err != nil {
		return nil, 0, err
	}
	picked := store.AuditFilter{UserID: filter.Account, Before: filter.Before}
	for _, kind := range filter.Topic.Kinds() {
		picked.Kinds = append(picked.Kinds, string(kind))
	}
	records, err := q.AuditEvents(picked, entriesPerPage+1)
	if len(records) > entriesPerPage {
		records = records[:entriesPerPage]
		older = records[entriesPerPage-1].ID
	}
	for _, r := range records {
		entries = append(entries, Entry{
			Kind: audit.Kind(r.Kind), Source: audit.Source(r.Source), By: partyOf(r.ActorID, r.ActorEmail), About: partyOf(r.UserID, r.UserEmail),
			Detail: r.Detail, Address: r.Address, Times: r.Times, At: r.CreatedAt,
		})
	}
	return entries, older, err
}
