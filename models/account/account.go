// Package account holds who may use Evenkeel: sign-up, passwords, logins, API
// tokens, roles and each person's profile.
package account

import (
	"context"
	"slices"
	"time"

	"evenkeel/models/fault"
	"evenkeel/models/store"
)

type Account struct {
	ID    int64
	Email string
	Roles []Role
	Profile
}

type Role string

const (
	Member    Role = "member"
	Clinician Role = "clinician"
	Author    Role = "author"
	Admin     Role = "admin"
)

var Roles = []Role{Member, Clinician, Author, Admin}

func (a Account) Is(role Role) bool { return slices.Contains(a.Roles, role) }

// Require is nil when the account holds the role.
func (a Account) Require(role Role) error {
	if a.Is(role) {
		return nil
	}
	return fault.New(fault.Forbidden, "This needs the %s role, which your account doesn't have.", role)
}

type Service struct {
	db  *store.DB
	now func() time.Time
}

func NewService(db *store.DB, now func() time.Time) *Service {
	return &Service{db: db, now: now}
}

func (s *Service) List(ctx context.Context) ([]Account, error) {
	users, err := s.db.Read(ctx).Users()
	accounts := make([]Account, len(users))
	for i, user := range users {
		accounts[i] = accountOf(user)
	}
	return accounts, err
}

func (s *Service) ByEmail(ctx context.Context, email string) (Account, error) {
	user, err := s.db.Read(ctx).UserByEmail(canonicalEmail(email))
	if fault.Is(err, fault.NotFound) {
		err = fault.New(fault.NotFound, "No account has the e-mail address %s.", email)
	}
	return accountOf(user), err
}

// Owner is the account that the data belongs to, as it is now.
func Owner(data *store.Owned) (Account, error) {
	user, err := data.User()
	return accountOf(user), err
}

func accountOf(user store.User) Account {
	account := Account{ID: user.ID, Email: user.Email, Profile: profileOf(user.Profile)}
	for _, role := range user.Roles {
		account.Roles = append(account.Roles, Role(role))
	}
	return account
}
