package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/views"
	"evenkeel/views/paths"
)

// OwnData lets anyone take what is stored about them, and leave.
type OwnData struct {
	Accounts
}

func (h OwnData) Show(c echo.Context) error { return render(c, http.StatusOK, views.OwnDataPage()) }

// Export serves the browser and the API alike.
func (h OwnData) Export(c echo.Context) error {
	export, err := h.Service.Export(ctx(c), Viewer(c), c.RealIP())
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentDisposition, `attachment; filename="evenkeel-export.json"`)
	return c.JSONBlob(http.StatusOK, export)
}

func (h OwnData) ConfirmDelete(c echo.Context) error {
	return render(c, http.StatusOK, views.DeleteAccountPage(nil))
}

func (h OwnData) Delete(c echo.Context) error {
	err := h.Service.Delete(ctx(c), Viewer(c), proofFrom(c))
	if problems, ok := invalid(err); ok {
		return render(c, http.StatusUnprocessableEntity, views.DeleteAccountPage(problems))
	}
	if err != nil {
		return err
	}
	return then(c, h.Logins.End(c), paths.Farewell)
}

func (h OwnData) Farewell(c echo.Context) error {
	if Viewer(c).ID != 0 {
		return redirect(c, paths.OwnData)
	}
	return render(c, http.StatusOK, views.FarewellPage())
}
