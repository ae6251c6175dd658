package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/account"
	"evenkeel/models/language"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// Model serves a member's consent to the language model, and the admin's page about it.
type Model struct {
	Model    *language.Model
	Accounts *account.Service
}

const modelKey = "model"

// SetModelOn tells every page whether this server has a language model.
func SetModelOn(c echo.Context, on bool) { c.Set(modelKey, on) }

func modelOn(c echo.Context) bool { return c.Get(modelKey) == true }

func (h Model) Consent(c echo.Context) error {
	offBy, err := h.Model.TurnedOffBy(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	settings, _ := h.Model.Settings()
	return render(c, http.StatusOK, views.ModelConsentPage(settings, offBy))
}

func (h Model) SetConsent(c echo.Context) error {
	_, err := h.Accounts.UpdateProfile(ctx(c), Viewer(c), func(profile *account.Profile) { profile.ModelConsent = c.FormValue("model") == "yes" })
	if err != nil {
		return err
	}
	return redirect(c, paths.ModelConsent)
}

func (h Model) Admin(c echo.Context) error { return h.showAdmin(c, nil) }

func (h Model) Try(c echo.Context) error {
	trial, err := h.Model.Try(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return h.showAdmin(c, &trial)
}

func (h Model) showAdmin(c echo.Context, trial *language.Trial) error {
	report, err := h.Model.Report(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	settings, _ := h.Model.Settings()
	return render(c, http.StatusOK, views.ModelAdminPage(settings, report, trial))
}
