package web_test

import (
	"net/http"
	"net/url"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/views/paths"
	"evenkeel/web"
	"evenkeel/web/webtest"
)

func signUp(c *webtest.Client, email string, more ...string) webtest.Page {
	return c.Post(paths.SignUp, append([]string{"email", email, "password", apptest.Password, "adult", "yes"}, more...)...)
}

func TestSignUpLeadsThroughTheWelcomeToTheChat(t *testing.T) {
	site := webtest.New(t)
	first := site.Visitor()
	first.Get(paths.Home).Is(http.StatusOK, "first account", "!Setup code")
	signUp(first, "first@example.org").Is(http.StatusOK, "Time zone")
	first.Get(paths.Chat).Is(http.StatusOK, "Time zone")
	refused := first.Post(paths.Welcome, "timezone", "Narnia", "country", "NZ").Is(http.StatusUnprocessableEntity, "such as Europe/London")
	if refused.Value("timezone") != "Narnia" || refused.Find("[value=NZ][selected]").Length() != 1 {
		t.Error("the form lost what was typed")
	}
	first.Post(paths.Welcome, "timezone", "Pacific/Auckland", "country", "NZ").Is(http.StatusOK, "automated coach")
	first.Get(paths.Help).Is(http.StatusOK, "call 111")
	first.Get(paths.Referrals).Is(http.StatusOK, "March 2026")

	second := site.Visitor()
	signUp(second, "second@example.org")
	second.Post(paths.Welcome, "timezone", "UTC")
	second.Get(paths.Referrals).Is(http.StatusForbidden, "admin role")
}

func TestTheFirstAccountNeedsTheSetupCodeUnlessPurelyLocal(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*web.Config)
		header http.Header
	}{
		"on every interface": {func(c *web.Config) { c.Loopback = false }, http.Header{}},
		"with a public URL":  {func(c *web.Config) { c.PublicURL = &url.URL{Scheme: "http", Host: "coach.example.org"} }, http.Header{}},
		"through any proxy":  {func(*web.Config) {}, http.Header{"X-Forwarded-For": {"127.0.0.1"}}},
	} {
		t.Run(name, func(t *testing.T) {
			site := webtest.New(t, c.change)
			visitor := site.Visitor()
			visitor.Header = c.header
			signUp(visitor, "first@example.org", "setup_code", "GUESS").Is(http.StatusUnprocessableEntity, "setup code from the server's log")
			code, err := site.Accounts.SetupCode(t.Context())
			apptest.Must(t, err)
			signUp(visitor, "first@example.org", "setup_code", code).Is(http.StatusOK, "Time zone")
		})
	}
}

func TestLogin(t *testing.T) {
	site := webtest.New(t)
	m, c := site.Member(), site.Visitor()
	if next := c.Get(paths.Notebook).Value("next"); next != paths.Notebook {
		t.Errorf("the login page leads to %q", next)
	}
	for next, want := range map[string]string{paths.Notebook: paths.Notebook, "//localhost/x": paths.Chat, `/\localhost`: paths.Chat, "/\t/localhost": paths.Chat} {
		if got := c.Post(paths.Login, "email", m.Email, "password", apptest.Password, "next", next).Path; got != want {
			t.Errorf("next=%q led to %s", next, got)
		}
	}
	for range 8 {
		c.Post(paths.Login, "email", m.Email, "password", "wrong").Is(http.StatusUnauthorized, "don't match")
	}
	c.Post(paths.Login, "email", m.Email, "password", apptest.Password).Is(http.StatusTooManyRequests, "15 minutes")
}

func TestACopiedCookieIsUselessAfterLogout(t *testing.T) {
	site := webtest.New(t)
	c, copied := site.LogIn(site.Member()), site.Visitor()
	address, _ := url.Parse(site.URL)
	copied.HTTP.Jar.SetCookies(address, c.HTTP.Jar.Cookies(address))
	copied.Get(paths.Settings).Is(http.StatusOK, "About you")
	c.Post(paths.Logout)
	copied.Get(paths.Settings).Is(http.StatusOK, "Welcome back")
}

func TestChangingThePasswordLogsOutOtherDevices(t *testing.T) {
	site := webtest.New(t)
	m := site.Member()
	here, there := site.LogIn(m), site.LogIn(m)
	here.Post(paths.Password, "current", "wrong", "password", "a new password").Is(http.StatusUnprocessableEntity, "isn't your current password")
	here.Post(paths.Password, "current", apptest.Password, "password", "a new password").Is(http.StatusOK, "is changed")
	there.Get(paths.Settings).Is(http.StatusOK, "Welcome back")
}

func TestCookiesAndHeaders(t *testing.T) {
	for scheme, secure := range map[string]string{"http": "!Secure", "https": "; Secure"} {
		site := webtest.New(t, func(c *web.Config) { c.PublicURL = &url.URL{Scheme: scheme, Host: "coach.example.org"} })
		c := site.Visitor()
		c.Header.Set("Sec-Fetch-Site", "same-origin")
		c.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		page := c.PostAsIs(paths.Login, "email", site.Member().Email, "password", apptest.Password).Is(http.StatusSeeOther)
		apptest.Holds(t, page.Header.Get("Set-Cookie"), "HttpOnly", "SameSite=Lax", secure)
		apptest.Holds(t, page.Header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'", "!unsafe")
		apptest.Holds(t, page.Header.Get("Cache-Control"), "no-store")
	}
}

func TestCSRFWithAndWithoutFetchMetadata(t *testing.T) {
	site := webtest.New(t)
	c := site.LogIn(site.Member())
	token := c.Get(paths.Chat).Value("csrf")
	for _, test := range []struct {
		fetchSite, token string
		status           int
	}{
		{"", "", http.StatusForbidden},
		{"", "wrong", http.StatusForbidden},
		{"", token, http.StatusOK},
		{"same-origin", "", http.StatusOK},
		{"same-site", "", http.StatusForbidden},
		{"cross-site", token, http.StatusForbidden},
	} {
		c.Header.Set("Sec-Fetch-Site", test.fetchSite)
		c.PostAsIs(paths.Chat, "text", "hello", "csrf", test.token).Is(test.status)
	}
}

func TestSomeoneWhoIsNotAMemberGetsOnlyTheCatalog(t *testing.T) {
	site := webtest.New(t)
	author := site.Member(account.Author)
	c := site.LogIn(author)
	c.Get(paths.Practice("M1")).Is(http.StatusOK, "Why it works", "!Notebook")
	c.Get(paths.Chat).Is(http.StatusForbidden, "member role")
	c.Post(paths.StartPractice("M1")).Is(http.StatusForbidden)
	site.API(author).JSON(http.MethodPost, "/api/v1/messages", `{"text":"hello"}`).Is(http.StatusForbidden, `"code":"forbidden"`)
}
