package views

import (
	"strconv"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/checkin"
)

type CheckinsView struct {
	checkin.Standing
	// Refused is a form to show again in place of the stored settings.
	Refused *checkin.Settings
	Done    string
	Content *catalog.Snapshot
	// The channels that this server has.
	PushKey              string
	HasMail, HasTelegram bool
}

func (v CheckinsView) form() checkin.Settings {
	if v.Refused != nil {
		return *v.Refused
	}
	return v.Settings
}

// intervals gives the usual one no value, so that it goes on following the member's profile.
func (v CheckinsView) intervals(member account.Account) []option {
	options := make([]option, len(checkin.Intervals))
	for i, interval := range checkin.Intervals {
		options[i] = option{intervalValue(member, interval), checkin.IntervalName(v.Content, interval)}
	}
	return options
}

func intervalValue(member account.Account, interval time.Duration) string {
	if interval == checkin.UsualInterval(member) {
		interval = 0
	}
	return inMinutes(interval)
}

func intervalHint(member account.Account) string {
	const counted = "Counted from when you last talked or practised."
	if member.OCD {
		return counted + " With OCD, once a day or less is kinder, since frequent prompts can feed checking."
	}
	return counted
}

func inMinutes(length time.Duration) string { return strconv.Itoa(int(length.Minutes())) }

var snoozes = []option{{inMinutes(24 * time.Hour), "Snooze for a day"}, {inMinutes(checkin.LongestSnooze), "For a week"}}

var checkinConfirmations = map[string]string{
	"saved":          "Your check-in settings are saved.",
	"device":         "Notifications are on for this device.",
	"device_removed": "Those notifications are off.",
	"unlinked":       "Telegram is no longer linked.",
}
