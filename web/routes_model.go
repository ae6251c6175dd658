package web

import (
	"evenkeel/handlers"
)

func (s *server) routeReplies(talking chain) {
	replies := handlers.Replies{Engine: s.Engine, Measures: s.Measures}
	talking.get("/chat/replies/:id", replies.Show)
	talking.get("/chat/replies/:id/events", replies.Events)
	talking.post("/chat/replies/:id/stop", replies.Stop)
}
