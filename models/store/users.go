package store

import (
	"errors"
	"time"

	"gorm.io/gorm"
)

type User struct {
	ID           int64
	Email        string
	PasswordHash string
	Roles        []string `gorm:"serializer:json"`
	Profile      Profile  `gorm:"embedded"`
	CreatedAt    time.Time
}

type Profile struct {
	Welcomed     bool
	Timezone     string
	Country      string
	Readiness    string
	OCD          bool `gorm:"column:ocd"`
	Reassurance  string
	ModelConsent bool
	Checkins     bool
	Humour       bool
}

var ErrEmailTaken = errors.New("the e-mail address is taken")

func (q *Queries) AddUser(user *User) error {
	err := q.db.Create(user).Error
	if errors.Is(err, gorm.ErrDuplicatedKey) {
		return ErrEmailTaken
	}
	return err
}

func (q *Queries) UserByEmail(email string) (User, error) {
	return one[User](q.db.Where("email = ?", email))
}

func (q *Queries) Users() ([]User, error) {
	return all[User](q.db.Order("id"))
}

func (q *Queries) HasUsers() (bool, error) {
	users, err := all[User](q.db.Select("id").Limit(1))
	return len(users) > 0, err
}

func (o *Owned) User() (User, error) {
	return one[User](o.db.Where("id = ?", o.owner))
}

func (o *Owned) SetProfile(profile Profile) error {
	return changed(o.db.Table("users").Where("id = ?", o.owner).Select("*").Updates(profile))
}

func (o *Owned) SetPasswordHash(hash string) error {
	return changed(o.db.Model(&User{}).Where("id = ?", o.owner).Update("password_hash", hash))
}
