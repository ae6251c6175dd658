package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/account"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Settings struct {
	Accounts *account.Service
}

func (h Settings) Welcome(c echo.Context) error {
	if Viewer(c).Welcomed {
		return redirect(c, paths.Settings)
	}
	return render(c, http.StatusOK, views.WelcomePage(account.Profile{}, nil))
}

func (h Settings) FinishWelcome(c echo.Context) error {
	who, err := h.Accounts.UpdateProfile(ctx(c), Viewer(c), func(profile *account.Profile) {
		readProfile(c, profile)
		profile.Welcomed, profile.Checkins = true, ticked(c, "checkins")
	})
	if problems, ok := invalid(err); ok {
		return render(c, http.StatusUnprocessableEntity, views.WelcomePage(who.Profile, problems))
	}
	if err != nil {
		return err
	}
	return redirect(c, paths.Home)
}

func (h Settings) Show(c echo.Context) error {
	return render(c, http.StatusOK, views.SettingsPage(Viewer(c).Profile, c.QueryParam("done"), nil))
}

func (h Settings) Update(c echo.Context) error {
	who, err := h.Accounts.UpdateProfile(ctx(c), Viewer(c), func(profile *account.Profile) {
		readProfile(c, profile)
		if Viewer(c).Is(account.Member) {
			profile.Humour = ticked(c, "humour")
		}
		profile.Reassurance = cmp.Or(account.Reassurance(c.FormValue("reassurance")), profile.Reassurance)
	})
	if problems, ok := invalid(err); ok {
		return render(c, http.StatusUnprocessableEntity, views.SettingsPage(who.Profile, "", problems))
	}
	if err != nil {
		return err
	}
	return redirect(c, paths.With(paths.Settings, "done", "profile"))
}

func readProfile(c echo.Context, profile *account.Profile) {
	profile.Timezone, profile.Country = c.FormValue("timezone"), c.FormValue("country")
	if Viewer(c).Is(account.Member) {
		profile.OCD = ticked(c, "ocd")
	}
	profile.Readiness = cmp.Or(account.Readiness(c.FormValue("readiness")), profile.Readiness)
}
