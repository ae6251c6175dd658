package handlers

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"evenkeel/models/fault"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// Demo lets anyone in as one of a few made-up people. Only `evenkeel demo` routes to it.
type Demo struct {
	Accounts Accounts
	Logins   []views.DemoLogin
}

func (h Demo) Show(c echo.Context) error { return render(c, http.StatusOK, views.DemoPage(h.Logins)) }

func (h Demo) Enter(c echo.Context) error {
	email := c.FormValue("email")
	if !slices.ContainsFunc(h.Logins, func(login views.DemoLogin) bool { return login.Email == email }) {
		return fault.New(fault.NotFound, "The demo has no such login.")
	}
	who, err := h.Accounts.Service.ByEmail(ctx(c), email)
	if err != nil {
		return err
	}
	return then(c, h.Accounts.begin(c, who), paths.Home)
}

const demoKey = "demo"

func SetDemo(c echo.Context, on bool) { c.Set(demoKey, on) }

func inDemo(c echo.Context) bool { return c.Get(demoKey) == true }
