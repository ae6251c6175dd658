package web_test

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	apptest.Must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func TestMailpitTakesTheMail(t *testing.T) {
	program := os.Getenv("EVENKEEL_TEST_MAILPIT")
	if program == "" {
		t.Skip("set EVENKEEL_TEST_MAILPIT to the mailpit program to run this")
	}
	smtp, api := freeAddress(t), freeAddress(t)
	mailpit := exec.CommandContext(t.Context(), program, "--smtp", smtp, "--listen", api, "--database", filepath.Join(t.TempDir(), "mail.db"),
		"--disable-version-check", "--smtp-disable-rdns", "--smtp-auth-accept-any", "--smtp-auth-allow-insecure")
	apptest.Must(t, mailpit.Start())
	t.Cleanup(func() { _ = mailpit.Wait() })
	for _, address := range []string{smtp, api} {
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
			if connection, err := net.Dial("tcp", address); err == nil {
				apptest.Must(t, connection.Close())
				break
			}
		}
	}

	site := webtest.New(t)
	useMail(t, site, "smtp://coach:secret@"+smtp)
	m := site.Member()
	wantMail(site.LogIn(m))
	m.AwaitCheckin()

	response, err := http.Get("http://" + api + "/api/v1/message/latest/raw")
	apptest.Must(t, err)
	defer response.Body.Close()
	got, err := readLetter(response.Body)
	apptest.Must(t, err)
	apptest.Holds(t, got.to+got.link()+got.header.Get("List-Unsubscribe")+got.header.Get("Message-Id"), m.Email, paths.Chat, "/unsubscribe/", "@example.org>")
}
