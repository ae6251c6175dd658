package main

import (
	"context"
	"fmt"

	"evenkeel/models/account"
)

type tokenCommand struct {
	Add    tokenAdd    `cmd:"" help:"Print a new API token for an account."`
	Revoke tokenRevoke `cmd:"" help:"Revoke all of an account's API tokens."`
}

type tokenAdd struct {
	accountSetting
}

func (c tokenAdd) Run(ctx context.Context, streams console) error {
	return c.withAccount(ctx, func(accounts *account.Service, who account.Account) error {
		token, err := accounts.AddAPIToken(ctx, who)
		if err == nil {
			fmt.Fprintln(streams.out, token)
		}
		return err
	})
}

type tokenRevoke struct {
	accountSetting
}

func (c tokenRevoke) Run(ctx context.Context) error {
	return c.withAccount(ctx, func(accounts *account.Service, who account.Account) error {
		return accounts.RevokeAPITokens(ctx, who)
	})
}
