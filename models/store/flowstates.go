package store

// FlowState is what one flow remembers between a member's turns.
type FlowState struct {
	Flow    string
	Version int
	Data    string
}

func (s *FlowState) fields() []any { return []any{&s.Flow, &s.Version, &s.Data} }

func (o *Owned) FlowStates() ([]FlowState, error) {
	return scan[FlowState](o.db.Raw("SELECT flow, version, data FROM flow_states WHERE user_id = ?", o.owner))
}

func (o *Owned) SaveFlowState(state FlowState) error {
	return o.db.Exec(`INSERT INTO flow_states (user_id, flow, version, data) VALUES (?, ?, ?, ?)
		ON CONFLICT (user_id, flow) DO UPDATE SET version = excluded.version, data = excluded.data`, o.owner, state.Flow, state.Version, state.Data).Error
}
