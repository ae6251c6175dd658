package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/account"
	"evenkeel/models/fault"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// Logins ties a browser to an account.
type Logins interface {
	Begin(echo.Context, account.Account) error
	End(echo.Context) error
}

type Accounts struct {
	Service *account.Service
	Logins  Logins
	// IsLocal reports whether a request can only have come from the server's own machine.
	IsLocal func(*http.Request) bool
}

func (h Accounts) Home(c echo.Context) error {
	switch who := Viewer(c); {
	case who.Is(account.Member) && chatOn(c):
		return redirect(c, paths.Chat)
	case who.Is(account.Clinician):
		return redirect(c, paths.Clients)
	case who.Is(account.Author):
		return redirect(c, paths.Author)
	case who.ID != 0:
		return redirect(c, paths.Practices)
	case inDemo(c):
		return redirect(c, paths.Demo)
	}
	first, err := h.Service.AwaitsFirstAccount(ctx(c))
	if err != nil {
		return err
	}
	if first {
		return redirect(c, paths.SignUp)
	}
	return redirect(c, paths.Login)
}

func (h Accounts) NewSignUp(c echo.Context) error {
	return h.showSignUp(c, http.StatusOK, views.SignUpForm{}, nil)
}

func (h Accounts) SignUp(c echo.Context) error {
	form := views.SignUpForm{Email: c.FormValue("email"), Adult: ticked(c, "adult"), SetupCode: c.FormValue("setup_code")}
	who, err := h.Service.SignUp(ctx(c), account.SignUp{
		Email: form.Email, Password: c.FormValue("password"), Adult: form.Adult,
		SetupCode: form.SetupCode, Local: h.IsLocal(c.Request()), Address: c.RealIP(),
	})
	if problems, ok := invalid(err); ok {
		return h.showSignUp(c, http.StatusUnprocessableEntity, form, problems)
	}
	if err != nil {
		return err
	}
	return h.enter(c, who, paths.Welcome)
}

func (h Accounts) showSignUp(c echo.Context, status int, form views.SignUpForm, problems fault.Fields) (err error) {
	if form.First, err = h.Service.AwaitsFirstAccount(ctx(c)); err != nil {
		return err
	}
	form.NeedsSetupCode = form.First && !h.IsLocal(c.Request())
	return render(c, status, views.SignUpPage(form, problems))
}

func (h Accounts) NewLogin(c echo.Context) error {
	return render(c, http.StatusOK, views.LoginPage(views.LoginForm{Next: localPath(c.QueryParam("next"))}, ""))
}

func (h Accounts) Login(c echo.Context) error {
	form := views.LoginForm{Email: c.FormValue("email"), Next: localPath(c.FormValue("next"))}
	who, err := h.Service.Verify(ctx(c), form.Email, c.FormValue("password"), c.RealIP())
	if fault.Is(err, fault.Unauthorized) || fault.Is(err, fault.RateLimited) {
		status, refusal := explain(err)
		return render(c, status, views.LoginPage(form, refusal.Message))
	}
	if err != nil {
		return err
	}
	return h.enter(c, who, cmp.Or(form.Next, paths.Home))
}

func (h Accounts) enter(c echo.Context, who account.Account, next string) error {
	if err := h.Logins.Begin(c, who); err != nil {
		return err
	}
	return redirect(c, next)
}

func (h Accounts) Logout(c echo.Context) error {
	if err := h.Logins.End(c); err != nil {
		return err
	}
	return redirect(c, paths.Login)
}

func (h Accounts) LogoutEverywhere(c echo.Context) error {
	if err := h.Service.EndAllLogins(ctx(c), Viewer(c)); err != nil {
		return err
	}
	return h.Logout(c)
}

func (h Accounts) ChangePassword(c echo.Context) error {
	who := Viewer(c)
	err := h.Service.ChangePassword(ctx(c), who, c.FormValue("current"), c.FormValue("password"), c.RealIP())
	if problems, ok := invalid(err); ok {
		return render(c, http.StatusUnprocessableEntity, views.SettingsPage(who.Profile, "", problems))
	}
	if err != nil {
		return err
	}
	return h.enter(c, who, paths.With(paths.Settings, "done", "password"))
}
