package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/account"
	"evenkeel/models/admin"
	"evenkeel/models/fault"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// Admissions are an admin's invitations to make an account.
type Admissions struct {
	Service admin.Service
	Site    Site
}

var usualRoles = []account.Role{account.Member}

func (h Admissions) New(c echo.Context) error {
	return h.show(c, http.StatusOK, views.Admissions{Roles: usualRoles}, nil)
}

func (h Admissions) Create(c echo.Context) error {
	view := views.Admissions{Invitee: c.FormValue("invitee"), Roles: chosen[account.Role](c, "role")}
	token, err := h.Service.Invite(ctx(c), Viewer(c), view.Invitee, view.Roles, proofFrom(c))
	if problems, ok := invalid(err); ok {
		return h.show(c, http.StatusUnprocessableEntity, view, problems)
	}
	if err != nil {
		return err
	}
	return h.show(c, http.StatusOK, views.Admissions{Roles: usualRoles, Link: h.Site.link(c, paths.Join(token))}, nil)
}

func (h Admissions) show(c echo.Context, status int, view views.Admissions, problems fault.Fields) (err error) {
	if view.Open, err = h.Service.Invitations(ctx(c), Viewer(c)); err != nil {
		return err
	}
	return render(c, status, views.AdmissionsPage(view, problems))
}

func (h Admissions) Withdraw(c echo.Context) error {
	return then(c, h.Service.Withdraw(ctx(c), Viewer(c), number(c.Param("id"))), paths.Admissions)
}
