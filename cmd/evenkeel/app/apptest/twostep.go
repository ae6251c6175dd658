package apptest

import (
	"strings"
	"time"

	"github.com/pquerna/otp/totp"

	"evenkeel/models/account"
)

// Phone is an authenticator app, and the recovery codes that were saved with it.
type Phone struct {
	Recovery []string
	key      string
	world    *World
}

// Phone takes a key as the set-up page shows it.
func (w *World) Phone(key string) *Phone {
	return &Phone{key: strings.Join(strings.Fields(key), ""), world: w}
}

// Code waits for the next one, since each works once.
func (p *Phone) Code() string {
	p.world.Advance(30 * time.Second)
	return p.CodeAt(0)
}

// CodeAt is what the app shows if its clock is so far ahead.
func (p *Phone) CodeAt(drift time.Duration) string {
	code, err := totp.GenerateCode(p.key, p.world.Now().Add(drift))
	Must(p.world.t, err)
	return code
}

func (m *Member) WithTwoStep() *Phone {
	t, accounts := m.world.t, m.world.Accounts
	t.Helper()
	Must(t, accounts.BeginTwoStep(t.Context(), m.Account))
	enrolment, err := accounts.Enrolment(t.Context(), m.Account)
	Must(t, err)
	phone := m.world.Phone(enrolment.Key)
	phone.Recovery, err = accounts.ConfirmTwoStep(t.Context(), m.Account, account.Proof{Password: Password, Code: phone.Code()})
	Must(t, err)
	m.TwoStep = true
	return phone
}
