package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/memory/notes"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Memory struct {
	Book notes.Book
}

func (h Memory) List(c echo.Context) error {
	return h.list(c, http.StatusOK, views.Memory{Done: views.MemoryChange(c.QueryParam("done"))})
}

func (h Memory) list(c echo.Context, status int, page views.Memory) (err error) {
	if page.Page, err = h.Book.Page(ctx(c), Viewer(c), notes.Kind(c.QueryParam("kind")), int(number(c.QueryParam("skip")))); err != nil {
		return err
	}
	return render(c, status, views.MemoryPage(page))
}

func (h Memory) Prefer(c echo.Context) error {
	text := c.FormValue("text")
	understood, err := h.Book.Prefer(ctx(c), Viewer(c), text)
	if problems, ok := invalid(err); ok {
		return h.list(c, http.StatusUnprocessableEntity, views.Memory{Typed: text, Problems: problems})
	}
	if understood {
		return then(c, err, memoryAfter(views.Preferred))
	}
	return then(c, err, memoryAfter(views.OnlyKept))
}

func (h Memory) Edit(c echo.Context) error {
	note, err := h.Book.Note(ctx(c), Viewer(c), number(c.Param("id")))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.CorrectNotePage(note.ID, note.Text, nil))
}

func (h Memory) Correct(c echo.Context) error {
	id, text := number(c.Param("id")), c.FormValue("text")
	err := h.Book.Correct(ctx(c), Viewer(c), id, text)
	if problems, ok := invalid(err); ok {
		return render(c, http.StatusUnprocessableEntity, views.CorrectNotePage(id, text, problems))
	}
	return then(c, err, memoryAfter(views.Corrected))
}

func (h Memory) Delete(c echo.Context) error {
	return then(c, h.Book.Delete(ctx(c), Viewer(c), number(c.Param("id"))), memoryAfter(views.Forgotten))
}

func memoryAfter(change views.MemoryChange) string {
	return paths.With(paths.Memory, "done", string(change))
}
