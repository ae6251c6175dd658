package store

import (
	"strings"

	"gorm.io/gorm"
)

// Roster picks out users. Its zero value is all of them.
type Roster struct {
	EmailHas string
	Role     string
	Active   bool // leaves out the suspended
}

var likeEscapes = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

func (r Roster) within(db *gorm.DB) *gorm.DB {
	if r.EmailHas != "" {
		db = db.Where(`email LIKE ? ESCAPE '\'`, "%"+likeEscapes.Replace(r.EmailHas)+"%")
	}
	if r.Role != "" {
		db = db.Where("roles LIKE ?", `%"`+r.Role+`"%`)
	}
	if r.Active {
		db = db.Where("NOT suspended")
	}
	return db
}

// Roster is in the order of e-mail addresses.
func (q *Queries) Roster(r Roster, skip, limit int) ([]User, error) {
	return all[User](r.within(q.db).Order("email").Offset(skip).Limit(limit))
}

func (q *Queries) CountUsers(r Roster) (int, error) { return count[User](r.within(q.db)) }

// HoldRoles makes changes to who may do what run one at a time. Take it before any user's row.
func (q *Queries) HoldRoles() error {
	_, err := q.Secret("roles", "")
	return err
}
