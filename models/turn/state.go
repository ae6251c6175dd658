package turn

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"evenkeel/models/store"
)

// Slot is where a flow keeps a State between turns. Adding a field needs no new
// Version; any other change does, with an Upgrade from the older JSON.
type Slot[State any] struct {
	Flow    string
	Version int
	Upgrade func(version int, data []byte) (State, error)
}

// Of returns the flow's state. Changes to it are stored with the reply.
func (s Slot[State]) Of(t *Turn) *State {
	if open, ok := t.states.open[s.Flow]; ok {
		return open.value.(*State)
	}
	state, err := s.decode(t.states.stored[s.Flow])
	if err != nil {
		t.problems = append(t.problems, err)
	}
	t.states.open[s.Flow] = openState{s.Version, &state}
	return &state
}

func (s Slot[State]) decode(stored store.FlowState) (state State, err error) {
	switch {
	case stored.Data == "":
		return state, nil
	case stored.Version == s.Version:
		err = fromJSON(stored.Data, &state)
		return state, err
	case stored.Version < s.Version && s.Upgrade != nil:
		return s.Upgrade(stored.Version, []byte(stored.Data))
	}
	return state, fmt.Errorf("the %s flow reads version %d of its state, and found %d", s.Flow, s.Version, stored.Version)
}

type states struct {
	stored map[string]store.FlowState
	open   map[string]openState
}

type openState struct {
	version int
	value   any // a pointer to the State of the flow's Slot
}

func loadStates(data *store.Owned) (*states, error) {
	rows, err := data.FlowStates()
	loaded := &states{stored: map[string]store.FlowState{}, open: map[string]openState{}}
	for _, row := range rows {
		loaded.stored[row.Flow] = row
	}
	return loaded, err
}

// save writes the states that changed.
func (s *states) save(data *store.Owned) error {
	for _, flow := range slices.Sorted(maps.Keys(s.open)) {
		encoded, err := json.Marshal(s.open[flow].value)
		if err != nil {
			return err
		}
		if string(encoded) == s.stored[flow].Data {
			continue
		}
		if err := data.SaveFlowState(store.FlowState{Flow: flow, Version: s.open[flow].version, Data: string(encoded)}); err != nil {
			return err
		}
	}
	return nil
}
