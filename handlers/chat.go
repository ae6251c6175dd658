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

	"evenkeel/models/measure"
	"evenkeel/models/turn"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Chat struct {
	Engine   *turn.Engine
	Measures measure.Service
	Log      *slog.Logger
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
	return h.show(c, http.StatusOK, views.Chat{})
}

func (h Chat) Send(c echo.Context) error {
	typed, picked := c.FormValue("text"), c.FormValue("pick")
	in := turn.Input{Text: cmp.Or(picked, typed), Greeted: ticked(c, "greeted")}
	if nonce := c.FormValue("nonce"); nonce != "" {
		// Words changed after a dropped connection are a new message, not a resend.
		in.ClientID = fmt.Sprintf("web:%x", sha256.Sum256([]byte(nonce+"\n"+in.Text)))
	}
	if picked != "" && h.movedOn(c) {
		return h.catchUp(c, typed, views.MovedOn)
	}
	outcome, err := h.take(c, in)
	logLost(h.Log, outcome)
	switch {
	case outcome.Lost != nil:
		c.Set(alertKey, turn.Alert{Outcome: outcome})
		return outcome.Lost
	case err != nil:
		return h.refuse(c, err, typed)
	case outcome.Resent:
		return h.catchUp(c, "", views.Resent)
	case picked == "":
		typed = ""
	}
	return h.catchUp(c, typed, "")
}

// take leaves a model's reply pending only for a page that can follow it.
func (h Chat) take(c echo.Context, in turn.Input) (turn.Outcome, error) {
	if !fromHTMX(c) {
		return h.Engine.Take(ctx(c), Viewer(c), in)
	}
	outcome, err := h.Engine.Begin(ctx(c), Viewer(c), in)
	if err == nil && outcome.Pending != nil && outcome.Pending.Frame == nil {
		_, err = h.Engine.Await(ctx(c), Viewer(c), outcome.PendingID)
	}
	return outcome, err
}

// movedOn reports that the page is behind, so that its buttons belong to an earlier question.
func (h Chat) movedOn(c echo.Context) bool {
	if c.FormValue("after") == "" {
		return false
	}
	newer, err := h.Engine.History(ctx(c), Viewer(c), number(c.FormValue("after")), 0, 1)
	return err == nil && len(newer) > 0
}

// catchUp shows everything since the last message on the page, another tab's turns included.
func (h Chat) catchUp(c echo.Context, draft string, remark views.Remark) error {
	if !fromHTMX(c) && draft == "" && remark == "" {
		return redirect(c, paths.Chat)
	}
	if !fromHTMX(c) {
		return h.show(c, http.StatusOK, views.Chat{Draft: draft, Remark: remark})
	}
	chat, err := h.messages(c, number(c.FormValue("after")), 0)
	if err != nil {
		return err
	}
	if len(chat.Messages) == 0 {
		return redirect(c, paths.Chat)
	}
	chat.Remark = remark
	return render(c, http.StatusOK, views.ChatUpdate(chat, ticked(c, "greeted")))
}

// refuse gives a browser without scripts its words back in the composer.
func (h Chat) refuse(c echo.Context, err error, typed string) error {
	status, known := explain(err)
	if fromHTMX(c) || status >= http.StatusInternalServerError {
		return err
	}
	failure := &views.Failure{Message: known.Message}
	if reply, needed := h.Engine.Unheard(ctx(c), Viewer(c), typed); needed {
		failure.Safety = &reply
	}
	return h.show(c, status, views.Chat{Draft: typed, Failure: failure})
}

// show renders the whole page, with the draft and notices that dock holds.
func (h Chat) show(c echo.Context, status int, dock views.Chat) error {
	chat, err := h.messages(c, 0, 0)
	if err != nil {
		return err
	}
	if n := len(chat.Messages); n == 0 || !h.Engine.Underway(chat.Messages[n-1]) {
		opening, opens, err := h.Engine.Opening(ctx(c), Viewer(c))
		if err != nil {
			return err
		}
		if opens {
			chat.Opening, chat.Latest = &opening, opening
		}
	}
	chat.Draft, chat.Failure, chat.Remark = dock.Draft, dock.Failure, dock.Remark
	chat.Back = localPath(c.QueryParam("back"))
	return render(c, status, views.ChatPage(chat))
}

func (h Chat) messages(c echo.Context, after, before int64) (views.Chat, error) {
	messages, err := h.Engine.Log(ctx(c), Viewer(c), after, before, messagesPerPage+1)
	chat := views.Chat{Nonce: rand.Text(), LatestID: after}
	if len(messages) > messagesPerPage {
		messages = messages[:messagesPerPage]
		chat.Earlier = messages[messagesPerPage-1].ID
	}
	if len(messages) > 0 && messages[0].Reply != nil {
		chat.Latest, chat.LatestID = *messages[0].Reply, messages[0].ID
	}
	switch {
	case err != nil || before != 0:
	case after == 0:
		chat.Rating, err = h.Measures.QuestionAfter(ctx(c), Viewer(c), messages)
	default:
		chat.Rating, err = h.Measures.Question(ctx(c), Viewer(c))
	}
	slices.Reverse(messages)
	chat.Messages = messages
	return chat, err
}
