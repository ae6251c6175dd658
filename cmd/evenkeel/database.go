package main

import (
	"context"
	"errors"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/store"
)

// databaseSetting is where a command finds the data.
type databaseSetting struct {
	Data        string `help:"The folder that holds the SQLite database." default:"data" env:"EVENKEEL_DATA" placeholder:"DIR"`
	DatabaseURL string `help:"A PostgreSQL database to use instead." env:"EVENKEEL_DATABASE_URL" placeholder:"URL"`
}

// withDatabase opens and migrates the database for the length of one command.
func (s databaseSetting) withDatabase(ctx context.Context, use func(*store.DB) error) error {
	open, where := store.OpenSQLite, s.Data
	if s.DatabaseURL != "" {
		open, where = store.OpenPostgres, s.DatabaseURL
	}
	db, err := open(ctx, where)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

func (s databaseSetting) withAccounts(ctx context.Context, use func(*account.Service) error) error {
	return s.withDatabase(ctx, func(db *store.DB) error { return use(account.NewService(db, time.Now)) })
}

// accountSetting names one existing account.
type accountSetting struct {
	databaseSetting
	Email string `help:"The account's e-mail address." required:""`
}

func (s accountSetting) withAccount(ctx context.Context, use func(*account.Service, account.Account) error) error {
	return s.withAccounts(ctx, func(accounts *account.Service) error {
		who, err := accounts.ByEmail(ctx, s.Email)
		if err != nil {
			return err
		}
		return use(accounts, who)
	})
}
