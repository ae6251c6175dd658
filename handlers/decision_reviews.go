package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/decision"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type DecisionReviews struct {
	Log decision.Log
}

func (h DecisionReviews) New(c echo.Context) error {
	d, err := decisionAt(c, h.Log)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.ReviewDecisionPage(d, nil))
}

func (h DecisionReviews) Save(c echo.Context) error {
	d, err := decisionAt(c, h.Log)
	if err != nil {
		return err
	}
	d.Outcome, d.Lesson = decision.Outcome(c.FormValue("outcome")), c.FormValue("lesson")
	err = h.Log.Review(ctx(c), Viewer(c), d.ID, d.Outcome, d.Lesson)
	if problems, ok := invalid(err); ok {
		return render(c, http.StatusUnprocessableEntity, views.ReviewDecisionPage(d, problems))
	}
	if err != nil {
		return err
	}
	return redirect(c, paths.Decision(d.ID))
}

func (h DecisionReviews) Calibration(c echo.Context) error {
	calibration, err := h.Log.Calibration(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.CalibrationPage(calibration))
}
