package handlers

import (
	"net/url"

	"github.com/labstack/echo/v4"
)

// Site is where people reach the server.
type Site struct {
	// PublicURL is nil if people use the address that the server listens on.
	PublicURL *url.URL
}

func (s Site) Secure() bool { return s.PublicURL != nil && s.PublicURL.Scheme == "https" }

// CookieName has the prefix that keeps a neighbouring host from setting it, where browsers allow that.
func (s Site) CookieName(name string) string {
	if s.Secure() {
		return "__Host-" + name
	}
	return name
}

// link is only for showing to whoever asked, since without a public URL it goes by their own Host header.
func (s Site) link(c echo.Context, path string) string {
	if s.PublicURL != nil {
		return s.PublicURL.Scheme + "://" + s.PublicURL.Host + path
	}
	return c.Scheme() + "://" + c.Request().Host + path
}
