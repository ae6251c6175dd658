package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/decision/deliberation"
	"evenkeel/models/language"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Deliberations struct {
	Desk  deliberation.Desk
	Model *language.Model
}

func (h Deliberations) Begin(c echo.Context) error {
	id, err := h.Desk.Begin(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return redirect(c, paths.Deliberation(id))
}

func (h Deliberations) Show(c echo.Context) error {
	page, err := h.Desk.Page(ctx(c), Viewer(c), number(c.Param("id")))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.DeliberationPage(page))
}

func (h Deliberations) Respond(c echo.Context) error {
	id := number(c.Param("id"))
	response := deliberation.Response{Revision: int(number(c.FormValue("revision"))), Pick: c.FormValue("pick"), Text: c.FormValue("text")}
	outcome, err := h.Desk.Respond(ctx(c), Viewer(c), id, response)
	_, alerted := alertOf(c)
	if err == nil && !alerted && !outcome.Paused {
		err = h.Model.Refute(ctx(c), Viewer(c), id)
	}
	switch {
	case err != nil:
		return err
	case outcome.DecisionID != 0:
		return redirect(c, paths.Decision(outcome.DecisionID))
	case outcome.Paused:
		return redirect(c, paths.Decisions)
	case fromHTMX(c) && !alerted:
		return h.Show(c)
	}
	return redirect(c, paths.Deliberation(id))
}

func (h Deliberations) ConfirmDelete(c echo.Context) error {
	page, err := h.Desk.Page(ctx(c), Viewer(c), number(c.Param("id")))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.DeleteDeliberationPage(page))
}

func (h Deliberations) Delete(c echo.Context) error {
	if err := h.Desk.Discard(ctx(c), Viewer(c), number(c.Param("id"))); err != nil {
		return err
	}
	return redirect(c, paths.Decisions)
}
