package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/views"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

// cluster is two server processes on one PostgreSQL, with nothing to keep a visitor to either.
type cluster struct {
	*webtest.Site
	place store.Place
	a, b  *process
}

// on sends the site's clients to one server. Their cookies go with them, since a cookie takes no notice of a port.
func (c *cluster) on(server *process) { c.URL = server.url }

func TestTwoServersShareOnePostgreSQL(t *testing.T) {
	t.Parallel()
	// A dead server's reply stands for the timeout, so this is as short as a slow machine allows.
	place, model := storetest.PostgresPlace(t), slowModel(t, 6*time.Second)
	c := &cluster{place: place, a: startServer(t, place, model...), b: startServer(t, place, model...)}
	c.a.ready()
	c.b.ready()
	c.Site = beside(t, place)

	c.secretsAgree(t)
	c.loginLimitsAreShared()
	c.turnsRunOneAtATimeAndOnce(t)
	c.publishingIsFollowed(t)
	c.eachCheckinGoesOnce(t)
	c.oneCarriesOnWhenTheOtherDies(t)
	apptest.Holds(t, c.a.log()+c.b.log(), "!level=ERROR")
}

func (c *cluster) secretsAgree(t *testing.T) {
	c.on(c.a)
	browser := c.LogIn(c.Member())
	csrf := browser.Get(paths.Chat).Value(views.CSRFField)
	pushKey := func() string { return browser.Get(paths.Checkins).Find("[data-key]").AttrOr("data-key", "") }
	keyOfA := pushKey()

	c.on(c.b)
	browser.PostAsIs(paths.Chat, "text", "sent to the other server", views.CSRFField, csrf).Is(http.StatusOK, "sent to the other server")
	browser.PostAsIs(paths.Chat, "text", "forged", views.CSRFField, "wrong").Is(http.StatusForbidden)
	if keyOfB := pushKey(); keyOfA == "" || keyOfA != keyOfB {
		t.Errorf("the keys for notifications are %q and %q", keyOfA, keyOfB)
	}
}

func (c *cluster) loginLimitsAreShared() {
	member, guesser := c.Member(), c.Visitor()
	for guess := range 8 {
		c.on([]*process{c.a, c.b}[guess%2])
		guesser.Post(paths.Login, "email", member.Email, "password", "a wrong guess").Is(http.StatusUnauthorized)
	}
	for _, server := range []*process{c.a, c.b} {
		c.on(server)
		guesser.Post(paths.Login, "email", member.Email, "password", apptest.Password).Is(http.StatusTooManyRequests)
	}
}

// Each message goes to both servers at once, as from a client that gave up on one.
func (c *cluster) turnsRunOneAtATimeAndOnce(t *testing.T) {
	token := addMember(t, c.place, "hasty@example.org")
	texts, answers := make([]string, 12), make([][2]string, 12)
	var sending sync.WaitGroup
	for n := range texts {
		texts[n] = fmt.Sprint("hasty note ", n)
		for i, server := range []*process{c.a, c.b} {
			sending.Go(func() {
				status, answer, err := server.say(token, texts[n])
				if answers[n][i] = answer; status != http.StatusOK {
					t.Errorf("got %d: %s %v", status, answer, err)
				}
			})
		}
	}
	sending.Wait()
	mustHold(t, c.place, texts)
	if i := slices.IndexFunc(answers, func(pair [2]string) bool { return pair[0] != pair[1] }); i >= 0 {
		t.Errorf("one message got two replies: %q", answers[i])
	}
}

func (c *cluster) publishingIsFollowed(t *testing.T) {
	folder, api := filepath.Join(t.TempDir(), "content"), c.API(c.Member())
	apptest.Must(t, os.CopyFS(folder, apptest.EditedContent(t, "practices/M3-mood-check-in.yaml", "name: Mood check-in", "name: Weather report")))
	command(t, 0, "", at(c.place, "content", "import", folder)...)
	for _, server := range []*process{c.a, c.b} {
		c.on(server)
		eventually(t, "a server follows", func() bool { return strings.Contains(api.Get("/api/v1/practices").Body, "Weather report") })
	}
}

// The members last wrote long enough ago that a check-in is due, in a zone where it is now late afternoon.
func (c *cluster) eachCheckinGoesOnce(t *testing.T) {
	const silence = 5 * time.Hour
	zone := fmt.Sprintf("Etc/GMT%+d", (time.Now().UTC().Hour()-17+36)%24-12)
	c.Advance(-silence)
	members := make([]*apptest.Member, 8)
	for i := range members {
		members[i] = c.Member().With(func(p *account.Profile) { p.Timezone = zone })
		members[i].Say("I keep replaying the meeting")
	}
	for _, member := range members {
		member.WithCheckins()
	}
	c.Advance(silence)
	eventually(t, "both servers have nothing more to do", func() bool {
		return !slices.ContainsFunc(members, func(m *apptest.Member) bool { return len(m.Unprompted()) == 0 }) &&
			storetest.Query(t, c.place, "SELECT 1 FROM wakeups WHERE due_at < now() + interval '10 minutes'") == nil
	})
	for _, member := range members {
		if sent := member.Unprompted(); len(sent) != 1 {
			t.Errorf("%s got %d check-ins", member.Email, len(sent))
		}
	}
}

func (c *cluster) oneCarriesOnWhenTheOtherDies(t *testing.T) {
	token := addMember(t, c.place, "steady@example.org")
	load := loadOn(c.a, "steady", token)
	load.reach(t, 20)
	c.on(c.a)
	browser, events := beginReply(c.Site)
	rest := follow(t, browser, c.b.url+events)
	c.a.kill()

	// A resend of what was acknowledged, and the next turn of the member whose lock the dead server may have held.
	acked := load.end()
	for _, text := range []string{acked[len(acked)-1], "after the kill"} {
		if status, answer, err := c.b.say(token, text); status != http.StatusOK {
			t.Errorf("got %d: %s %v", status, answer, err)
		}
	}
	apptest.Holds(t, rest(), "event: done", "!First sentence")
	c.on(c.b)
	browser.Get(paths.Chat).Is(http.StatusOK, "the row with my sister", "!Stop")
	mustHold(t, c.place, append(acked, "after the kill"))
}
