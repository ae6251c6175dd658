package web_test

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store"
	"evenkeel/views/paths"
	"evenkeel/web"
	"evenkeel/web/webtest"
)

func TestTheAPIPreviewsTheNextCheckin(t *testing.T) {
	site := webtest.New(t)
	api := site.API(site.Member())
	for _, c := range []struct{ patch, at string }{
		{`{}`, `null`},
		{`{"checkins":true}`, `"2026-03-10T14:30:00Z"`},
		{`{"timezone":"Australia/Darwin"}`, `"2026-03-10T22:30:00Z"`},
		{`{"timezone":"UTC","ocd":true}`, `"2026-03-11T12:00:00Z"`},
		{`{"checkins":false}`, `null`},
	} {
		api.JSON(http.MethodPatch, "/api/v1/me", c.patch).Is(http.StatusOK)
		api.Get("/api/v1/checkins/next").Is(http.StatusOK, `{"at":`+c.at+`,"text":"`, `?"}`)
	}
	site.Visitor().Get("/api/v1/checkins/next").Is(http.StatusUnauthorized)
}

func TestTheCheckinsPageSetsTheSchedule(t *testing.T) {
	site := webtest.New(t)
	browser := site.LogIn(site.Member())
	browser.Get(paths.Checkins).Is(http.StatusOK, "Check-ins are off", "!Telegram", "!E-mail me")
	save := func(every, from string) webtest.Page {
		return browser.Post(paths.Checkins, "on", "yes", "every", every, "quiet_from", from, "quiet_until", "07:15")
	}
	if page := save("7", "25:00").Is(http.StatusUnprocessableEntity, "24-hour clock", "Choose one of these"); page.Value("quiet_until") != "07:15" {
		t.Errorf("the form came back with %q", page.Value("quiet_until"))
	}
	save("300", "23:00").Is(http.StatusOK, "Tue 10 Mar, 17:00")
	save("300", "16:30").Is(http.StatusOK, "Wed 11 Mar, 07:15")
	browser.Post(paths.Snooze, "minutes", "10080").Is(http.StatusOK, "Snoozed until Tue 17 Mar, 12:00")
	browser.Post(paths.Snooze, "minutes", "99999999999999").Is(http.StatusUnprocessableEntity, "a week at most")
	browser.Post(paths.Snooze).Is(http.StatusOK, "Wed 11 Mar, 07:15")

	site.Advance(15 * 24 * time.Hour)
	browser.Get(paths.Checkins).Is(http.StatusOK, "two quiet weeks")
	save("0", "23:00").Is(http.StatusOK, "Wed 25 Mar, 14:30")
}

func TestTheWelcomeOffersCheckins(t *testing.T) {
	site := webtest.New(t)
	for email, c := range map[string]struct{ tick, want string }{"on@example.org": {"yes", "The next one"}, "off@example.org": {"", "Check-ins are off"}} {
		visitor := site.Visitor()
		signUp(visitor, email).Is(http.StatusOK, "Check in on me")
		visitor.Post(paths.Welcome, "timezone", "UTC", "checkins", c.tick)
		visitor.Get(paths.Checkins).Is(http.StatusOK, c.want)
	}
}

func TestChannelsCanBeGivenUpWhileTheChatIsOff(t *testing.T) {
	site := webtest.New(t, func(c *web.Config) { c.ChatOn = false })
	m := site.Member()
	apptest.Must(t, site.DB.WriteAs(t.Context(), m.ID, func(data *store.Owned) error {
		return errors.Join(data.LinkTelegram(1), data.AddPushSubscription(store.PushSubscription{Endpoint: "https://push.invalid/1"}))
	}))
	browser := site.LogIn(m)
	browser.Get(paths.Settings).Is(http.StatusOK, "still unlink Telegram")
	browser.Get(paths.Checkins).Is(http.StatusOK, "Unlink Telegram", "every device (1)", "!How often")
	browser.Post(paths.UnlinkTelegram).Is(http.StatusOK, "!Unlink Telegram")
	browser.Post(paths.RemoveDevice).Is(http.StatusOK, "!every device (1)")
	browser.Post(paths.Snooze).Is(http.StatusForbidden)
}
