package paths

import "net/url"

const (
	Checkins       = "/checkins"
	Snooze         = "/checkins/snooze"
	Devices        = "/checkins/devices"
	RemoveDevice   = "/checkins/devices/remove"
	LinkTelegram   = "/checkins/telegram"
	UnlinkTelegram = "/checkins/telegram/unlink"
	ChatNews       = "/chat/news"
	FlagMail       = "/clients/mail"
	Forgot         = "/forgot"
	Manifest       = "/manifest.webmanifest"
)

func Reset(token string) string       { return "/reset/" + url.PathEscape(token) }
func Unsubscribe(token string) string { return "/unsubscribe/" + url.PathEscape(token) }
