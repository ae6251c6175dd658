// Package admin is what an admin may see and do: accounts and their roles, invitations,
// the site's switches and the audit log. Nothing here reads a member's words or scores,
// or gives a way to log in as someone else.
package admin

import (
	"context"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/store"
)

type Service struct {
	DB       *store.DB
	Accounts *account.Service
	Now      func() time.Time
}

func (s Service) read(ctx context.Context, admin account.Account) (*store.Queries, error) {
	if err := admin.Require(account.Admin); err != nil {
		return nil, err
	}
	return s.DB.Read(ctx), nil
}

// write makes a change once the admin has given their password again.
func (s Service) write(ctx context.Context, admin account.Account, proof account.Proof, change func(*store.Queries) error) error {
	if err := admin.Require(account.Admin); err != nil {
		return err
	}
	if err := s.Accounts.Prove(ctx, admin, proof); err != nil {
		return err
	}
	return s.DB.Write(ctx, func(q *store.Queries) error {
		if err := stillAdmin(q, admin.ID); err != nil {
			return err
		}
		return change(q)
	})
}

// stillAdmin holds the roles, so that of two admins who remove each other, only the first does.
func stillAdmin(q *store.Queries, id int64) error {
	if err := q.HoldRoles(); err != nil {
		return err
	}
	data, err := q.As(id)
	if err != nil {
		return err
	}
	admin, err := account.Owner(data)
	if err != nil {
		return err
	}
	if admin.Suspended {
		return account.ErrSuspended
	}
	return admin.Require(account.Admin)
}

// Overview is the server at a glance.
type Overview struct {
	Accounts    int
	Invitations int
	Switches    account.Switches
}

func (s Service) Overview(ctx context.Context, admin account.Account) (overview Overview, err error) {
	q, err := s.read(ctx, admin)
	if err != nil {
		return overview, err
	}
	if overview.Accounts, err = q.CountUsers(store.Roster{}); err != nil {
		return overview, err
	}
	open, err := q.Admissions(s.Now())
	if err != nil {
		return overview, err
	}
	overview.Invitations = len(open)
	overview.Switches, err = account.SwitchesIn(q)
	return overview, err
}
