package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/authoring"
	"evenkeel/models/authoring/forms"
	"evenkeel/models/fault"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// ContentEditor edits one content file, by form or as YAML.
type ContentEditor struct {
	Authoring *authoring.Service
}

func (h ContentEditor) Show(c echo.Context) error {
	doc, err := h.Authoring.Open(ctx(c), Viewer(c), contentPath(c))
	if err != nil {
		return err
	}
	return h.show(c, http.StatusOK, views.Editor{Document: doc})
}

func (h ContentEditor) show(c echo.Context, status int, editor views.Editor) error {
	editor.At, editor.AsYAML = c.QueryParam("at"), c.Path() == paths.EditYAML || editor.Form == nil
	editor.Refusal = authoring.MayEdit(Viewer(c), editor.Path)
	return render(c, status, views.EditorPage(editor))
}

func (h ContentEditor) Save(c echo.Context) error {
	edit := authoring.Edit{Edit: forms.Edit{At: c.QueryParam("at"), Values: c.Request().PostForm, Command: c.FormValue("do")}}
	if c.Request().PostForm.Has("yaml") {
		edit.Text = new(c.FormValue("yaml"))
	}
	saved, err := h.Authoring.Edit(ctx(c), Viewer(c), contentPath(c), revisionSeen(c), edit)
	switch {
	case fault.Is(err, fault.Conflict):
		return h.showConflict(c, edit, err)
	case err != nil || !fromHTMX(c):
		return then(c, err, paths.File(c.Path(), contentPath(c), "at", saved.Next))
	}
	// The page is saving as its author types, and takes from this what has changed.
	doc, err := h.Authoring.Open(ctx(c), Viewer(c), contentPath(c))
	if err != nil {
		return err
	}
	doc.Revision = saved.Revision
	return h.show(c, http.StatusOK, views.Editor{Document: doc})
}

// showConflict gives the author their own words back, laid over the other's, to be saved only if they choose.
func (h ContentEditor) showConflict(c echo.Context, edit authoring.Edit, conflict error) error {
	doc, overwrite, err := h.Authoring.Overlay(ctx(c), Viewer(c), contentPath(c), edit)
	if err != nil {
		return conflict // the failure page still shows what was typed
	}
	return h.show(c, http.StatusConflict, views.Editor{Document: doc, Conflict: conflict, Overwrite: overwrite})
}
