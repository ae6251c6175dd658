package practice

import (
	"evenkeel/models/catalog"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// Finished lists every finished run and follow-up, newest first.
func (n *Runner) Finished(scene *turn.Scene) ([]*Run, error) {
	return n.list(scene, store.RunFilter{Statuses: []string{string(Finished)}})
}

// Control is how much say the member had over their attention, where the practice asks.
func (r *Run) Control() *int {
	if r.Practice.HelpedBy != catalog.ByAttention {
		return nil
	}
	return r.answer(catalog.StepControl).Number
}
