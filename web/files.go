package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/static"
	"evenkeel/views/paths"
)

func (s *server) routeFiles() {
	open := chain{echo: s.Echo}
	open.get("/healthz", s.health)
	open.get("/static/:version/*", staticFile)
	open.get(paths.Manifest, manifest)
	// A service worker controls only the pages beneath its own address.
	open.get(paths.Worker, func(c echo.Context) error { return echo.StaticFileHandler("worker.js", static.Files)(c) })
}

func (s *server) health(c echo.Context) error {
	if err := s.Engine.DB.Ping(c.Request().Context()); err != nil {
		return c.String(http.StatusServiceUnavailable, "the database can't be reached\n")
	}
	return c.String(http.StatusOK, "ok\n")
}

// staticFile serves an older version's address too, for a page that was open during an upgrade.
func staticFile(c echo.Context) error {
	if c.Param("version") == static.Version() {
		c.Response().Header().Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	}
	return echo.StaticFileHandler(c.Param("*"), static.Files)(c)
}
