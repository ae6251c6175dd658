package views

import (
	"context"
	"strings"

	"evenkeel/models/account"
)

var roleDuties = map[account.Role]string{
	account.Member:    "Member: uses the coach",
	account.Clinician: "Clinician: sees what clients choose to share",
	account.Author:    "Author: edits and publishes content",
	account.Admin:     "Admin: runs this server, and edits content",
}

func roleList(roles []account.Role) string { return strings.Join(account.RoleNames(roles), ", ") }

func onOrOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}

func twoStepState(who account.Account) string {
	if who.NeedsTwoStep() {
		return "Needed"
	}
	return onOrOff(who.TwoStep)
}

// lastUse gives only the day, since a use is recorded at most once an hour.
func lastUse(ctx context.Context, credential account.Credential) string {
	if credential.Used == nil {
		return "No use is on record."
	}
	return "Last used " + day(ctx, *credential.Used) + "."
}
