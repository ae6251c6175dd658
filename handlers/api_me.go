package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/account"
)

type MeAPI struct {
	Accounts *account.Service
}

// profileJSON is a profile, or the parts of one that a request changes.
type profileJSON struct {
	Timezone    *string              `json:"timezone"`
	Country     *string              `json:"country"`
	Readiness   *account.Readiness   `json:"readiness"`
	OCD         *bool                `json:"ocd"`
	Reassurance *account.Reassurance `json:"reassurance"`
	Model       *bool                `json:"model"`
	Checkins    *bool                `json:"checkins"`
	Humour      *bool                `json:"humour"`
}

type meJSON struct {
	ID    int64          `json:"id"`
	Email string         `json:"email"`
	Roles []account.Role `json:"roles"`
	profileJSON
}

func (h MeAPI) Show(c echo.Context) error {
	return c.JSON(http.StatusOK, meOf(Viewer(c)))
}

func (h MeAPI) Update(c echo.Context) error {
	var patch profileJSON
	if err := readJSON(c, &patch); err != nil {
		return err
	}
	who, err := h.Accounts.UpdateProfile(ctx(c), Viewer(c), patch.applyTo)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, meOf(who))
}

func (patch profileJSON) applyTo(p *account.Profile) {
	setIfGiven(&p.Timezone, patch.Timezone)
	setIfGiven(&p.Country, patch.Country)
	setIfGiven(&p.Readiness, patch.Readiness)
	setIfGiven(&p.OCD, patch.OCD)
	setIfGiven(&p.Reassurance, patch.Reassurance)
	setIfGiven(&p.ModelConsent, patch.Model)
	setIfGiven(&p.Checkins, patch.Checkins)
	setIfGiven(&p.Humour, patch.Humour)
}

func setIfGiven[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}

func meOf(who account.Account) meJSON {
	return meJSON{who.ID, who.Email, who.Roles, profileJSON{
		&who.Timezone, &who.Country, &who.Readiness, &who.OCD, &who.Reassurance, &who.ModelConsent, &who.Checkins, &who.Humour,
	}}
}
