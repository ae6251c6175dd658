package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/store/storetest"
	"evenkeel/views/paths"
	"evenkeel/web"
	"evenkeel/web/webtest"
)

// behindTLS puts a real proxy in front of a site, which adds to X-Forwarded-For as nginx does.
func behindTLS(t *testing.T) (*webtest.Site, func() *webtest.Client) {
	proxy := httptest.NewUnstartedServer(nil)
	t.Cleanup(proxy.Close)
	public := &url.URL{Scheme: "https", Host: proxy.Listener.Addr().String()}
	site := webtest.New(t, func(c *web.Config) { c.PublicURL, c.BehindProxy = public, true })
	inner, err := url.Parse(site.URL)
	apptest.Must(t, err)
	proxy.Config.Handler = &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(inner) // so the Host that arrives is not the public one
		r.Out.Header["X-Forwarded-For"] = r.In.Header["X-Forwarded-For"]
		r.SetXForwarded()
	}}
	proxy.StartTLS()
	site.URL = proxy.URL
	return site, func() *webtest.Client {
		c := site.Visitor()
		c.HTTP.Transport = proxy.Client().Transport
		return c
	}
}

func TestBehindATLSProxy(t *testing.T) {
	site, visitor := behindTLS(t)
	c := visitor()
	signUp(c, "first@example.org").Is(http.StatusUnprocessableEntity, "setup code")
	boss := site.Member(account.Admin)
	page := c.Post(paths.Login, "email", boss.Email, "password", apptest.Password).Is(http.StatusOK, "Audit log")
	for header, want := range map[string]string{
		"Strict-Transport-Security": "max-age=31536000", "Cross-Origin-Resource-Policy": "same-origin",
		"Permissions-Policy": "camera=()", "Set-Cookie": "; Secure",
	} {
		apptest.Holds(t, page.Header.Get(header), want)
	}
	apptest.Holds(t, fmt.Sprint(c.HTTP.Jar.Cookies(&url.URL{Scheme: "https", Host: "127.0.0.1"})), "__Host-evenkeel_login=", "__Host-evenkeel_csrf=")

	invitation := confirmed("invitee", "Pat", "role", "member")
	c.PostAsIs(paths.Admissions, invitation...).Is(http.StatusForbidden)
	c.Header = http.Header{"Origin": {"https://elsewhere.example"}, "Sec-Fetch-Site": {"cross-site"}}
	c.PostAsIs(paths.Admissions, invitation...).Is(http.StatusForbidden)
	c.Header = http.Header{"Origin": {site.URL}, "Sec-Fetch-Site": {"same-origin"}}
	c.PostAsIs(paths.Admissions, invitation...).Is(http.StatusOK, site.URL+"/join/")

	for i := range 9 {
		c.Header.Set("X-Forwarded-For", fmt.Sprintf("203.0.113.%d", i))
		page = c.PostAsIs(paths.Login, "email", boss.Email, "password", "a guess")
	}
	page.Is(http.StatusTooManyRequests)
	apptest.Holds(t, site.Log(), "address=127.0.0.1", "!203.0.113")
}

func TestGuessesAreCountedByTheNetworkThatTheProxyNames(t *testing.T) {
	site := webtest.New(t, func(c *web.Config) { c.BehindProxy = true })
	m, c := site.Member(), site.Visitor()
	logInFrom := func(address, password string) webtest.Page {
		c.Header.Set("X-Forwarded-For", address)
		return c.Post(paths.Login, "email", m.Email, "password", password)
	}
	for i := range 8 {
		logInFrom(fmt.Sprintf("2001:db8:0:1::%d", i+1), "a guess").Is(http.StatusUnauthorized)
	}
	logInFrom("2001:db8:0:1:ffff::1", apptest.Password).Is(http.StatusTooManyRequests)
	logInFrom("2001:db8:0:2::1", apptest.Password).Is(http.StatusOK)
}

func TestALoginOutlastsTheMoveToHTTPS(t *testing.T) {
	place := storetest.ChosenPlace(t)
	before := webtest.At(t, place)
	cookies := before.LogIn(before.Member()).HTTP.Jar.Cookies(&url.URL{Scheme: "http", Host: "127.0.0.1"})
	c := webtest.At(t, place, func(c *web.Config) { c.PublicURL = &url.URL{Scheme: "https", Host: "coach.example.org"} }).Visitor()
	c.HTTP.Jar.SetCookies(&url.URL{Scheme: "http", Host: "127.0.0.1"}, cookies)
	c.Get(paths.Settings).Is(http.StatusOK, "About you")
}
