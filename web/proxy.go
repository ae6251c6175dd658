package web

import (
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/labstack/echo/v4"
)

// forwardedAddress believes only the last entry of X-Forwarded-For, which the proxy itself adds.
// Echo's own skips private addresses, which lets a visitor on a clinic's network name any.
func forwardedAddress(r *http.Request) string {
	direct := echo.ExtractIPDirect()(r)
	if peer, err := netip.ParseAddr(direct); err != nil || !peer.IsLoopback() && !peer.IsPrivate() && !peer.IsLinkLocalUnicast() {
		return direct
	}
	forwarded := strings.Join(r.Header.Values(echo.HeaderXForwardedFor), ",")
	last := strings.TrimSpace(forwarded[strings.LastIndex(forwarded, ",")+1:])
	if visitor, err := netip.ParseAddr(withoutPort(last)); err == nil {
		return visitor.WithZone("").String()
	}
	return direct
}

// isLocal distrusts a proxy's headers and a foreign Host, since a proxy or a
// rebound DNS name reaches a loopback port from anywhere.
func (s *server) isLocal(r *http.Request) bool {
	proxied := s.BehindProxy || r.Header.Get(echo.HeaderXForwardedFor) != "" || r.Header.Get("Forwarded") != "" || r.Header.Get(echo.HeaderXRealIP) != ""
	return s.Loopback && !proxied && IsLoopback(r.Host) && (s.PublicURL == nil || IsLoopback(s.PublicURL.Host))
}

// IsLoopback reports whether a host, with or without a port, names this machine only.
func IsLoopback(host string) bool {
	host = withoutPort(host)
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

func withoutPort(host string) string {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return strings.Trim(host, "[]")
}
