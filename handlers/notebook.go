package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/care"
	"evenkeel/models/catalog"
	"evenkeel/models/measure"
	"evenkeel/models/practice"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Notebook struct {
	Runner   *practice.Runner
	Measures measure.Service
	Care     care.Service
}

func (h Notebook) Show(c echo.Context) error {
	shelf := catalog.Shelf(c.QueryParam("shelf"))
	book, err := h.Runner.Notebook(ctx(c), Viewer(c), shelf, number(c.QueryParam("before")))
	if err != nil {
		return err
	}
	agenda, err := h.Measures.Agenda(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	assigned, err := h.Care.Assigned(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.NotebookPage(book, shelf, views.Tracking{Due: agenda.Due, Assigned: assigned}))
}

func (h Notebook) MarkHomework(c echo.Context) error {
	if err := h.Runner.MarkHomework(ctx(c), Viewer(c), number(c.Param("id")), practice.Outcome(c.FormValue("outcome"))); err != nil {
		return err
	}
	return redirect(c, paths.Notebook)
}
