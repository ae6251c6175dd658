package handlers

import (
	"mime"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/decision"
	"evenkeel/models/decision/export"
)

type DecisionExports struct {
	Log decision.Log
}

func (h DecisionExports) All(c echo.Context) error {
	all, err := h.Log.All(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	file, err := export.All(all, export.Format(c.QueryParam("format")))
	if err != nil {
		return err
	}
	return sendExport(c, file)
}

func (h DecisionExports) One(c echo.Context) error {
	entry, err := h.Log.Entry(ctx(c), Viewer(c), number(c.Param("id")))
	if err != nil {
		return err
	}
	file, err := export.One(entry, export.Format(c.QueryParam("format")))
	if err != nil {
		return err
	}
	return sendExport(c, file)
}

func sendExport(c echo.Context, file export.File) error {
	c.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	return c.Blob(http.StatusOK, file.ContentType, file.Data)
}
