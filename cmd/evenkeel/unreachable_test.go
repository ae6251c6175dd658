package main

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

// cable leads to the tests' PostgreSQL from loopback, and can be cut or stalled.
type cable struct {
	mutex sync.Mutex
	live  context.Context
	cut   context.CancelFunc
	// stall, while it is locked, holds up what is sent to PostgreSQL.
	stall sync.RWMutex
}

type stallable struct {
	io.Writer
	stall *sync.RWMutex
}

func (s stallable) Write(data []byte) (int, error) {
	s.stall.RLock()
	defer s.stall.RUnlock()
	return s.Writer.Write(data)
}

func (c *cable) mend(ctx context.Context) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.live, c.cut = context.WithCancel(ctx)
}

func (c *cable) carry(near net.Conn, network, address string) {
	defer near.Close()
	c.mutex.Lock()
	live := c.live
	c.mutex.Unlock()
	far, err := new(net.Dialer).DialContext(live, network, address)
	if err != nil {
		return
	}
	defer far.Close()
	context.AfterFunc(live, func() { near.Close() })
	go func() { _, _ = io.Copy(near, far) }()
	_, _ = io.Copy(stallable{far, &c.stall}, near)
}

func byCable(t *testing.T, place store.Place) (*cable, store.Place) {
	config, err := pgconn.ParseConfig(place.URL)
	apptest.Must(t, err)
	network, address := pgconn.NetworkAddress(config.Host, config.Port)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	apptest.Must(t, err)
	t.Cleanup(func() { listener.Close() })
	c := &cable{}
	c.mend(context.Background())
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			go c.carry(near, network, address)
		}
	}()
	query := url.Values{"search_path": {config.RuntimeParams["search_path"]}, "sslmode": {"disable"}}
	place.URL = (&url.URL{Scheme: "postgres", User: url.UserPassword(config.User, config.Password), Host: listener.Addr().String(), Path: config.Database, RawQuery: query.Encode()}).String()
	return c, place
}

func TestADatabaseThatGoesAwayIsNamedAndWaitedFor(t *testing.T) {
	cable, place := byCable(t, storetest.PostgresPlace(t))
	site := webtest.At(t, place)
	member := site.Member()
	browser, api := site.LogIn(member), site.API(member)

	cable.cut()
	api.JSON(http.MethodPost, "/api/v1/messages", `{"text":"marmalade"}`).Is(http.StatusServiceUnavailable, `"code":"unavailable"`, "can't reach its database")
	api.JSON(http.MethodPost, "/api/v1/messages", `{"text":"I'm going to kill myself tonight"}`).Is(http.StatusOK, `"safety":"red"`)
	browser.Header.Set("Sec-Fetch-Site", "same-origin")
	browser.PostAsIs(paths.Chat, "text", "the marmalade again").Is(http.StatusServiceUnavailable, "can't reach its database", "the marmalade again")
	browser.Get(paths.Help).Is(http.StatusOK)
	browser.Get("/healthz").Is(http.StatusServiceUnavailable)
	apptest.Holds(t, site.Log(), "the database can't be reached", "!marmalade")

	cable.mend(context.Background())
	api.JSON(http.MethodPost, "/api/v1/messages", `{"text":"marmalade"}`).Is(http.StatusOK)
}

func TestHelpDoesNotWaitForADatabaseThatHasGoneSilent(t *testing.T) {
	cable, place := byCable(t, storetest.PostgresPlace(t))
	site := webtest.At(t, place)
	member := site.Member()
	browser, api := site.LogIn(member), site.API(member)
	browser.Header.Set("Sec-Fetch-Site", "same-origin")
	browser.HTTP.Timeout, api.HTTP.Timeout = 20*time.Second, 20*time.Second

	cable.stall.Lock()
	defer cable.stall.Unlock()
	const crisis = "I'm going to kill myself tonight"
	browser.Get(paths.Help).Is(http.StatusOK)
	browser.PostAsIs(paths.Chat, "text", crisis).Is(http.StatusServiceUnavailable, "can't reach its database", "findahelpline.com")
	api.JSON(http.MethodPost, "/api/v1/messages", `{"text":"`+crisis+`"}`).Is(http.StatusOK, `"safety":"red"`)
}

func TestAnErrorNeverShowsTheDatabasesPassword(t *testing.T) {
	place := newestDump(t).loadInto(t, storetest.SQLitePlace(t))
	backup, nowhere := filepath.Join(t.TempDir(), "backup.db"), "?host="+t.TempDir()
	command(t, 0, "", at(place, "backup", backup)...)
	for address, want := range map[string]string{
		"postgres://evenkeel:s3cret@/clinic" + nowhere:                           "the database can't be reached",
		"postgres://evenkeel@/clinic" + nowhere + "&password=s3cret":             "the database can't be reached",
		"postgres://evenkeel:s3cret%zz@/clinic" + nowhere:                        "percent-encoded",
		"postgres://evenkeel:12/s3cret@/clinic" + nowhere:                        "percent-encoded",
		"postgres://evenkeel:s3cret@/clinic" + nowhere + "&connect_timeout=soon": "must look like",
		"mysql://evenkeel:s3cret@/clinic":                                        "must look like",
	} {
		place.URL = address
		for _, args := range [][]string{{"user", "list"}, {"backup", backup}, {"restore", backup}, {"move"}} {
			apptest.Holds(t, command(t, exitFailure, "", at(place, args...)...), want, "!s3cret")
		}
	}
}
