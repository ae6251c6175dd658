package web

import (
	"evenkeel/handlers"
	"evenkeel/models/repair"
	"evenkeel/views/paths"
)

func (s *server) routeRepairs(member chain) {
	repairs := handlers.Repairs{Log: repair.Log{Stage: s.Engine.Stage}}
	member.get(paths.Repairs, repairs.List)
	member.post(paths.Repairs+"/:id/delete", repairs.Delete)
}
