package handlers

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/account"
	"evenkeel/models/fault"
	"evenkeel/models/workbook"
	"evenkeel/views"
	"evenkeel/views/paths"
)

// DecisionModels are an author's free-standing models.
type DecisionModels struct {
	Books workbook.Service
}

func (h DecisionModels) List(c echo.Context) error { return h.list(c, http.StatusOK, nil) }

func (h DecisionModels) list(c echo.Context, status int, problems fault.Fields) error {
	models, err := h.Books.Models(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return render(c, status, views.DecisionModelsPage(models, c.FormValue("name"), problems))
}

func (h DecisionModels) Create(c echo.Context) error {
	id, err := h.Books.NewModel(ctx(c), Viewer(c), c.FormValue("name"))
	return h.open(c, id, err)
}

func (h DecisionModels) Import(c echo.Context) error {
	return h.fromUpload(c, "file", h.Books.ImportModel)
}

func (h DecisionModels) Scaffold(c echo.Context) error {
	return h.fromUpload(c, "narrative", h.Books.ScaffoldModel)
}

func (h DecisionModels) fromUpload(c echo.Context, field string, add func(context.Context, account.Account, workbook.Upload) (workbook.ModelID, error)) error {
	var id workbook.ModelID
	upload, err := uploaded(c, field)
	if err == nil {
		id, err = add(ctx(c), Viewer(c), upload)
	}
	return h.open(c, id, err)
}

// open goes to a new model, or shows why there is none.
func (h DecisionModels) open(c echo.Context, id workbook.ModelID, err error) error {
	if problems, ok := invalid(err); ok {
		return h.list(c, http.StatusUnprocessableEntity, problems)
	}
	if err != nil {
		return err
	}
	return redirect(c, views.BookPath(id).Editor())
}

func (h DecisionModels) ConfirmDelete(c echo.Context) error {
	book, err := h.Books.Open(ctx(c), Viewer(c), modelOf(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.DeleteModelPage(book))
}

func (h DecisionModels) Delete(c echo.Context) error {
	if err := h.Books.DeleteModel(ctx(c), Viewer(c), modelOf(c)); err != nil {
		return err
	}
	return redirect(c, paths.AuthorModels)
}
