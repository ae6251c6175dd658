package store

// FlowState is what one flow remembers between a member's turns.
type FlowState struct {
	UserID  int64
	Flow    string
	Version int
	Data    string
}

func (o *Owned) FlowStates() ([]FlowState, error) {
	return all[FlowState](o.mine())
}

func (o *Owned) SaveFlowState(state FlowState) error {
	state.UserID = o.owner
	return o.upsert([]string{"user_id", "flow"}, "version", "data").Create(&state).Error
}
