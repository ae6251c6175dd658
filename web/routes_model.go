package web

import (
	"evenkeel/handlers"
	"evenkeel/models/account"
	"evenkeel/views/paths"
)

func (s *server) routeReplies(talking chain) {
	replies := handlers.Replies{Engine: s.Engine, Measures: s.Measures}
	talking.get("/chat/replies/:id", replies.Show)
	talking.get("/chat/replies/:id/events", replies.Events)
	talking.post("/chat/replies/:id/stop", replies.Stop)
}

func (s *server) routeModel(welcomed chain) {
	model := handlers.Model{Model: s.Model, Accounts: s.Accounts}
	member := welcomed.with(requireRole(account.Member))
	member.get(paths.ModelConsent, model.Consent)
	member.post(paths.ModelConsent, model.SetConsent)
	welcomed.get(paths.ModelAdmin, model.Admin)
	welcomed.post(paths.ModelAdmin, model.Try)
}
