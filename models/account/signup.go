package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net/mail"
	"slices"
	"strings"

	"evenkeel/models/fault"
	"evenkeel/models/store"
)

// maxEmailLength is the longest address that SMTP can deliver to.
const maxEmailLength = 254

const setupCodeSecret = "setup_code"

type SignUp struct {
	Email, Password string
	Adult           bool
	SetupCode       string
	Local           bool   // the request can only have come from the server's own machine
	Address         string // where it came from, for throttling
}

// SignUp adds a member. The first account holds every role, so from anywhere but
// the server's own machine it needs the setup code.
func (s *Service) SignUp(ctx context.Context, form SignUp) (Account, error) {
	problems := credentialProblems(form.Email, form.Password)
	if !form.Adult {
		problems["adult"] = "Evenkeel is for adults. If you're under 18, the help page lists people you can talk to today."
	}
	if err := problems.Err(); err != nil {
		return Account{}, err
	}
	if err := s.attempt(ctx, signUpLimits(form.Address)); err != nil {
		return Account{}, err
	}
	return s.create(ctx, form.Email, form.Password, defaultProfile, func(q *store.Queries) ([]Role, error) {
		// Holding the code's row keeps two sign-ups from both being first.
		code, err := q.Secret(setupCodeSecret, rand.Text())
		if err != nil {
			return nil, err
		}
		if taken, err := q.HasUsers(); taken || err != nil {
			return []Role{Member}, err
		}
		given := strings.ToUpper(strings.TrimSpace(form.SetupCode))
		if !form.Local && subtle.ConstantTimeCompare([]byte(code), []byte(given)) != 1 {
			return nil, fault.Fields{"setup_code": "Copy the setup code from the server's log."}.Err()
		}
		return Roles, nil
	})
}

// Add makes an account with exactly these roles, and no welcome pending.
func (s *Service) Add(ctx context.Context, email, password string, roles []Role) (Account, error) {
	problems := credentialProblems(email, password)
	if len(roles) == 0 || slices.ContainsFunc(roles, func(role Role) bool { return !slices.Contains(Roles, role) }) {
		problems["role"] = "Choose from member, clinician, author and admin."
	}
	if err := problems.Err(); err != nil {
		return Account{}, err
	}
	profile := defaultProfile
	profile.Welcomed = true
	return s.create(ctx, email, password, profile, func(*store.Queries) ([]Role, error) { return roles, nil })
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

func (s *Service) create(ctx context.Context, email, password string, profile Profile, grant func(*store.Queries) ([]Role, error)) (Account, error) {
	user := store.User{Email: canonicalEmail(email), PasswordHash: hashPassword(password), Profile: profile.record(), CreatedAt: s.now().UTC()}
	err := s.db.Write(ctx, func(q *store.Queries) error {
		granted, err := grant(q)
		if err != nil {
			return err
		}
		for _, role := range Roles {
			if slices.Contains(granted, role) {
				user.Roles = append(user.Roles, string(role))
			}
		}
		return q.AddUser(&user)
	})
	if errors.Is(err, store.ErrEmailTaken) {
		err = fault.Fields{"email": "There is already an account with this address."}.Err()
	}
	return accountOf(user), err
}

func credentialProblems(email, password string) fault.Fields {
	problems := fault.Fields{}
	if problem := EmailProblem(email); problem != "" {
		problems["email"] = problem
	}
	if problem := passwordProblem(password); problem != "" {
		problems["password"] = problem
	}
	return problems
}

// EmailProblem is empty for an address that will do.
func EmailProblem(email string) string {
	if validEmail(canonicalEmail(email)) {
		return ""
	}
	return "Enter an e-mail address, such as name@example.org."
}

func validEmail(email string) bool {
	parsed, err := mail.ParseAddress(email)
	return err == nil && parsed.Address == email && len(email) <= maxEmailLength
}

func canonicalEmail(email string) string {
	return strings.ToLower(strings.TrimSpace(email))
}
