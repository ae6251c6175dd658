package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/account"
	"evenkeel/models/fault"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// SignUps serves both the sign-up page and an admin's invitation, whose address holds a token.
type SignUps struct {
	Accounts
	Site Site
	// IsLocal reports whether a request can only have come from the server's own machine.
	IsLocal func(*http.Request) bool
}

func (h SignUps) New(c echo.Context) error { return h.show(c, http.StatusOK, h.arrival(c), nil) }

func (h SignUps) Create(c echo.Context) error {
	signUp := h.arrival(c)
	signUp.Email, signUp.Password = c.FormValue("email"), c.FormValue("password")
	signUp.Adult, signUp.SetupCode = ticked(c, "adult"), c.FormValue("setup_code")
	who, err := h.Service.SignUp(ctx(c), signUp)
	if problems, ok := invalid(err); ok {
		return h.show(c, http.StatusUnprocessableEntity, signUp, problems)
	}
	if err != nil {
		return err
	}
	return then(c, h.begin(c, who), paths.Welcome)
}

func (h SignUps) arrival(c echo.Context) account.SignUp {
	return account.SignUp{
		Admission: c.Param("token"), Invitation: rememberedInvitation(c, h.Site), Local: h.IsLocal(c.Request()), Address: c.RealIP(),
	}
}

func (h SignUps) show(c echo.Context, status int, signUp account.SignUp, problems fault.Fields) (err error) {
	form := views.SignUpForm{Email: signUp.Email, Adult: signUp.Adult, SetupCode: signUp.SetupCode, Admission: signUp.Admission}
	if form.First, err = h.Service.AwaitsFirstAccount(ctx(c)); err == nil && !form.First {
		form.Roles, err = h.Service.Offered(ctx(c), signUp)
	}
	if errors.Is(err, account.ErrInviteOnly) {
		return render(c, http.StatusForbidden, views.InviteOnlyPage())
	}
	if err != nil {
		return err
	}
	form.NeedsSetupCode = form.First && !signUp.Local
	return render(c, status, views.SignUpPage(form, problems))
}
