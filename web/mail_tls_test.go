package web_test

import (
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/emersion/go-smtp"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/web/mail"
)

func TestMailGoesOverTLSThatItTrustsOrNotAtAll(t *testing.T) {
	lender := httptest.NewTLSServer(http.NotFoundHandler()) // for its certificate
	lender.Close()
	secure, roots := &tls.Config{Certificates: lender.TLS.Certificates}, x509.NewCertPool()
	roots.AddCert(lender.Certificate())
	library := apptest.New(t).Engine.Library

	for _, c := range []struct {
		name, scheme, query string
		offered             *tls.Config
		roots               *x509.CertPool
		failure             string
	}{
		{"STARTTLS", "smtp", "?tls=on", secure, roots, ""},
		{"implicit TLS", "smtps", "", secure, roots, ""},
		{"none on offer", "smtp", "?tls=on", nil, roots, "STARTTLS"},
		{"an unknown authority", "smtp", "?tls=on", secure, x509.NewCertPool(), "certificate"},
	} {
		t.Run(c.name, func(t *testing.T) {
			box := &mailbox{arrived: make(chan letter, 1)}
			server := smtp.NewServer(box) // which takes no password in the clear
			server.TLSConfig = c.offered
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			apptest.Must(t, err)
			if c.scheme == "smtps" {
				listener = tls.NewListener(listener, c.offered)
			}
			go func() { _ = server.Serve(listener) }()
			t.Cleanup(func() { _ = server.Close() })

			address := c.scheme + "://coach:p%40ss@" + listener.Addr().String() + c.query
			sender, err := mail.New(mail.Config{Server: address, From: "coach@example.org", Roots: c.roots}, library)
			apptest.Must(t, err)
			err = sender.Invite(t.Context(), "new@example.org", "token")
			if wanted := c.failure == ""; wanted != (err == nil) || wanted != (len(box.arrived) == 1) {
				t.Fatalf("%d arrived, with %v", len(box.arrived), err)
			} else if !wanted {
				apptest.Holds(t, err.Error(), c.failure, "!p@ss", "!new@")
			}
		})
	}
}
