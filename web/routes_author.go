package web

import (
	"github.com/labstack/echo/v4"

	"evenkeel/handlers"
	"evenkeel/models/authoring"
	"evenkeel/views/paths"
)

// routeAuthoring leaves out screening: what an author writes for members is not about themselves.
func (s *server) routeAuthoring(welcomed chain) {
	author := welcomed.with(requireAuthor)
	author.get(paths.Author, handlers.AuthorHome{Authoring: s.Authoring}.Show)
	s.routeTables(author)
}

func requireAuthor(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := authoring.Admit(handlers.Viewer(c)); err != nil {
			return err
		}
		return next(c)
	}
}
