package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/audit"
	"evenkeel/models/care"
	"evenkeel/models/store"
	"evenkeel/views/paths"
	"evenkeel/web"
	"evenkeel/web/webtest"
)

func TestAdminRoutesRefuseEveryoneElse(t *testing.T) {
	site := webtest.New(t)
	c, tried := site.LogIn(site.Member(account.Member, account.Clinician, account.Author)), 0
	for _, route := range site.Routes {
		address := parameter.ReplaceAllString(route.Path, "1")
		if !strings.HasPrefix(address, paths.Admin) || route.Method == http.MethodHead {
			continue
		}
		if tried++; route.Method == http.MethodGet {
			c.Get(address).Is(http.StatusForbidden, "admin role")
		} else {
			c.Post(address, confirmed("role", "admin", "invitee", "me")...).Is(http.StatusForbidden, "admin role")
		}
	}
	if tried < 15 {
		t.Errorf("only %d routes were tried", tried)
	}
	apptest.Holds(t, site.Log(), `msg="a request was refused" status=403 method=GET route=/admin/log account=1 address=127.0.0.1`)
}

func TestAccountsAreSearchedAndPaged(t *testing.T) {
	site := webtest.New(t)
	c := site.LogIn(site.Member(account.Admin))
	if at := c.Get(paths.Home).Path; at != paths.Admin {
		t.Errorf("an admin lands on %s", at)
	}
	apptest.Must(t, site.DB.Write(t.Context(), func(q *store.Queries) error {
		for i := range 120 {
			apptest.Must(t, q.AddUser(&store.User{Email: fmt.Sprintf("m%03d@example.org", i), Roles: []string{"member"}}))
		}
		return nil
	}))
	for query, want := range map[string][]string{
		"":                          {"121 accounts", "page 1 of 3", "m049@", "!m050@", "!Previous"},
		"page=2":                    {"m050@", "m099@", "!m049@"},
		"page=99":                   {"page 3 of 3", "m119@", "!Next"},
		"q=M11":                     {"10 accounts", "m110@"},
		"role=admin":                {"1 account", "person1@"},
		"q=%25":                     {"No account matches"},
		"q=m_1":                     {"No account matches"},
		"q=%00%ff&role=%00&page=-1": {"121 accounts"},
	} {
		c.Get(paths.People+"?"+query).Is(http.StatusOK, want...)
	}
}

func TestRolesAreChangedButNeverTheLastAdmins(t *testing.T) {
	site := webtest.New(t)
	boss, clinician, client := site.Member(account.Admin), site.Clinician("Dr Test"), site.Member()
	client.ShareWith(clinician, "C", care.AllScopes...)
	invitation, err := site.Care.Invite(t.Context(), clinician.Account, "D")
	apptest.Must(t, err)
	c, theirs, person := site.LogIn(boss), site.LogIn(clinician), paths.Person(clinician.ID)

	c.Get(person).Is(http.StatusOK, "ends the sharing of 1 client", "!"+client.Email)
	c.Post(person, "role", "author").Is(http.StatusUnprocessableEntity, "Enter your password")
	c.Post(person, confirmed()...).Is(http.StatusUnprocessableEntity, "Choose from")
	c.Post(person, confirmed("role", "king")...).Is(http.StatusUnprocessableEntity, "Choose from")
	c.Post(paths.Person(boss.ID), confirmed("role", "member")...).Is(http.StatusConflict, "no admin")
	c.Post(paths.ActOn(boss.ID, "suspend"), confirmed()...).Is(http.StatusConflict)

	c.Post(person, confirmed("role", "admin")...).Is(http.StatusOK, "roles are saved")
	theirs.Get(paths.Clients).Is(http.StatusForbidden)
	theirs.Get(paths.Invitation(invitation)).Is(http.StatusNotFound)
	if shares, err := site.Care.Shares(t.Context(), client.Account); len(shares) != 0 || err != nil {
		t.Errorf("the client still shares: %v, %v", shares, err)
	}
	c.Post(paths.Person(boss.ID), confirmed("role", "member")...).Is(http.StatusOK, "Talk")
}

