package account

import (
	"errors"
	"slices"

	"evenkeel/models/fault"
	"evenkeel/models/store"
)

type Role string

const (
	Member    Role = "member"
	Clinician Role = "clinician"
	Author    Role = "author"
	Admin     Role = "admin"
)

var Roles = []Role{Member, Clinician, Author, Admin}

func (r Role) isStaff() bool { return r != Member }

// These are why an account's staff roles may be resting. Its member's role never does.
var (
	ErrNeedsTwoStep = fault.New(fault.Forbidden, "This server requires two-step login of its staff. Set it up under Settings, then try again.")
	errIdled        = fault.New(fault.Unauthorized, "This login went unused for a while, so staff pages need you to log in again.")
)

// Is reports whether the account can act in a role now.
func (a Account) Is(role Role) bool { return slices.Contains(a.Roles, role) }

// Holds is Is, but counts a role that is resting. It is for showing the way, and grants nothing.
func (a Account) Holds(role Role) bool { return a.Is(role) || slices.Contains(a.resting, role) }

func (a Account) NeedsTwoStep() bool { return errors.Is(a.restsFor, ErrNeedsTwoStep) }

func (a Account) Idled() bool { return errors.Is(a.restsFor, errIdled) }

// Require is nil when the account can act in the role.
func (a Account) Require(role Role) error {
	switch {
	case a.Is(role):
		return nil
	case role.isStaff() && a.restsFor != nil:
		return a.restsFor
	}
	return fault.New(fault.Forbidden, "This needs the %s role, which your account doesn't have.", role)
}

func (a Account) isStaff() bool { return slices.ContainsFunc(a.Roles, Role.isStaff) }

// rest takes the staff roles out of Roles, so that no check of them can be forgotten.
func (a Account) rest(reason error) Account {
	a.resting, a.restsFor = a.Roles, reason
	a.Roles = slices.DeleteFunc(slices.Clone(a.Roles), Role.isStaff)
	return a
}

// RolesProblem is empty for roles that an account can have.
func RolesProblem(roles []Role) string {
	if len(roles) == 0 || slices.ContainsFunc(roles, func(role Role) bool { return !slices.Contains(Roles, role) }) {
		return "Choose from member, clinician, author and admin."
	}
	return ""
}

// RoleNames puts roles in one order, each once.
func RoleNames(roles []Role) (names []string) {
	for _, role := range Roles {
		if slices.Contains(roles, role) {
			names = append(names, string(role))
		}
	}
	return names
}

func RolesOf(names []string) []Role {
	roles := make([]Role, len(names))
	for i, name := range names {
		roles[i] = Role(name)
	}
	return roles
}

// KeepAnAdmin refuses a change, not yet committed, that leaves accounts with nobody to run them.
// The transaction must have called HoldRoles.
func KeepAnAdmin(q *store.Queries) error {
	if admins, err := q.CountUsers(store.Roster{Role: string(Admin), Active: true}); admins > 0 || err != nil {
		return err
	}
	return fault.New(fault.Conflict, "That would leave this server with no admin. Make someone else an admin first.")
}
