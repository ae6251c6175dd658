package main

import (
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/store/storetest"
)

func TestResetTOTPLeavesThePasswordAsTheOnlyStep(t *testing.T) {
	place := storetest.SQLitePlace(t)
	w := apptest.On(t, storetest.Open(t, place))
	m := w.Member()
	reset := []string{"user", "reset-totp", "--data", place.Folder, "--email", m.Email}
	apptest.Holds(t, command(t, exitFailure, "", reset...), "doesn't have two-step login on")
	m.WithTwoStep()
	apptest.Holds(t, command(t, 0, "", reset...), "Turned off")
	if pass, err := w.Accounts.LogIn(t.Context(), m.Email, apptest.Password, account.Browser{}); pass.NeedsCode || err != nil {
		t.Errorf("logging in gives %+v, %v", pass, err)
	}
}

func TestAGuessablePasswordIsTakenWithAWarning(t *testing.T) {
	add := []string{"user", "add", "--data", t.TempDir(), "--email", "a@example.org", "--password-stdin"}
	apptest.Holds(t, command(t, 0, "password123", add...), "Added", "warning")
}
