package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/repair"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Repairs struct {
	Log repair.Log
}

func (h Repairs) List(c echo.Context) error {
	entries, err := h.Log.Entries(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.RepairsPage(entries))
}

func (h Repairs) Delete(c echo.Context) error {
	if err := h.Log.Delete(ctx(c), Viewer(c), number(c.Param("id"))); err != nil {
		return err
	}
	return redirect(c, paths.Repairs)
}