func TestAnAdminEndsLoginsResetsTwoStepAndSuspends(t *testing.T) {
	site := webtest.New(t)
	c, m := site.LogIn(site.Member(account.Admin)), site.Member().WithCheckins()
	do := func(action, done string) {
		t.Helper()
		c.Post(paths.ActOn(m.ID, action)).Is(http.StatusUnprocessableEntity, "Enter your password")
		c.Post(paths.ActOn(m.ID, action), confirmed()...).Is(http.StatusOK, done)
	}
	theirs := logInWithCode(site, m, m.WithTwoStep())
	do("logout", "has ended")
	theirs.Get(paths.Settings).Is(http.StatusOK, "Welcome back")
	do("reset-two-step", "is off")
	theirs, api, bot := site.LogIn(m), site.API(m), newBotAPI(t, site)
	theirs.Get(paths.Settings).Is(http.StatusOK, "About you")
	bot.link(m, 1)

	do("suspend", "is suspended")
	theirs.Get(paths.Settings).Is(http.StatusOK, "Welcome back")
	theirs.Post(paths.Login, "email", m.Email, "password", apptest.Password).Is(http.StatusForbidden, "suspended", "Get help now")
	theirs.Post(paths.Login, "email", m.Email, "password", "a guess").Is(http.StatusUnauthorized, "!suspended")
	api.Get("/api/v1/me").Is(http.StatusUnauthorized)
	for text, help := range map[string]string{"hello": "findahelpline.com", crisis: "safe"} {
		refusal := api.JSON(http.MethodPost, "/api/v1/messages", `{"text":"`+text+`"}`).Is(http.StatusUnauthorized, "valid API token", help)
		apptest.Holds(t, refusal.Header.Get("WWW-Authenticate"), "Bearer")
	}
	apptest.Holds(t, site.Log(), "!findahelpline")
	apptest.Holds(t, bot.say(1, crisis).text(), "suspended", "999")
	site.Pass(4*time.Hour, time.Hour)
	if n := countMessages(t, site, m); n != 0 {
		t.Errorf("%d messages were stored", n)
	}
	do("restore", "is restored")
	api.Get("/api/v1/me").Is(http.StatusOK)
}

func TestInviteOnlySignUp(t *testing.T) {
	site := webtest.New(t)
	c := site.LogIn(site.Member(account.Admin))
	invite := func() string {
		link := c.Post(paths.Admissions, confirmed("invitee", "Pat", "role", "clinician")...).Is(http.StatusOK, "Pat").Find(".secret").Text()
		return strings.TrimPrefix(link, site.URL)
	}
	join := func(link, email string) webtest.Page {
		return site.Visitor().Post(link, "email", email, "password", apptest.Password, "adult", "yes", "role", "admin")
	}
	c.Post(paths.Switches, confirmed("switch", string(account.InviteOnly))...).Is(http.StatusOK, "by invitation")
	site.Visitor().Get(paths.SignUp).Is(http.StatusForbidden, "by invitation")
	join(paths.SignUp, "a@example.org").Is(http.StatusForbidden, "needs an invitation")

	link := invite()
	join(link, "person1@example.org").Is(http.StatusUnprocessableEntity, "already an account", "join as: clinician")
	join(link, "a@example.org").Is(http.StatusOK, "Time zone")
	join(link, "b@example.org").Is(http.StatusNotFound, "has been used")
	c.Get(paths.People).Is(http.StatusOK, "a@example.orgclinicianperson1")

	link = invite()
	c.Post(c.Get(paths.Admissions).Find(".card form").AttrOr("action", "")).Is(http.StatusOK, "!Pat")
	join(link, "b@example.org").Is(http.StatusNotFound)
	link = invite()
	site.Advance(7 * 24 * time.Hour)
	join(link, "b@example.org").Is(http.StatusNotFound)

	token, err := site.Care.Invite(t.Context(), site.Clinician("Dr Test").Account, "C")
	apptest.Must(t, err)
	client, friend := site.Visitor(), site.Visitor()
	client.Get(paths.Invitation(token))
	friend.Get(paths.Invitation(token))
	signUp(client, "client@example.org").Is(http.StatusOK, "Time zone")
	signUp(friend, "friend@example.org").Is(http.StatusForbidden)
	client.Post(paths.Welcome, "timezone", "UTC").Is(http.StatusOK, "Accept and share")
}

