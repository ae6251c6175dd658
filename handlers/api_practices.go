package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/understand"
)

type PracticesAPI struct {
	Library *catalog.Library
}

type catalogJSON struct {
	Practices []practiceJSON `json:"practices"`
}

type practiceJSON struct {
	ID         string             `json:"id"`
	Name       string             `json:"name"`
	Category   catalog.Category   `json:"category"`
	Rank       int                `json:"priority_rank"`
	Cycles     []understand.Cycle `json:"maintaining_cycles"`
	Minutes    catalog.Span       `json:"minutes"`
	Fits       int                `json:"fits"`
	Stage      account.Readiness  `json:"stage"`
	Goal       string             `json:"goal"`
	WhyItWorks string             `json:"why_it_works"`
	Cautions   []string           `json:"cautions"`
	Sources    []string           `json:"sources"`
}

func (h PracticesAPI) List(c echo.Context) error {
	var all catalogJSON
	for _, p := range h.Library.Live().Practices {
		all.Practices = append(all.Practices, practiceJSON{
			p.ID, p.Name, p.Category, p.Rank, list(p.Cycles), p.Minutes, p.Fits, p.Stage, p.Goal, p.WhyItWorks, p.Cautions, p.Sources,
		})
	}
	return c.JSON(http.StatusOK, all)
}
