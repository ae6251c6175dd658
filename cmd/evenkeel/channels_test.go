package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"sync/atomic"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store/storetest"
)

func TestWithNoChatTheBotStillSaysWhereHelpIs(t *testing.T) {
	var (
		polled atomic.Bool
		sent   atomic.Pointer[[]byte]
	)
	botAPI := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		result := "{}"
		switch path.Base(r.URL.Path) {
		case "getUpdates":
			if result = "[]"; !polled.Swap(true) {
				result = `[{"update_id":1,"message":{"chat":{"id":7,"type":"private"},"text":"I am going to kill myself tonight"}}]`
			}
		case "sendMessage":
			body, _ := io.ReadAll(r.Body)
			sent.Store(&body)
		}
		fmt.Fprintf(w, `{"ok":true,"result":%s}`, result)
	}))
	defer botAPI.Close()
	place := storetest.SQLitePlace(t)
	addMember(t, place, "a@example.org")
	storetest.Exec(t, place, "INSERT INTO telegram_links (user_id, chat_id) SELECT id, 7 FROM users")

	_, _, stop := serving(t, "serve", "--data", place.Folder, "--no-chat", "--telegram-token", "1:made-up", "--telegram-url", botAPI.URL)
	defer stop()
	eventually(t, "the bot's answer", func() bool { return sent.Load() != nil })
	apptest.Holds(t, string(*sent.Load()), "switched off", "findahelpline.com")
	mustGive(t, place, "SELECT text FROM messages")
}
