package handlers

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"evenkeel/models/fault"
	"evenkeel/models/measure"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Ratings struct {
	Measures measure.Service
}

func (h Ratings) Create(c echo.Context) error {
	rating := measure.Rating{Kind: measure.RatingKind(c.FormValue("rating_kind")), SessionID: number(c.FormValue("rating_session")), Note: c.FormValue("avoided")}
	if given := c.FormValue("rating_value"); given != "" {
		value, err := strconv.Atoi(given)
		if err != nil {
			return fault.New(fault.Invalid, "A rating is a whole number.")
		}
		rating.Value = &value
	}
	if err := h.Measures.Rate(ctx(c), Viewer(c), rating); err != nil {
		return err
	}
	if _, raised := alertOf(c); raised || !fromHTMX(c) {
		return redirect(c, paths.Chat)
	}
	next, err := h.Measures.Question(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.RatingForm(next))
}
