package handlers

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"evenkeel/models/authoring"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// AuthorHome lists the content, and adds to it or takes from it.
type AuthorHome struct {
	Authoring *authoring.Service
}

func (h AuthorHome) Show(c echo.Context) (err error) {
	home := views.AuthorHome{Live: h.Authoring.Live(), Query: strings.TrimSpace(c.QueryParam("q"))}
	if home.Query != "" {
		if home.Found, err = h.Authoring.Search(ctx(c), Viewer(c), home.Query); err != nil {
			return err
		}
		return render(c, http.StatusOK, views.ContentSearchPage(home))
	}
	if home.Files, err = h.Authoring.List(ctx(c), Viewer(c), ""); err != nil {
		return err
	}
	if home.Uses, err = h.Authoring.Uses(ctx(c), Viewer(c)); err != nil {
		return err
	}
	if home.Moves, err = h.Authoring.Moves(ctx(c), Viewer(c)); err != nil {
		return err
	}
	return render(c, http.StatusOK, views.AuthorHomePage(home))
}

func (h AuthorHome) New(c echo.Context) error {
	return h.showNew(c, http.StatusOK, views.NewContent{Folder: c.QueryParam("kind"), CopyOf: c.QueryParam("copy")})
}

func (h AuthorHome) Create(c echo.Context) error {
	form := views.NewContent{Folder: c.FormValue("kind"), CopyOf: c.FormValue("copy"), Name: c.FormValue("name")}
	path, err := h.Authoring.Create(ctx(c), Viewer(c), form.Folder, form.Name, form.CopyOf)
	if problems, ok := invalid(err); ok {
		form.Problems = problems
		return h.showNew(c, http.StatusUnprocessableEntity, form)
	}
	return then(c, err, paths.File(paths.EditContent, path))
}

func (h AuthorHome) showNew(c echo.Context, status int, form views.NewContent) (err error) {
	if !authoring.Creatable(form.Folder) {
		return echo.ErrNotFound
	}
	if form.Others, err = h.Authoring.List(ctx(c), Viewer(c), form.Folder); err != nil {
		return err
	}
	return render(c, status, views.NewContentPage(form))
}

func (h AuthorHome) ConfirmDiscard(c echo.Context) error {
	file, err := h.Authoring.Read(ctx(c), Viewer(c), contentPath(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.DiscardPage(file))
}

func (h AuthorHome) Discard(c echo.Context) error {
	return then(c, h.Authoring.Discard(ctx(c), Viewer(c), contentPath(c), revisionSeen(c)), paths.Author)
}

func (h AuthorHome) ConfirmWithdraw(c echo.Context) error {
	withdrawal, err := h.Authoring.Withdrawal(ctx(c), Viewer(c), contentPath(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.WithdrawPage(withdrawal))
}

func (h AuthorHome) Withdraw(c echo.Context) error {
	return then(c, h.Authoring.Withdraw(ctx(c), Viewer(c), contentPath(c), revisionSeen(c)), paths.Publish)
}

func contentPath(c echo.Context) string { return c.QueryParam("file") }

func revisionSeen(c echo.Context) int64 { return number(c.FormValue("revision")) }
