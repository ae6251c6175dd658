package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/views/paths"
	"evenkeel/web/telegram"
	"evenkeel/web/webtest"
)

const botToken = "1234:not-a-real-token"

// botAPI stands in for Telegram, with the limits and errors that its documentation gives.
type botAPI struct {
	*httptest.Server
	t    *testing.T
	site *webtest.Site
	bot  *telegram.Bot

	sync.Mutex
	unconfirmed []botUpdate
	lastID      int64
	polls       int
	// forgetful repeats updates that have been confirmed.
	forgetful bool
	// failures answer the next calls of sendMessage. An empty one lets its call through.
	failures []string
	sent     []botRequest
	// whilePolled runs during getUpdates.
	whilePolled func()
}

type botUpdate struct {
	id   int64
	json string
}

type botRequest struct {
	Offset    int64
	ChatID    int64 `json:"chat_id"`
	Text      string
	ParseMode string `json:"parse_mode"`
	Markup    struct {
		Rows [][]struct {
			Text string
			Data string `json:"callback_data"`
		} `json:"inline_keyboard"`
	} `json:"reply_markup"`
}

const (
	blocked    = `403 {"ok":false,"error_code":403,"description":"Forbidden: bot was blocked by the user"}`
	flooded    = `429 {"ok":false,"error_code":429,"description":"Too Many Requests: retry after 90","parameters":{"retry_after":90}}`
	badGateway = `502 <html>Bad Gateway</html>`
)

func newBotAPI(t *testing.T, site *webtest.Site) *botAPI {
	api := &botAPI{t: t, site: site, lastID: 700}
	api.Server = httptest.NewServer(api)
	t.Cleanup(api.Close)
	api.bot = api.newBot()
	site.Checkins.Telegram = api.bot
	return api
}

func (a *botAPI) newBot() *telegram.Bot {
	bot, err := telegram.New(telegram.Config{Token: botToken, URL: a.URL, Site: a.site.URL}, a.site.Engine, a.site.Accounts)
	apptest.Must(a.t, err)
	return bot
}

func (a *botAPI) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.Lock()
	defer a.Unlock()
	var request botRequest
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		a.t.Error(err)
	}
	answer := `404 {"ok":false,"error_code":404,"description":"Not Found"}`
	switch strings.TrimPrefix(r.URL.Path, "/bot"+botToken+"/") {
	case "getMe":
		answer = `200 {"ok":true,"result":{"id":1234,"is_bot":true,"username":"example_bot"}}`
	case "answerCallbackQuery":
		answer = `200 {"ok":true,"result":true}`
	case "getUpdates":
		answer = a.getUpdates(request)
	case "sendMessage":
		answer = a.sendMessage(request)
	}
	status, _ := strconv.Atoi(answer[:3])
	w.WriteHeader(status)
	fmt.Fprint(w, answer[4:])
}

func (a *botAPI) getUpdates(request botRequest) string {
	if a.polls++; a.whilePolled != nil {
		a.whilePolled()
	}
	a.unconfirmed = slices.DeleteFunc(a.unconfirmed, func(u botUpdate) bool { return u.id < request.Offset && !a.forgetful })
	var all []string
	for _, update := range a.unconfirmed {
		all = append(all, fmt.Sprintf(`{"update_id":%d,%s}`, update.id, update.json))
	}
	return `200 {"ok":true,"result":[` + strings.Join(all, ",") + `]}`
}

func (a *botAPI) sendMessage(request botRequest) string {
	if len(a.failures) > 0 {
		failure := a.failures[0]
		if a.failures = a.failures[1:]; failure != "" {
			return failure
		}
	}
	if length := len(utf16.Encode([]rune(request.Text))); length == 0 || length > 4096 || request.ParseMode != "" {
		a.t.Errorf("a text of %d characters, parsed as %q", length, request.ParseMode)
	}
	for _, row := range request.Markup.Rows {
		for _, button := range row {
			if len(row) > 8 || button.Data == "" || len(button.Data) > 64 {
				a.t.Errorf("a bad row of buttons: %v", row)
			}
		}
	}
	a.sent = append(a.sent, request)
	return `200 {"ok":true,"result":{"message_id":1,"date":1,"chat":{"id":1,"type":"private"}}}`
}

// arrive queues an update, whose fields are JSON.
func (a *botAPI) arrive(fields string) {
	a.Lock()
	defer a.Unlock()
	a.lastID++
	a.unconfirmed = append(a.unconfirmed, botUpdate{a.lastID, fields})
}

func messageJSON(chat int64, kind, text string) string {
	quoted, _ := json.Marshal(text)
	return fmt.Sprintf(`{"message_id":1,"date":1,"chat":{"id":%d,"type":%q},"text":%s}`, chat, kind, quoted)
}

// received takes everything that the bot has sent since it was last called.
func (a *botAPI) received() (all botMessages) {
	a.Lock()
	defer a.Unlock()
	all, a.sent = a.sent, nil
	return all
}

func (a *botAPI) answers() botMessages {
	a.t.Helper()
	apptest.Must(a.t, a.bot.CatchUp(a.t.Context()))
	return a.received()
}

func (a *botAPI) say(chat int64, text string) botMessages {
	a.t.Helper()
	a.arrive(`"message":` + messageJSON(chat, "private", text))
	return a.answers()
}

func (a *botAPI) press(chat int64, on botMessages, label string) botMessages {
	a.t.Helper()
	for _, row := range on[len(on)-1].Markup.Rows {
		for _, button := range row {
			if button.Text == label {
				a.arrive(fmt.Sprintf(`"callback_query":{"id":"9","data":%q,"message":%s}`, button.Data, messageJSON(chat, "private", "")))
				return a.answers()
			}
		}
	}
	a.t.Fatalf("no button %q on %v", label, on)
	return nil
}

func (a *botAPI) code(m *apptest.Member) string {
	return a.site.LogIn(m).Post(paths.LinkTelegram, "telegram_agreed", "yes", "current", apptest.Password).Value("code")
}

func (a *botAPI) link(m *apptest.Member, chat int64) {
	a.t.Helper()
	apptest.Holds(a.t, a.say(chat, "/start "+a.code(m)).text(), "now linked", "Telegram can read")
}

type botMessages []botRequest

func (m botMessages) text() string {
	var texts []string
	for _, message := range m {
		texts = append(texts, message.Text)
	}
	return fmt.Sprintf("%d sent: %s", len(m), strings.Join(texts, "|"))
}
