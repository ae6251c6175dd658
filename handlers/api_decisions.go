package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/decision"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

type DecisionsAPI struct {
	Log    decision.Log
	Engine *turn.Engine
}

type decisionJSON struct {
	decision.Decision
	Safety understand.Level `json:"safety"`
	// Support is safety's reply to the decision's words, if they needed one.
	Support string `json:"support,omitempty"`
}

func (h DecisionsAPI) Create(c echo.Context) error {
	var draft decision.Draft
	if err := readJSON(c, &draft); err != nil {
		return err
	}
	support := h.Engine.Support(ctx(c), Viewer(c), draft.Texts()...)
	d, err := h.Log.Record(ctx(c), Viewer(c), draft)
	if err != nil {
		return support.Attend(err)
	}
	return c.JSON(http.StatusCreated, decisionJSON{d, support.Safety, support.Text()})
}
