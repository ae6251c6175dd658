package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/handlers"
	"evenkeel/models/account"
	"evenkeel/static"
	"evenkeel/views/paths"
)

// routeCheckins leaves out screening, since none of these forms holds a member's own words.
func (s *server) routeCheckins(welcomed, talking chain, chat handlers.Chat) {
	checkins := handlers.Checkins{Service: s.Checkins}
	talking.get(paths.ChatNews, chat.News)
	talking.post(paths.Checkins, checkins.Save)
	talking.post(paths.Snooze, checkins.Snooze)
	talking.post(paths.Devices, checkins.AddDevice)
	talking.post(paths.LinkTelegram, checkins.LinkTelegram)

	// Consent can be taken back while the chat is off.
	member := welcomed.with(requireRole(account.Member))
	member.get(paths.Checkins, checkins.Show)
	member.post(paths.RemoveDevice, checkins.RemoveDevice)
	member.post(paths.UnlinkTelegram, checkins.UnlinkTelegram)
}

func (s *server) routeMail(anyone, welcomed chain) {
	mail := handlers.Mail{Service: s.Checkins}
	anyone.get(paths.Forgot, mail.Forgot)
	anyone.post(paths.Forgot, mail.AskForReset)
	anyone.get("/reset/:token", mail.NewReset)
	anyone.post("/reset/:token", mail.Reset)
	welcomed.with(requireRole(account.Clinician)).get(paths.FlagMail, mail.FlagMail)
	// A mail provider posts here with no cookie and no CSRF token. The address itself is the proof.
	holder := chain{echo: s.Echo}.with(s.logins.identify, parseForm)
	holder.get("/unsubscribe/:token", mail.Subscription)
	holder.post("/unsubscribe/:token", mail.Unsubscribe)
}

func manifest(c echo.Context) error {
	return c.Blob(http.StatusOK, "application/manifest+json", static.Manifest())
}
