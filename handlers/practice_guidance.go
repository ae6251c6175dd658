package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/account"
	"evenkeel/models/authoring"
	"evenkeel/models/coach"
	"evenkeel/models/understand"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// PracticeGuidance shows when a practice would be offered, and adds rows that put it forward.
type PracticeGuidance struct {
	Authoring *authoring.Service
}

func (h PracticeGuidance) Show(c echo.Context) error {
	return h.show(c, http.StatusOK, views.Outlook{Row: authoring.Guidance{Rank: 1}})
}

func (h PracticeGuidance) Add(c echo.Context) error {
	row := authoring.Guidance{Cycle: understand.Cycle(c.FormValue("cycle")), Rank: int(number(c.FormValue("rank"))), Reason: c.FormValue("reason")}
	err := h.Authoring.Guide(ctx(c), Viewer(c), contentPath(c), row)
	if problems, ok := invalid(err); ok {
		return h.show(c, http.StatusUnprocessableEntity, views.Outlook{Row: row, Problems: problems})
	}
	return then(c, err, paths.File(paths.Guidance, contentPath(c), "added", "yes"))
}

func (h PracticeGuidance) show(c echo.Context, status int, outlook views.Outlook) (err error) {
	if outlook.Document, err = h.Authoring.Open(ctx(c), Viewer(c), contentPath(c)); err != nil {
		return err
	}
	rehearsal, err := h.Authoring.Rehearsal(ctx(c), Viewer(c), contentPath(c))
	if err != nil {
		return err
	}
	outlook.Supposed, outlook.Added = supposition(c), ticked(c, "added")
	if rehearsal.Practice != nil {
		if outlook.Prospects, err = coach.Prospects(rehearsal.Snapshot, rehearsal.Practice.ID, outlook.Supposed); err != nil {
			outlook.Unranked = true // a category or a stage that the tables don't know
		}
	}
	return render(c, status, views.OutlookPage(outlook))
}

func supposition(c echo.Context) coach.Supposition {
	supposed := coach.Supposition{
		Readiness:  cmp.Or(account.Readiness(c.QueryParam("readiness")), account.Action),
		CannotStop: ticked(c, "cannot_stop"), Checking: ticked(c, "checking"), Cautious: ticked(c, "cautious"), Night: ticked(c, "night"),
	}
	if minutes := int(number(c.QueryParam("minutes"))); minutes > 0 {
		supposed.Minutes = &minutes
	}
	return supposed
}
