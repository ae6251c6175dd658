package handlers

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"evenkeel/models/checkin"
	"evenkeel/models/fault"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Checkins struct {
	Service *checkin.Service
}

func (h Checkins) Show(c echo.Context) error {
	return h.show(c, http.StatusOK, views.CheckinsView{Done: c.QueryParam("done")}, nil)
}

func (h Checkins) Save(c echo.Context) error {
	settings := checkin.Settings{
		On: ticked(c, "on"), Every: minutes(c, "every"), QuietFrom: c.FormValue("quiet_from"), QuietUntil: c.FormValue("quiet_until"),
		Reminders: ticked(c, "reminders"), ByMail: ticked(c, "by_mail"),
	}
	err := h.Service.Save(ctx(c), Viewer(c), settings)
	if problems, ok := invalid(err); ok {
		return h.show(c, http.StatusUnprocessableEntity, views.CheckinsView{Refused: &settings}, problems)
	}
	return then(c, err, paths.With(paths.Checkins, "done", "saved"))
}

func (h Checkins) Snooze(c echo.Context) error {
	return then(c, h.Service.Snooze(ctx(c), Viewer(c), minutes(c, "minutes")), paths.Checkins)
}

func (h Checkins) AddDevice(c echo.Context) error {
	device := checkin.Device{Endpoint: c.FormValue("endpoint"), P256dh: c.FormValue("p256dh"), Auth: c.FormValue("auth")}
	return then(c, h.Service.AddDevice(ctx(c), Viewer(c), device), paths.With(paths.Checkins, "done", "device"))
}

func (h Checkins) RemoveDevice(c echo.Context) error {
	return then(c, h.Service.RemoveDevice(ctx(c), Viewer(c), c.FormValue("endpoint")), paths.With(paths.Checkins, "done", "device_removed"))
}

func (h Checkins) LinkTelegram(c echo.Context) error {
	code, err := h.Service.TelegramCode(ctx(c), Viewer(c), ticked(c, "telegram_agreed"), proofFrom(c))
	if problems, ok := invalid(err); ok {
		return h.show(c, http.StatusUnprocessableEntity, views.CheckinsView{}, problems)
	}
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.TelegramCodePage(code, h.Service.Telegram.Username()))
}

func (h Checkins) UnlinkTelegram(c echo.Context) error {
	return then(c, h.Service.UnlinkTelegram(ctx(c), Viewer(c)), paths.With(paths.Checkins, "done", "unlinked"))
}

func (h Checkins) show(c echo.Context, status int, view views.CheckinsView, problems fault.Fields) (err error) {
	if view.Standing, err = h.Service.Standing(ctx(c), Viewer(c)); err != nil {
		return err
	}
	view.Content, view.HasMail, view.HasTelegram = h.Service.Library.Live(), h.Service.Mail != nil, h.Service.Telegram != nil
	if h.Service.Push != nil {
		view.PushKey = h.Service.Push.PublicKey()
	}
	return render(c, status, views.CheckinsPage(view, problems))
}

// minutes is capped at a year, so that it can't overflow.
func minutes(c echo.Context, name string) time.Duration {
	return time.Duration(min(number(c.FormValue(name)), 365*24*60)) * time.Minute
}

type nextCheckinJSON struct {
	At   *time.Time `json:"at"`
	Text string     `json:"text"`
}

func (h Checkins) NextJSON(c echo.Context) error {
	preview, err := h.Service.Next(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	next := nextCheckinJSON{Text: preview.Text}
	if !preview.At.IsZero() {
		next.At = new(preview.At.Truncate(time.Second))
	}
	return c.JSON(http.StatusOK, next)
}

// News brings an open chat up to date, if the coach has got in touch since its last message.
func (h Chat) News(c echo.Context) error {
	after := number(c.QueryParam("after"))
	newest, err := h.Engine.History(ctx(c), Viewer(c), after, 0, 1)
	if err != nil {
		return err
	}
	if len(newest) == 0 || newest[0].Reply == nil || !newest[0].Reply.Unprompted {
		return c.NoContent(http.StatusNoContent)
	}
	chat, err := h.messages(c, after, 0)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.ChatUpdate(chat, ticked(c, "greeted")))
}
