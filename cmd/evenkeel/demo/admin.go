package demo

import (
	"errors"

	"evenkeel/models/account"
	"evenkeel/models/admin"
	"evenkeel/models/fault"
	"evenkeel/views"
)

// The addresses are from a range that is set aside for examples.
var (
	atTheDesk = account.Browser{Address: "192.0.2.10", UserAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0"}
	onAPhone  = account.Browser{Address: "192.0.2.77", UserAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Version/18.5 Mobile/15E148 Safari/604.1"}
)

// administer plays out an admin's week, so that the audit log holds what really happened.
func (c *clinic) administer(who account.Account) error {
	proof := account.Proof{Password: views.DemoPassword, Address: atTheDesk.Address}
	leaver, err := c.addAccount("locum@demo.example", account.Clinician)
	if err != nil {
		return err
	}
	c.clock = c.daysAgo(5, 9)
	_, loginErr := c.Accounts.StartLogin(c.ctx, who, atTheDesk)
	err = errors.Join(loginErr,
		c.Admin.SetSwitches(c.ctx, who, account.Switches{account.InviteOnly}, proof),
		c.Admin.Do(c.ctx, who, leaver.ID, admin.Suspend, proof))

	c.clock = c.daysAgo(2, 8)
	for range 2 {
		if _, refusal := c.Accounts.LogIn(c.ctx, ClinicianEmail, "a slip of the thumb", onAPhone); !fault.Is(refusal, fault.Unauthorized) {
			err = errors.Join(err, refusal)
		}
	}
	_, loginErr = c.Accounts.StartLogin(c.ctx, c.clinician, onAPhone)

	c.clock = c.daysAgo(1, 11)
	_, inviteErr := c.Admin.Invite(c.ctx, who, "The new locum", []account.Role{account.Clinician}, proof)
	return errors.Join(err, loginErr, inviteErr)
}
