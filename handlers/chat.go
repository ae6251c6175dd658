package handlers

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"evenkeel/models/fault"
	"evenkeel/models/turn"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Chat struct {
	Engine *turn.Engine
	Log    *slog.Logger
}

const messagesPerPage = 40

func (h Chat) Show(c echo.Context) error {
	if before := number(c.QueryParam("before")); before > 0 {
		chat, err := h.messages(c, 0, before)
		if err != nil {
			return err
		}
		return render(c, http.StatusOK, views.EarlierChatPage(chat))
	}
	return h.show(c, http.StatusOK, "", nil)
}

func (h Chat) Send(c echo.Context) error {
	typed, picked := c.FormValue("text"), c.FormValue("pick")
	in := turn.Input{Text: cmp.Or(picked, typed), Greeted: ticked(c, "greeted")}
	if nonce := c.FormValue("nonce"); nonce != "" {
		// Words changed after a dropped connection are a new message, not a resend.
		in.ClientID = fmt.Sprintf("web:%x", sha256.Sum256([]byte(nonce+"\n"+in.Text)))
	}
	outcome, err := h.Engine.Take(ctx(c), Viewer(c), in)
	logLost(h.Log, outcome)
	switch {
	case outcome.Lost != nil:
		c.Set(alertKey, turn.Alert{Outcome: outcome})
		return outcome.Lost
	case err != nil:
		return h.refuse(c, err, typed)
	case fromHTMX(c):
		return h.update(c, in, outcome)
	case picked != "" && typed != "":
		return h.show(c, http.StatusOK, typed, nil)
	}
	return redirect(c, paths.Chat)
}

func (h Chat) update(c echo.Context, in turn.Input, outcome turn.Outcome) error {
	// Everything since the last message on the page, so that another tab's turns appear too.
	chat, err := h.messages(c, number(c.FormValue("after")), 0)
	if err != nil {
		return err
	}
	if len(chat.Messages) == 0 {
		chat.Latest = outcome.Reply
	}
	return render(c, http.StatusOK, views.ChatUpdate(chat, in.Greeted, outcome.Resent))
}

// refuse gives a browser without scripts its words back in the composer.
func (h Chat) refuse(c echo.Context, err error, typed string) error {
	status, known := explain(err)
	if fromHTMX(c) || known.Code == fault.Internal {
		return err
	}
	failure := &views.Failure{Message: known.Message}
	if reply, needed := h.Engine.Unheard(ctx(c), Viewer(c), typed); needed {
		failure.Safety = &reply
	}
	return h.show(c, status, typed, failure)
}

func (h Chat) show(c echo.Context, status int, draft string, failure *views.Failure) error {
	chat, err := h.messages(c, 0, 0)
	if err != nil {
		return err
	}
	opening, opens, err := h.Engine.Opening(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	if opens {
		chat.Opening, chat.Latest = &opening, opening
	}
	chat.Draft, chat.Failure, chat.Back = draft, failure, localPath(c.QueryParam("back"))
	return render(c, status, views.ChatPage(chat))
}

func (h Chat) messages(c echo.Context, after, before int64) (views.Chat, error) {
	messages, err := h.Engine.History(ctx(c), Viewer(c), after, before, messagesPerPage+1)
	chat := views.Chat{Nonce: rand.Text(), LatestID: after}
	if len(messages) > messagesPerPage {
		messages = messages[:messagesPerPage]
		chat.Earlier = messages[messagesPerPage-1].ID
	}
	if len(messages) > 0 && messages[0].Reply != nil {
		chat.Latest, chat.LatestID = *messages[0].Reply, messages[0].ID
	}
	slices.Reverse(messages)
	chat.Messages = messages
	return chat, err
}
