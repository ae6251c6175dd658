package web

import (
	"context"
	"net/http"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"evenkeel/handlers"
	"evenkeel/models/account"
)

const (
	loginCookie = "evenkeel_login"
	tokenValue  = "token"
	// loginErrorKey holds why nobody is logged in, for the routes that need someone to be.
	loginErrorKey = "login_error"
)

// logins keeps only a random token in the cookie. The login itself is a row, so it can be revoked.
type logins struct {
	accounts *account.Service
	cookies  *sessions.CookieStore
}

func newLogins(ctx context.Context, accounts *account.Service, secure bool) (*logins, error) {
	key, err := accounts.CookieKey(ctx)
	if err != nil {
		return nil, err
	}
	cookies := sessions.NewCookieStore(key)
	cookies.Options = &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: secure}
	cookies.MaxAge(int(account.LoginLifetime.Seconds()))
	return &logins{accounts, cookies}, nil
}

func (l *logins) Begin(c echo.Context, who account.Account) error {
	session, previous := l.session(c)
	if err := l.accounts.EndLogin(c.Request().Context(), previous); err != nil {
		return err
	}
	token, err := l.accounts.StartLogin(c.Request().Context(), who)
	if err != nil {
		return err
	}
	session.Values[tokenValue] = token
	return session.Save(c.Request(), c.Response())
}

func (l *logins) End(c echo.Context) error {
	session, token := l.session(c)
	if err := l.accounts.EndLogin(c.Request().Context(), token); err != nil {
		return err
	}
	// This takes the service worker with it, and so anything kept offline and the push subscription.
	c.Response().Header().Set("Clear-Site-Data", `"storage"`)
	delete(session.Values, tokenValue)
	session.Options.MaxAge = -1
	return session.Save(c.Request(), c.Response())
}

// identify never fails, so that the help page is there even when the database isn't.
func (l *logins) identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		_, token := l.session(c)
		if who, err := l.accounts.ByLogin(c.Request().Context(), token); err == nil {
			handlers.SetViewer(c, who)
		} else {
			c.Set(loginErrorKey, err)
		}
		return next(c)
	}
}

func (l *logins) session(c echo.Context) (session *sessions.Session, token string) {
	// A cookie that can't be decoded gives an empty session, which is what it amounts to.
	session, _ = l.cookies.New(c.Request(), loginCookie)
	token, _ = session.Values[tokenValue].(string)
	return session, token
}