func TestSwitchingTheChatOffReachesEveryChannelAndLosesNothing(t *testing.T) {
	site := webtest.New(t)
	boss, m := site.LogIn(site.Member(account.Admin)), site.Member().WithCheckins()
	c, api, bot := site.LogIn(m), site.API(m), newBotAPI(t, site)
	bot.link(m, 1)
	boss.Post(paths.Switches, confirmed("switch", string(account.ChatOff))...).Is(http.StatusOK, "the chat is off")

	c.Get(paths.Home).Is(http.StatusOK, "31 practices", "!Talk")
	for text, help := range map[string]string{"hello": "116 123", crisis: "999"} {
		api.JSON(http.MethodPost, "/api/v1/messages", `{"text":"`+text+`"}`).Is(http.StatusForbidden, "switched off", help)
		apptest.Holds(t, bot.say(1, text).text(), "switched off", help)
	}
	c.Post(paths.Chat, "text", crisis).Is(http.StatusForbidden, "switched off", "Call 999", crisis)
	site.Pass(4*time.Hour, time.Hour)
	if n := countMessages(t, site, m); n != 0 {
		t.Errorf("%d messages were stored", n)
	}

	boss.Post(paths.Switches, confirmed()...).Is(http.StatusOK, "the chat is on")
	site.Pass(time.Second, time.Second)
	if len(m.Unprompted()) != 1 {
		t.Error("the check-in that was due didn't come")
	}
	c.Post(paths.Chat, "text", "hello").Is(http.StatusOK)
}

func TestNoChatOverrulesTheAdmin(t *testing.T) {
	site := webtest.New(t, func(c *web.Config) { c.ChatOn = false })
	c := site.LogIn(site.Member(account.Roles...))
	c.Get(paths.Switches).Is(http.StatusOK, "--no-chat")
	c.Post(paths.Switches, confirmed()...).Is(http.StatusOK, "the chat is off")
}

func TestTheAuditLog(t *testing.T) {
	site := webtest.New(t)
	boss, clinician, m := site.Member(account.Admin), site.Clinician("Dr Test"), site.Member()
	share := m.ShareWith(clinician, secret, care.AllScopes...)
	for i := range 12 {
		site.Visitor().Post(paths.Login, "email", []string{m.Email, secret + "@example.org"}[i%2], "password", secret)
	}
	theirs := site.LogIn(clinician)
	theirs.Get(paths.CSV(paths.Client(share))).Is(http.StatusOK)
	theirs.Get(paths.FHIR(paths.Client(99))).Is(http.StatusNotFound)
	site.LogIn(m).Post(paths.Tokens, confirmed("token_name", secret)...)
	c := site.LogIn(boss)
	c.Post(paths.Switches, confirmed("switch", string(account.InviteOnly))...)
	for query, want := range map[string][]string{
		"":                                  {"Account made: clinician", "on the command line", "API token made", "!" + secret},
		"topic=failures":                    {"6 times within a day", m.Email + " from 127.0.0.1", "with no account", "!Logged in"},
		"topic=exports":                     {"exported: as CSV", "by " + clinician.Email, "!FHIR", "!" + m.Email},
		"topic=server":                      {"Now in force: Sign-up needs an invitation", "by " + boss.Email},
		"account=" + paths.ID(clinician.ID): {"Logged in", "as CSV", "!" + m.Email},
	} {
		c.Get(paths.AuditLog+"?"+query).Is(http.StatusOK, want...)
	}
	apptest.Holds(t, site.Log(), "status=401 method=POST route=/login", "a login began", "!"+secret, "!example.org")

	for range 50 {
		apptest.Must(t, site.Accounts.Record(t.Context(), audit.Event{Kind: audit.Published, By: audit.CommandLine}))
	}
	older := c.Get(paths.AuditLog).Is(http.StatusOK, "!Account made").Find("a.button:contains(Older)").AttrOr("href", "")
	c.Get(older).Is(http.StatusOK, "Account made", "!Content published")
	site.Advance(audit.Retention + time.Second)
	apptest.Must(t, site.Accounts.Sweep(t.Context()))
	site.LogIn(boss).Get(paths.AuditLog).Is(http.StatusOK, "Logged in", "!Content published", "!Account made")
}
