package apptest

import (
	"evenkeel/models/account"
	"evenkeel/models/decision"
	"evenkeel/models/memory"
)

func (w *World) Decisions() decision.Log { return decision.Log{Stage: w.Engine.Stage} }

func (w *World) Graph() memory.Graph { return memory.Graph{Stage: w.Engine.Stage} }

func (m *Member) WithOCD() *Member { return m.With(func(p *account.Profile) { p.OCD = true }) }

// Decide logs a decision.
func (m *Member) Decide(draft decision.Draft) decision.Decision {
	m.world.t.Helper()
	d, err := m.world.Decisions().Record(m.world.t.Context(), m.Account, draft)
	Must(m.world.t, err)
	return d
}

// Entry is a decision as its member's own page has it.
func (m *Member) Entry(id int64) decision.Entry {
	m.world.t.Helper()
	entry, err := m.world.Decisions().Entry(m.world.t.Context(), m.Account, id)
	Must(m.world.t, err)
	return entry
}
