package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"strings"

	"evenkeel/models/audit"
	"evenkeel/models/fault"
	"evenkeel/models/store"
)

const setupCodeSecret = "setup_code"

type SignUp struct {
	Email, Password string
	Adult           bool
	SetupCode       string
	Admission       string // the token of an admin's invitation
	Invitation      string // the token of a clinician's
	Local           bool   // the request can only have come from the server's own machine
	Address         string // where it came from
}

// SignUp adds a member, or whatever an admin's invitation says. The first account holds
// every role, so from anywhere but the server's own machine it needs the setup code.
func (s *Service) SignUp(ctx context.Context, form SignUp) (Account, error) {
	problems := credentialProblems(form.Email, chosenPasswordProblem(form.Password, form.Email))
	if !form.Adult {
		problems["adult"] = "Evenkeel is for adults. If you're under 18, the help page lists people you can talk to today."
	}
	if err := problems.Err(); err != nil {
		return Account{}, err
	}
	if err := s.attempt(ctx, signUpLimits(form.Address)); err != nil {
		return Account{}, err
	}
	event := audit.Event{Kind: audit.AccountAdded, By: audit.Visitor, Address: form.Address}
	return s.create(ctx, form.Email, form.Password, defaultProfile, event, func(q *store.Queries) ([]Role, error) {
		// Holding the code's row keeps two sign-ups from both being first.
		code, err := q.Secret(setupCodeSecret, rand.Text())
		if err != nil {
			return nil, err
		}
		if taken, err := q.HasUsers(); err != nil {
			return nil, err
		} else if taken {
			return s.admit(q, form)
		}
		given := strings.ToUpper(strings.TrimSpace(form.SetupCode))
		if !form.Local && subtle.ConstantTimeCompare([]byte(code), []byte(given)) != 1 {
			return nil, fault.Fields{"setup_code": "Copy the setup code from the server's log."}.Err()
		}
		return Roles, nil
	})
}

// Add is for the command line. It makes an account with exactly these roles, and no welcome pending.
func (s *Service) Add(ctx context.Context, email, password string, roles []Role) (Account, error) {
	problems := credentialProblems(email, passwordProblem(password))
	if problem := RolesProblem(roles); problem != "" {
		problems["role"] = problem
	}
	if err := problems.Err(); err != nil {
		return Account{}, err
	}
	profile := defaultProfile
	profile.Welcomed = true
	event := audit.Event{Kind: audit.AccountAdded, By: audit.CommandLine}
	return s.create(ctx, email, password, profile, event, func(*store.Queries) ([]Role, error) { return roles, nil })
}

// AwaitsFirstAccount reports whether the next sign-up would hold every role.
func (s *Service) AwaitsFirstAccount(ctx context.Context) (bool, error) {
	taken, err := s.db.Read(ctx).HasUsers()
	return !taken, err
}

func (s *Service) SetupCode(ctx context.Context) (string, error) {
	return s.secret(ctx, setupCodeSecret, rand.Text())
}

func (s *Service) secret(ctx context.Context, name, fresh string) (value string, err error) {
	err = s.db.Write(ctx, func(q *store.Queries) error {
		value, err = q.Secret(name, fresh)
		return err
	})
	return value, err
}

func (s *Service) create(ctx context.Context, email, password string, profile Profile, event audit.Event, grant func(*store.Queries) ([]Role, error)) (Account, error) {
	user := store.User{Email: canonicalEmail(email), PasswordHash: s.HashCost.Hash(password), Profile: profile.record(), CreatedAt: s.now().UTC()}
	err := s.db.Write(ctx, func(q *store.Queries) error {
		granted, err := grant(q)
		if err != nil {
			return err
		}
		user.Roles = RoleNames(granted)
		if err := q.AddUser(&user); err != nil {
			return err
		}
		event.About, event.Detail = user.ID, strings.Join(user.Roles, ", ")
		return event.Add(q, s.now())
	})
	return Of(user), explainTaken(err)
}

func credentialProblems(email, passwordProblem string) fault.Fields {
	problems := fault.Fields{}
	if problem := EmailProblem(email); problem != "" {
		problems["email"] = problem
	}
	if passwordProblem != "" {
		problems["password"] = passwordProblem
	}
	return problems
}
