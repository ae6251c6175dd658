package handlers

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"evenkeel/models/authoring"
	"evenkeel/models/catalog"
	"evenkeel/models/coach"
	"evenkeel/models/fault"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// Publishing reviews and publishes drafts, and keeps the history.
type Publishing struct {
	Authoring *authoring.Service
}

func (h Publishing) Review(c echo.Context) error {
	return h.review(c, http.StatusOK, views.Publishing{})
}

func (h Publishing) review(c echo.Context, status int, page views.Publishing) (err error) {
	page.LeftOut = c.QueryParams()["without"]
	if page.Review, err = h.Authoring.Review(ctx(c), Viewer(c), page.LeftOut); err != nil {
		return err
	}
	if page.Effects, err = effectsOf(page.Proposal); err != nil {
		return err
	}
	return render(c, status, views.PublishPage(page))
}

func effectsOf(proposal authoring.Proposal) (effects views.Effects, err error) {
	if proposal.After == nil || len(proposal.Changes) == 0 {
		return effects, nil
	}
	effects.Tables = catalog.TableChanges(proposal.Before, proposal.After)
	effects.Shifts, err = coach.Shifts(proposal.Before, proposal.After)
	return effects, err
}

// draftsSeen are the revisions of the drafts that a page listed, by path.
func draftsSeen(c echo.Context) map[string]int64 {
	revisions := map[string]int64{}
	for _, draft := range c.Request().PostForm["draft"] {
		revision, path, _ := strings.Cut(draft, " ")
		revisions[path] = number(revision)
	}
	return revisions
}

func (h Publishing) Publish(c echo.Context) error {
	err := h.Authoring.Publish(ctx(c), Viewer(c), draftsSeen(c), c.FormValue("note"))
	if refusal, ok := errors.AsType[*fault.Error](err); ok && (refusal.Code == fault.Invalid || refusal.Code == fault.Conflict) {
		return h.review(c, statuses[refusal.Code], views.Publishing{Note: c.FormValue("note"), Refusal: refusal})
	}
	return then(c, err, paths.With(paths.History, "done", "yes"))
}

func (h Publishing) ConfirmDiscardAll(c echo.Context) error {
	leftOut := c.QueryParams()["without"]
	review, err := h.Authoring.Review(ctx(c), Viewer(c), leftOut)
	if err != nil {
		return err
	}
	if len(review.Drafts) == 0 {
		return redirect(c, paths.Publish)
	}
	return render(c, http.StatusOK, views.DiscardAllPage(views.Publishing{Review: review, LeftOut: leftOut}))
}

func (h Publishing) DiscardAll(c echo.Context) error {
	return then(c, h.Authoring.DiscardAll(ctx(c), Viewer(c), draftsSeen(c)), paths.Publish)
}

func (h Publishing) History(c echo.Context) error {
	versions, err := h.Authoring.History(ctx(c), Viewer(c), number(c.QueryParam("from")))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.ContentHistoryPage(versions, h.Authoring.Live().Files, ticked(c, "done")))
}

func (h Publishing) Version(c echo.Context) error {
	version, changes, err := h.Authoring.Version(ctx(c), Viewer(c), number(c.Param("id")))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.VersionPage(version, changes))
}

func (h Publishing) ReviewRollBack(c echo.Context) error {
	proposal, err := h.Authoring.ReviewRollBack(ctx(c), Viewer(c), number(c.Param("id")))
	if err != nil {
		return err
	}
	effects, err := effectsOf(proposal)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.RollBackPage(number(c.Param("id")), proposal, effects))
}

func (h Publishing) RollBack(c echo.Context) error {
	err := h.Authoring.RollBack(ctx(c), Viewer(c), number(c.Param("id")), number(c.FormValue("after")))
	return then(c, err, paths.With(paths.History, "done", "yes"))
}

func (h Publishing) Restore(c echo.Context) error {
	return then(c, h.Authoring.Restore(ctx(c), Viewer(c), number(c.Param("id")), contentPath(c)), paths.Publish)
}

func (h Publishing) Moves(c echo.Context) error {
	moves, err := h.Authoring.Moves(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.UpgradePage(moves))
}

func (h Publishing) Settle(c echo.Context) error {
	how, next := authoring.Settlement(c.FormValue("pick")), paths.Publish
	if how == authoring.KeepOurs {
		next = paths.Upgrade
	}
	return then(c, h.Authoring.Settle(ctx(c), Viewer(c), contentPath(c), how), next)
}
