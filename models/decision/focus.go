package decision

import "evenkeel/models/turn"

// focus is the decision that the talk was last about.
type focus struct {
	DecisionID int64 `json:"decision_id,omitempty"`
	ProjectID  int64 `json:"project_id,omitempty"`
	Session    int   `json:"session,omitempty"`
	Turn       int   `json:"turn,omitempty"`
}

var focusSlot = turn.Slot[focus]{Flow: "decision_focus", Version: 1}

// Discuss notes that this turn is about a decision.
func Discuss(t *turn.Turn, d Decision) {
	*focusSlot.Of(t) = focus{DecisionID: d.ID, ProjectID: d.ProjectID, Session: t.Session.Number, Turn: t.Number()}
}

// Discussed is the latest decision to come up within so many turns, or zero.
func Discussed(t *turn.Turn, turns int) int64 {
	if f := focusSlot.Of(t); f.Session == t.Session.Number && t.Number()-f.Turn <= turns {
		return f.DecisionID
	}
	return 0
}

// currentProject is that of the last decision discussed in this session, or zero.
func currentProject(t *turn.Turn) int64 {
	if f := focusSlot.Of(t); f.Session == t.Session.Number {
		return f.ProjectID
	}
	return 0
}
