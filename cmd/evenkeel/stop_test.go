package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/views/paths"
	"evenkeel/web/llm/llmtest"
	"evenkeel/web/webtest"
)

func TestEveryAcknowledgedWriteSurvivesAKill(t *testing.T) {
	t.Parallel()
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		tokens := []string{addMember(t, place, "a@example.org"), addMember(t, place, "b@example.org")}
		var acked []string
		for round := range 2 {
			server := startServer(t, place).ready()
			load := loadOn(server, fmt.Sprint("round ", round), tokens...)
			load.reach(t, 40)
			server.kill()
			acked = append(acked, load.end()...)
		}
		server := startServer(t, place).ready()
		apptest.Holds(t, request(t, http.MethodGet, server.url+"/api/v1/messages?limit=200", tokens[0], ""), "round 0 note", "round 1 note")
		mustHold(t, place, acked)
	})
}

// slowModel says one sentence of every reply, and never the rest.
func slowModel(t *testing.T, timeout time.Duration) (flags []string) {
	model := llmtest.New(t)
	model.Reply(llmtest.Answer{Pieces: []string{"First sentence.", " Never said."}, Gate: make(chan struct{})})
	return []string{"--llm-provider", "openai", "--llm-url", model.URL + "/v1", "--llm-model", "tiny", "--llm-timeout", timeout.String()}
}

// beginReply has a new member write from a browser with scripts, and gives the address of the reply's events.
func beginReply(site *webtest.Site) (browser *webtest.Client, events string) {
	browser = site.LogIn(site.Member().With(func(p *account.Profile) { p.ModelConsent = true }))
	browser.Header.Set("HX-Request", "true")
	browser.Header.Set("Sec-Fetch-Site", "same-origin")
	sent := browser.PostAsIs(paths.Chat, "text", "I keep replaying the row with my sister", "nonce", "n").Is(http.StatusOK, "Stop")
	return browser, sent.Find("[data-follow]").Last().AttrOr("data-follow", "")
}

// follow reads a stream as far as the model's first sentence, and gives a way to read the rest.
func follow(t *testing.T, browser *webtest.Client, address string) (rest func() string) {
	t.Helper()
	response, err := browser.HTTP.Get(address)
	apptest.Must(t, err)
	t.Cleanup(func() { response.Body.Close() })
	events := bufio.NewReader(response.Body)
	for line := ""; !strings.Contains(line, "First sentence."); {
		line, err = events.ReadString('\n')
		apptest.Must(t, err)
	}
	return func() string {
		read, err := io.ReadAll(events)
		apptest.Must(t, err)
		return string(read)
	}
}

func TestSIGTERMFinishesRequestsAndSettlesReplies(t *testing.T) {
	t.Parallel()
	place := storetest.SQLitePlace(t)
	token := addMember(t, place, "a@example.org")
	server, site := startServer(t, place, slowModel(t, time.Hour)...).ready(), beside(t, place)
	site.URL = server.url
	browser, events := beginReply(site)
	rest := follow(t, browser, server.url+events)

	// The server asks for the body once the handler has begun, and it is sent only after the signal.
	const body = `{"text":"sent while it stops"}`
	connection, err := net.Dial("tcp", strings.TrimPrefix(server.url, "http://"))
	apptest.Must(t, err)
	defer connection.Close()
	fmt.Fprintf(connection, "POST /api/v1/messages HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", token, len(body))
	answers := bufio.NewReader(connection)
	line, err := answers.ReadString('\n')
	apptest.Must(t, err)
	apptest.Holds(t, line, "100 Continue")

	apptest.Must(t, server.Process.Signal(syscall.SIGTERM))
	eventually(t, "it begins to stop", func() bool { return strings.Contains(server.log(), "stopping") })
	fmt.Fprint(connection, body)
	answer, err := io.ReadAll(answers)
	apptest.Must(t, err)
	apptest.Holds(t, string(answer), "200 OK")
	apptest.Holds(t, rest(), "event: done", "!Never said")
	server.exitsWith(0)
	apptest.Holds(t, server.log(), "!ERROR", "!cut off")
	mustHold(t, place, []string{"sent while it stops"})
	apptest.Holds(t, strings.Join(storetest.Query(t, place, "SELECT detail FROM messages"), "\n"), `!"pending"`)
}

func TestARequestThatNeverEndsDoesNotSpoilTheStop(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	apptest.Must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	endless := http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		stop()
		<-r.Context().Done()
	})
	var log strings.Builder
	stopped := make(chan error)
	go func() {
		stopped <- serveOn(ctx, listener, endless, slog.New(slog.NewTextHandler(&log, nil)), time.Millisecond)
	}()
	if response, err := http.Get("http://" + listener.Addr().String()); err == nil {
		response.Body.Close()
		t.Errorf("a request that was cut off got %s", response.Status)
	}
	apptest.Must(t, <-stopped)
	apptest.Holds(t, log.String(), "cut off")
}

func TestAStopDuringTheStartIsNoFailure(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	var printed strings.Builder
	if status := run(ctx, at(storetest.SQLitePlace(t), "serve", "--addr", "127.0.0.1:0", "--encoder", "off"), console{nil, &printed, &printed}); status != 0 {
		t.Errorf("it exited with %d:\n%s", status, printed.String())
	}
}
