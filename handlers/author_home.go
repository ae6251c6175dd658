package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/authoring"
	"evenkeel/views"
)

type AuthorHome struct {
	Authoring *authoring.Service
}

func (h AuthorHome) Show(c echo.Context) error {
	return render(c, http.StatusOK, views.AuthorHomePage())
}
