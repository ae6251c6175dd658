package admin

import (
	"context"
	"errors"
	"slices"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/audit"
	"evenkeel/models/fault"
	"evenkeel/models/store"
)

// Action is something that an admin does to another account. Its values are in addresses.
type Action string

const (
	EndLogins    Action = "logout"
	ResetTwoStep Action = "reset-two-step"
	Suspend      Action = "suspend"
	Restore      Action = "restore"
)

var actions = map[Action]struct {
	kind audit.Kind
	do   func(*store.Owned) error
}{
	EndLogins:    {audit.LoginsEnded, account.EndLogins},
	ResetTwoStep: {audit.TwoStepOff, account.ForgetAuthenticator},
	Suspend:      {audit.Suspended, suspend},
	Restore:      {audit.Restored, func(data *store.Owned) error { return data.SetSuspended(false) }},
}

// Actions are those that make sense for a person now. Admins change their own accounts
// under Settings, where it takes a code as well.
func (p Person) Actions(admin account.Account) []Action {
	switch {
	case p.ID == admin.ID:
		return nil
	case p.Suspended:
		return []Action{Restore}
	case p.TwoStep:
		return []Action{EndLogins, ResetTwoStep, Suspend}
	}
	return []Action{EndLogins, Suspend}
}

// Allows is nil for one of Actions.
func (p Person) Allows(admin account.Account, action Action) error {
	if slices.Contains(p.Actions(admin), action) {
		return nil
	}
	return fault.New(fault.Conflict, "That can't be done to this account as it now stands.")
}

func (s Service) Do(ctx context.Context, admin account.Account, id int64, action Action, proof account.Proof) error {
	event := audit.Event{Kind: actions[action].kind, By: audit.Account(admin.ID), About: id}
	return s.alter(ctx, admin, proof, event, func(data *store.Owned, was Person) error {
		if err := was.Allows(admin, action); err != nil {
			return err
		}
		return actions[action].do(data)
	})
}

// suspend keeps the account's data, shares, tokens and Telegram link for when it is restored.
func suspend(data *store.Owned) error {
	return errors.Join(data.SetSuspended(true), account.EndBrowserLogins(data), data.DeleteInvitations(), data.DeleteAdmissions())
}

// SetRoles also withdraws what was done in a role that is taken away.
func (s Service) SetRoles(ctx context.Context, admin account.Account, id int64, roles []account.Role, proof account.Proof) error {
	names := account.RoleNames(roles)
	event := audit.Event{Kind: audit.RolesChanged, By: audit.Account(admin.ID), About: id, Detail: strings.Join(names, ", ")}
	return s.alter(ctx, admin, proof, event, func(data *store.Owned, _ Person) error {
		if problem := account.RolesProblem(roles); problem != "" {
			return fault.Fields{"role": problem}.Err()
		}
		err := data.SetRoles(names)
		if !slices.Contains(roles, account.Admin) {
			err = errors.Join(err, data.DeleteAdmissions())
		}
		// Otherwise members would go on being told that someone reviews their flags.
		if !slices.Contains(roles, account.Clinician) {
			err = errors.Join(err, data.DeleteInvitations(), data.EndCaseload(s.Now()))
		}
		return err
	})
}

// alter changes the account that an event is about, unless that leaves no admin.
func (s Service) alter(ctx context.Context, admin account.Account, proof account.Proof, event audit.Event, change func(*store.Owned, Person) error) error {
	return s.write(ctx, admin, proof, func(q *store.Queries) error {
		data, err := q.As(event.About)
		if err != nil {
			return err
		}
		user, err := data.User()
		if err != nil {
			return err
		}
		if err := change(data, personOf(user)); err != nil {
			return err
		}
		if err := account.KeepAnAdmin(q); err != nil {
			return err
		}
		return event.Add(q, s.Now())
	})
}
