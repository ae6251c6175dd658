package admin

import (
	"context"

	"evenkeel/models/account"
	"evenkeel/models/audit"
	"evenkeel/models/fault"
	"evenkeel/models/store"
)

// SetSwitches turns these on and the rest off.
func (s Service) SetSwitches(ctx context.Context, admin account.Account, on account.Switches, proof account.Proof) error {
	err := s.write(ctx, admin, proof, func(q *store.Queries) error {
		if on.Has(account.StaffTwoStep) && !admin.TwoStep {
			return fault.Fields{"switch": "Set up two-step login for your own account first, under Settings."}.Err()
		}
		was, err := account.SwitchesIn(q)
		for _, name := range account.AllSwitches {
			if err == nil && on.Has(name) != was.Has(name) {
				err = s.turn(q, admin, name, on.Has(name))
			}
		}
		return err
	})
	if err == nil {
		_, err = s.Accounts.RereadSwitches(context.WithoutCancel(ctx))
	}
	return err
}

func (s Service) turn(q *store.Queries, admin account.Account, name account.Switch, on bool) error {
	event := audit.Event{Kind: audit.SwitchedOff, By: audit.Account(admin.ID), Detail: string(name)}
	if on {
		event.Kind = audit.SwitchedOn
	}
	if err := q.SetSwitch(string(name), on); err != nil {
		return err
	}
	if name == account.ChatOff && !on {
		if err := q.WakeEveryone(s.Now()); err != nil {
			return err
		}
	}
	return event.Add(q, s.Now())
}
