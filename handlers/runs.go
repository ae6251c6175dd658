package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/fault"
	"evenkeel/models/practice"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Runs struct {
	Runner *practice.Runner
}

func (h Runs) Show(c echo.Context) error {
	run, err := h.page(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.RunPage(run))
}

func (h Runs) Respond(c echo.Context) error {
	id := number(c.Param("id"))
	response := practice.Response{Revision: int(number(c.FormValue("revision"))), Pick: c.FormValue("pick"), Text: c.FormValue("text")}
	next, err := h.Runner.Respond(ctx(c), Viewer(c), id, response)
	if err != nil {
		return err
	}
	if _, raised := alertOf(c); fromHTMX(c) && next == id && !raised {
		return h.Show(c)
	}
	return redirect(c, paths.Run(next))
}

func (h Runs) Edit(c echo.Context) error {
	return h.showEdit(c, http.StatusOK, nil, nil)
}

func (h Runs) Update(c echo.Context) error {
	id, edits := number(c.Param("id")), practice.Edits(c.Request().PostForm)
	err := h.Runner.Edit(ctx(c), Viewer(c), id, edits)
	if problems, ok := invalid(err); ok {
		return h.showEdit(c, http.StatusUnprocessableEntity, edits, problems)
	}
	if err != nil {
		return err
	}
	return redirect(c, paths.Run(id))
}

func (h Runs) showEdit(c echo.Context, status int, edits practice.Edits, problems fault.Fields) error {
	run, err := h.page(c)
	if err != nil {
		return err
	}
	return render(c, status, views.EditRunPage(run.Run, run.Fields(edits), problems))
}

func (h Runs) ConfirmDelete(c echo.Context) error {
	run, err := h.page(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.DeleteRunPage(run.Run))
}

func (h Runs) Delete(c echo.Context) error {
	if err := h.Runner.Delete(ctx(c), Viewer(c), number(c.Param("id"))); err != nil {
		return err
	}
	return redirect(c, paths.Notebook)
}

func (h Runs) page(c echo.Context) (practice.Page, error) {
	return h.Runner.Page(ctx(c), Viewer(c), number(c.Param("id")))
}
