package sheet

import (
	"encoding/json"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/trace"
)

// A document is stored as JSON, since no exchange format holds all that the others can,
// and none reads as quickly. These types say which kind each piece of logic is; a field
// of theirs hides the embedded one of the same name.
type (
	storedDocument struct {
		*dmn.Model
		Decisions, Knowledge []storedDecision
		Narrative            *trace.Narrative `json:",omitempty"`
	}
	storedDecision struct {
		dmn.Decision
		Logic storedLogic
	}
	storedEntry struct {
		dmn.Variable
		Logic storedLogic
	}
	storedCall struct {
		Function  storedLogic
		Arguments []storedEntry
	}
	storedFunction struct {
		Parameters []dmn.Variable
		Body       storedLogic
	}
	// storedLogic has one field set, or none for no logic.
	storedLogic struct {
		Table       *dmn.Table       `json:",omitempty"`
		Literal     *dmn.Literal     `json:",omitempty"`
		Unsupported *dmn.Unsupported `json:",omitempty"`
		Context     *[]storedEntry   `json:",omitempty"`
		List        *[]storedLogic   `json:",omitempty"`
		Invocation  *storedCall      `json:",omitempty"`
		Function    *storedFunction  `json:",omitempty"`
	}
)

// Encode gives equal bytes for equal documents. Rules lose their lines, which an edit would outdate.
func (d *Document) Encode() ([]byte, error) {
	store := func(decision dmn.Decision) storedDecision {
		return storedDecision{decision, storeLogic(decision.Logic)}
	}
	return json.Marshal(storedDocument{d.Model, each(d.Model.Decisions, store), each(d.Model.Knowledge, store), d.Narrative})
}

func Decode(data []byte) (*Document, error) {
	stored := storedDocument{Model: &dmn.Model{}}
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	restore := func(s storedDecision) dmn.Decision {
		s.Decision.Logic = s.Logic.restore()
		return s.Decision
	}
	stored.Model.Decisions, stored.Model.Knowledge = each(stored.Decisions, restore), each(stored.Knowledge, restore)
	return &Document{Model: stored.Model, Narrative: stored.Narrative}, nil
}

func storeLogic(logic dmn.Logic) (stored storedLogic) {
	entry := func(e dmn.Entry) storedEntry { return storedEntry{e.Variable, storeLogic(e.Logic)} }
	switch logic := logic.(type) {
	case *dmn.Table:
		stored.Table = logic
	case *dmn.Literal:
		stored.Literal = logic
	case *dmn.Unsupported:
		stored.Unsupported = logic
	case *dmn.Context:
		stored.Context = new(each(logic.Entries, entry))
	case *dmn.List:
		stored.List = new(each(logic.Items, storeLogic))
	case *dmn.Invocation:
		stored.Invocation = &storedCall{storeLogic(logic.Function), each(logic.Arguments, entry)}
	case *dmn.Function:
		stored.Function = &storedFunction{logic.Parameters, storeLogic(logic.Body)}
	}
	return stored
}

func (s storedLogic) restore() dmn.Logic {
	entry := func(e storedEntry) dmn.Entry { return dmn.Entry{Variable: e.Variable, Logic: e.Logic.restore()} }
	switch {
	case s.Table != nil:
		return s.Table
	case s.Literal != nil:
		return s.Literal
	case s.Unsupported != nil:
		return s.Unsupported
	case s.Context != nil:
		return &dmn.Context{Entries: each(*s.Context, entry)}
	case s.List != nil:
		return &dmn.List{Items: each(*s.List, storedLogic.restore)}
	case s.Invocation != nil:
		return &dmn.Invocation{Function: s.Invocation.Function.restore(), Arguments: each(s.Invocation.Arguments, entry)}
	case s.Function != nil:
		return &dmn.Function{Parameters: s.Function.Parameters, Body: s.Function.Body.restore()}
	}
	return nil
}

// each never gives nil, which JSON would write as null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
