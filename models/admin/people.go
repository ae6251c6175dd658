package admin

import (
	"context"
	"errors"
	"strings"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/store"
)

const peoplePerPage = 50

// Person is all that an admin is told of an account. It leaves out the profile, which can name a diagnosis.
type Person struct {
	ID        int64
	Email     string
	Roles     []account.Role
	TwoStep   bool
	Suspended bool
	Created   time.Time
}

func personOf(user store.User) Person {
	return Person{user.ID, user.Email, account.RolesOf(user.Roles), user.TwoStep, user.Suspended, user.CreatedAt}
}

// Search picks out accounts. Its zero value is the first page of all of them.
type Search struct {
	Email string // any part of it
	Role  account.Role
	Page  int
}

type Found struct {
	Search
	People []Person
	Total  int
	Pages  int
}

// Find gives the nearest page that there is.
func (s Service) Find(ctx context.Context, admin account.Account, search Search) (Found, error) {
	q, err := s.read(ctx, admin)
	if err != nil {
		return Found{}, err
	}
	if account.RolesProblem([]account.Role{search.Role}) != "" {
		search.Role = ""
	}
	search.Email, _ = account.Label(search.Email)
	found, roster := Found{Search: search}, store.Roster{EmailHas: strings.ToLower(search.Email), Role: string(search.Role)}
	if found.Total, err = q.CountUsers(roster); err != nil {
		return Found{}, err
	}
	found.Pages = (found.Total + peoplePerPage - 1) / peoplePerPage
	found.Page = max(1, min(search.Page, found.Pages))
	users, err := q.Roster(roster, (found.Page-1)*peoplePerPage, peoplePerPage)
	for _, user := range users {
		found.People = append(found.People, personOf(user))
	}
	return found, err
}

// Standing is a person, and how much a change to their account would touch.
type Standing struct {
	Person
	Logins, Tokens, Clients int
}

func (s Service) Standing(ctx context.Context, admin account.Account, id int64) (Standing, error) {
	if err := admin.Require(account.Admin); err != nil {
		return Standing{}, err
	}
	data := s.DB.ReadAs(ctx, id)
	user, err := data.User()
	if err != nil {
		return Standing{}, err
	}
	logins, loginsErr := data.Credentials(store.Login, s.Now())
	tokens, tokensErr := data.Credentials(store.APIToken, s.Now())
	clients, clientsErr := data.CountClients()
	return Standing{personOf(user), len(logins), len(tokens), clients}, errors.Join(loginsErr, tokensErr, clientsErr)
}
