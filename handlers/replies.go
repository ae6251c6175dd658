package handlers

import (
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/measure"
	"evenkeel/models/turn"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// Replies serves a reply that a language model is still writing.
type Replies struct {
	Engine   *turn.Engine
	Measures measure.Service
}

// Events sends all the paragraphs so far each time, so that a page which reconnects doubles nothing.
func (h Replies) Events(c echo.Context) error {
	for message, err := range h.Engine.Follow(ctx(c), Viewer(c), number(c.Param("id"))) {
		if err != nil {
			return err
		}
		if !message.Pending() {
			return sendParagraphs(c, "done", message.Reply.Paragraphs)
		}
		if err := sendParagraphs(c, "text", message.Reply.Pending.Shown()); err != nil {
			return err
		}
	}
	return nil
}

func sendParagraphs(c echo.Context, event string, paragraphs []string) error {
	data, err := json.Marshal(append([]string{}, paragraphs...))
	if err != nil {
		return err
	}
	response := c.Response()
	response.Header().Set(echo.HeaderContentType, "text/event-stream")
	response.Header().Set("X-Accel-Buffering", "no") // for nginx
	_, err = fmt.Fprintf(response, "event: %s\ndata: %s\n\n", event, data)
	response.Flush()
	return err
}

// Show waits for the whole reply.
func (h Replies) Show(c echo.Context) error {
	message, err := h.Engine.Await(ctx(c), Viewer(c), number(c.Param("id")))
	if err != nil {
		return err
	}
	if !fromHTMX(c) {
		return redirect(c, paths.Chat)
	}
	chat := views.Chat{Latest: *message.Reply, LatestID: message.ID}
	if chat.Rating, err = h.Measures.Question(ctx(c), Viewer(c)); err != nil {
		return err
	}
	return render(c, http.StatusOK, views.SettledReply(chat))
}

func (h Replies) Stop(c echo.Context) error {
	if err := h.Engine.Stop(ctx(c), Viewer(c), number(c.Param("id"))); err != nil {
		return err
	}
	if fromHTMX(c) {
		return c.NoContent(http.StatusNoContent)
	}
	return redirect(c, paths.Chat)
}
