package web

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/handlers"
	"evenkeel/models/audit"
)

// logRefusals names the route's pattern, since an address can hold a token or a member's search.
func (s *server) logRefusals(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := next(c); err != nil {
			c.Error(err)
		}
		switch status := c.Response().Status; status {
		case http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests:
			s.log.Info("a request was refused", "status", status, "method", c.Request().Method, "route", c.Path(),
				"account", handlers.Viewer(c).ID, "address", c.RealIP())
		}
		return nil
	}
}

// audited puts a route's every success in the audit log, naming only who asked.
func (s *server) audited(kind audit.Kind, detail string) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := next(c); err != nil || c.Response().Status >= http.StatusBadRequest {
				return err
			}
			event := audit.Event{Kind: kind, By: audit.Account(handlers.Viewer(c).ID), Detail: detail}
			if err := s.Accounts.Record(context.WithoutCancel(c.Request().Context()), event); err != nil {
				s.log.Error("an event is missing from the audit log", "kind", kind, "account", handlers.Viewer(c).ID, "error", err)
			}
			return nil
		}
	}
}
