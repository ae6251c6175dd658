package admin

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/audit"
	"evenkeel/models/fault"
	"evenkeel/models/store"
)

const InvitationLasts = 7 * 24 * time.Hour

// Invitation is a link that makes one account, with these roles.
type Invitation struct {
	ID      int64
	Label   string
	Roles   []account.Role
	Expires time.Time
}

// Invite returns the link's token, which isn't stored and can't be shown again.
func (s Service) Invite(ctx context.Context, admin account.Account, label string, roles []account.Role, proof account.Proof) (string, error) {
	problems := fault.Fields{}
	label, problem := account.Label(label)
	if problem != "" {
		problems["invitee"] = problem
	}
	if problem := account.RolesProblem(roles); problem != "" {
		problems["role"] = problem
	}
	token, names, now := rand.Text(), account.RoleNames(roles), s.Now().UTC()
	return token, s.write(ctx, admin, proof, func(q *store.Queries) error {
		if err := problems.Err(); err != nil {
			return err
		}
		admission := store.Admission{UserID: admin.ID, TokenHash: account.Digest(token), Label: label, Roles: names, ExpiresAt: now.Add(InvitationLasts)}
		if err := q.AddAdmission(admission); err != nil {
			return err
		}
		return audit.Event{Kind: audit.Invited, By: audit.Account(admin.ID), Detail: strings.Join(names, ", ")}.Add(q, now)
	})
}

// Invitations are every admin's open ones, newest first.
func (s Service) Invitations(ctx context.Context, admin account.Account) (open []Invitation, err error) {
	q, err := s.read(ctx, admin)
	if err != nil {
		return nil, err
	}
	records, err := q.Admissions(s.Now())
	for _, r := range records {
		open = append(open, Invitation{r.ID, r.Label, account.RolesOf(r.Roles), r.ExpiresAt})
	}
	return open, err
}

// Withdraw needs no password, since it only closes a way in.
func (s Service) Withdraw(ctx context.Context, admin account.Account, id int64) error {
	if err := admin.Require(account.Admin); err != nil {
		return err
	}
	return s.DB.Write(ctx, func(q *store.Queries) error {
		if err := q.DeleteAdmission(id); err != nil {
			return err
		}
		return audit.Event{Kind: audit.Uninvited, By: audit.Account(admin.ID)}.Add(q, s.Now())
	})
}
