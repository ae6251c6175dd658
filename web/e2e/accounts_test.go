package e2e

import (
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

func TestAnAdminSetsUpTwoStepRunsTheServerAndLeaves(t *testing.T) {
	site := webtest.New(t)
	boss, heir := site.Member(account.Roles...), site.Member()
	b := onPhone(t, site)
	confirm := func(button string) {
		b.fill("current", apptest.Password)
		b.press(button)
	}

	b.logIn(boss)
	b.visit(paths.Settings)
	if shown := script[int](b, `[...document.querySelectorAll(".tabs a")].filter(a => a.checkVisibility()).length`); shown != 6 {
		t.Errorf("a phone shows %d tabs", shown)
	}
	b.press("Two-step login")
	b.press("Set it up")
	b.waitUntil(`document.querySelector(".qr")?.naturalWidth > 0`)
	b.audit("two-step set-up")
	phone := site.Phone(script[string](b, `document.querySelector(".secret").innerText`))
	b.fill("code", phone.Code())
	confirm("Turn it on")
	b.see("Two-step login is on")

	b.logOut()
	b.logIn(boss)
	b.fill("code", phone.Code())
	b.press("Log in")
	b.see("Talk")
	b.visit(paths.Settings)
	b.press("Admin")
	b.press("Accounts")
	b.press(heir.Email)
	b.press("Admin: runs")
	confirm("Save roles")
	b.see("The roles are saved")
	b.audit("an account")
	b.press("See this account in the audit log")
	b.see("Roles set: member, admin")
	b.audit("audit log")

	b.visit(paths.OwnData)
	b.press("Delete my account")
	b.fill("code", phone.Code())
	confirm("Delete my account")
	b.see("Your account is deleted")
}
