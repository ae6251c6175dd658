package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/checkin"
	"evenkeel/models/fault"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// Mail holds the pages that lead to an e-mail, and those that its links lead to.
type Mail struct {
	Service *checkin.Service
}

func (h Mail) Forgot(c echo.Context) error {
	return render(c, http.StatusOK, views.ForgotPage(views.ForgotForm{HasMail: h.Service.Mail != nil}, nil))
}

func (h Mail) AskForReset(c echo.Context) error {
	form := views.ForgotForm{HasMail: true, Email: c.FormValue("email")}
	err := h.Service.AskForReset(ctx(c), form.Email, c.RealIP())
	if problems, ok := invalid(err); ok {
		return render(c, http.StatusUnprocessableEntity, views.ForgotPage(form, problems))
	}
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.ResetSentPage(form.Email))
}

func (h Mail) NewReset(c echo.Context) error {
	if _, err := h.Service.Accounts.ByResetToken(ctx(c), c.Param("token")); err != nil {
		return h.askAgain(c, err)
	}
	return render(c, http.StatusOK, views.ResetPage(c.Param("token"), nil))
}

func (h Mail) Reset(c echo.Context) error {
	err := h.Service.Accounts.ResetPassword(ctx(c), c.Param("token"), c.FormValue("password"), c.RealIP())
	if problems, ok := invalid(err); ok {
		return render(c, http.StatusUnprocessableEntity, views.ResetPage(c.Param("token"), problems))
	}
	if err != nil {
		return h.askAgain(c, err)
	}
	return render(c, http.StatusOK, views.ResetDonePage())
}

// askAgain answers a link that is spent with the form for a new one.
func (h Mail) askAgain(c echo.Context, err error) error {
	if known, ok := errors.AsType[*fault.Error](err); ok && fault.Is(err, fault.NotFound) {
		return render(c, http.StatusNotFound, views.ForgotPage(views.ForgotForm{HasMail: h.Service.Mail != nil, Lapsed: known.Message}, nil))
	}
	return err
}

// Subscription changes nothing, because mail scanners open every link.
func (h Mail) Subscription(c echo.Context) error {
	subscription, err := h.Service.Subscription(ctx(c), c.Param("token"))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.SubscriptionPage(c.Param("token"), subscription))
}

// Unsubscribe is also what a mail program's own button posts to (RFC 8058), so it doesn't redirect.
func (h Mail) Unsubscribe(c echo.Context) error {
	subscription, err := h.Service.Subscribe(ctx(c), c.Param("token"), ticked(c, "on"))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.SubscriptionPage(c.Param("token"), subscription))
}

// FlagMail leads a clinician to their own subscription.
func (h Mail) FlagMail(c echo.Context) error {
	if h.Service.Mail == nil {
		return render(c, http.StatusOK, views.NoFlagMailPage())
	}
	token, err := h.Service.ListToken(ctx(c), Viewer(c), checkin.FlagList)
	return then(c, err, paths.Unsubscribe(token))
}
