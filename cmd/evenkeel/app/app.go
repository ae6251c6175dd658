// Package app wires the domain together, the same way for the commands and for tests.
package app

import (
	"time"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/coach"
	"evenkeel/models/practice"
	"evenkeel/models/safety"
	"evenkeel/models/store"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
	"evenkeel/web"
)

func Wire(db *store.DB, content *catalog.Snapshot, now func() time.Time) web.Services {
	stage := turn.Stage{DB: db, Library: catalog.NewLibrary(content), Now: now}
	runner := practice.NewRunner(stage)
	return web.Services{
		Accounts: account.NewService(db, now),
		Runner:   runner,
		Engine: &turn.Engine{
			Stage:  stage,
			Reader: &understand.Reader{},
			Guard:  safety.Guard{},
			// In order of precedence.
			Flows: []turn.Flow{runner, coach.Coach{}},
		},
	}
}
