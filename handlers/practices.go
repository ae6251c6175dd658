package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/catalog"
	"evenkeel/models/practice"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
	"evenkeel/views"
	"evenkeel/views/paths"
)

type Practices struct {
	Engine *turn.Engine
	Runner *practice.Runner
}

func (h Practices) List(c echo.Context) error {
	filter := catalog.Filter{
		Words:    c.QueryParam("q"),
		Cycle:    understand.Cycle(c.QueryParam("cycle")),
		Category: catalog.Category(c.QueryParam("category")),
		Minutes:  int(number(c.QueryParam("minutes"))),
	}
	if err := turn.CheckLength(filter.Words); err != nil {
		return err
	}
	var alert *turn.Reply
	if reply, needed := h.Engine.Unheard(ctx(c), Viewer(c), filter.Words); needed {
		alert = &reply
	}
	return render(c, http.StatusOK, views.PracticesPage(filter, h.Engine.Library.Live().Search(filter), alert))
}

func (h Practices) Show(c echo.Context) error {
	p := h.Engine.Library.Live().Practice(c.Param("id"))
	if p == nil {
		return echo.ErrNotFound
	}
	unfinished, err := h.Runner.Unfinished(ctx(c), Viewer(c), p.ID)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.PracticePage(p, unfinished))
}

func (h Practices) Start(c echo.Context) error {
	id, err := h.Runner.Start(ctx(c), Viewer(c), c.Param("id"))
	if err != nil {
		return err
	}
	return redirect(c, paths.Run(id))
}
