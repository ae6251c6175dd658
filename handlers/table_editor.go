package handlers

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"evenkeel/models/dmn/sheet"
	"evenkeel/models/fault"
	"evenkeel/models/workbook"
	"evenkeel/views"
)

type TableEditor struct {
	Books workbook.Service
}

func bookOf(c echo.Context) workbook.Ref {
	if name, _ := url.PathUnescape(c.Param("table")); name != "" {
		return workbook.CoachTable(name)
	}
	return modelOf(c)
}

func modelOf(c echo.Context) workbook.ModelID { return workbook.ModelID(number(c.Param("model"))) }

func (h TableEditor) List(c echo.Context) error {
	tables, err := h.Books.CoachTables(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.CoachTablesPage(tables))
}

func (h TableEditor) Show(c echo.Context) error {
	form := views.ReadGridForm(c.QueryParams())
	return h.show(c, http.StatusOK, form, views.GridState{At: form.At, Whole: true, Returning: ticked(c, "done")})
}

// Edit saves what was typed, and then does what the button asked. Each is a step of its own to undo.
func (h TableEditor) Edit(c echo.Context) error {
	form := views.ReadGridForm(c.Request().PostForm)
	state := views.GridState{At: form.At, Whole: form.Redraws(), Unsaved: form.Entries}
	var err error
	if len(form.Entries) > 0 {
		err = h.apply(c, &form, &state, sheet.Edit{At: form.At, Verb: sheet.Enter, Entries: form.Entries})
	}
	if err == nil {
		state.Unsaved = nil
		err = h.command(c, &form, &state)
	}
	if !fault.Is(err, fault.Invalid) && !fault.Is(err, fault.Conflict) && err != nil {
		return err
	}
	status := http.StatusOK
	if err != nil {
		status, _ = explain(err)
		state.Refuse(&form, err)
	}
	return h.show(c, status, form, state)
}

func (h TableEditor) command(c echo.Context, form *views.GridForm, state *views.GridState) error {
	switch way := workbook.Direction(form.Command); {
	case way == workbook.Undo || way == workbook.Redo:
		book, outcome, err := h.Books.Step(ctx(c), Viewer(c), bookOf(c), form.Revision, way)
		state.Advance(form, book, outcome)
		return err
	case form.Edits():
		return h.apply(c, form, state, form.Edit())
	case form.Redraws():
		state.At = form.At
	}
	return nil
}

func (h TableEditor) apply(c echo.Context, form *views.GridForm, state *views.GridState, edit sheet.Edit) error {
	book, outcome, err := h.Books.Edit(ctx(c), Viewer(c), bookOf(c), form.Revision, edit)
	state.Advance(form, book, outcome)
	return err
}

func (h TableEditor) show(c echo.Context, status int, form views.GridForm, state views.GridState) (err error) {
	if state.Book == nil {
		if state.Book, err = h.Books.Open(ctx(c), Viewer(c), bookOf(c)); err != nil {
			return err
		}
	}
	grid, err := views.NewGrid(form, state)
	if err != nil {
		return err
	}
	if fromHTMX(c) {
		return render(c, status, views.GridUpdate(grid))
	}
	return render(c, status, views.GridPage(grid))
}
