package coach

import (
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// part is a piece of the small shared picture that the coach works toward.
type part string

const (
	situation part = "situation"
	thought   part = "thought"
	response  part = "response"
	cost      part = "cost"
	// onward is any question asked once the picture is whole.
	onward part = "onward"
)

var parts = []part{situation, thought, response, cost}

const (
	// A message this long has told the situation, whatever else it says.
	tellsSituation = 7
	// By this turn on a problem, the coach has offered something.
	usefulBy = 3
)

var notAnswers = []understand.Cue{
	"only_unsure", "only_no", "only_nobody", "only_ok", "only_yes",
	"declines", "dodge", "frustrated_with_coach", "seeks_reassurance", "suggest", "what_to_do", "vent",
}

// fillPicture notes what the message told, so that the coach never asks for it.
func (m *memory) fillPicture(t *turn.Turn) {
	asked := m.Asked
	m.Asked = ""
	if _, pressed := t.Previous.Labelled(t.Text); pressed || t.Opening {
		return
	}
	if asked != "" && asked != onward {
		m.Picture[asked] = ""
		// A thought is often a question, but the other parts never are.
		if !t.Reading.Has(notAnswers...) && (asked == thought || !strings.HasSuffix(t.Text, "?")) {
			m.Picture[asked] = quotable(t, 1)
		}
	}
	for _, part := range parts {
		told := t.Reading.Has(understand.Cue("tells_" + part))
		if part == situation {
			told = len(strings.Fields(t.Text)) >= tellsSituation && !strings.HasSuffix(t.Text, "?")
		}
		if _, known := m.Picture[part]; told && !known {
			m.Picture[part] = ""
		}
	}
}

// explore is the move when nothing more particular applies.
func (k *talk) explore() {
	said := k.Reading
	switch {
	case k.Cycle != "" && !k.Confirmed && !said.Has("only_unsure"):
		// Going on about it is as good as saying that it fits.
		k.reflect()
		k.explain()
		return
	case said.Has("keep_talking"):
		k.say("explore.open")
		return
	case said.Has("only_unsure"):
		k.say("explore.unsure")
	case k.news.answered == "" && k.isUnclear() && !k.Lost:
		k.Lost = true
		k.say("explore.lost")
		return
	case said.Has("dodge") && k.reply.Register == registerDirect:
		k.say("explore.direct")
		k.Asked = onward
		return
	default:
		k.reflect()
	}
	k.Explored++
	switch {
	case k.summarise():
	case k.Explored >= usefulBy && k.offerUnasked():
	default:
		k.askNextPart()
	}
}

// isUnclear reports a question that nothing recognised, or too little to go on.
func (k *talk) isUnclear() bool {
	if len(k.Reading.Cycles) > 0 || k.Reading.Has("only_ok", "only_yes", "only_no") {
		return false
	}
	return strings.HasSuffix(k.Text, "?") && !k.Reading.Has("telling") || len(understand.Words(k.Text)) == 0
}

func (k *talk) askNextPart() {
	for _, part := range parts {
		if _, known := k.Picture[part]; !known {
			k.Asked = part
			k.say("ask." + string(part))
			return
		}
	}
	k.Asked = onward
	if k.Cycle != "" && k.Fresh(cycleLine(k.Cycle, "ask")) {
		k.sayOf(k.Cycle, "ask")
	} else {
		k.say("ask.onward")
	}
}

// summarise sets what the member does beside what it costs, once both are in their own words.
func (k *talk) summarise() bool {
	if k.Summarised || k.Picture[response] == "" || k.Picture[cost] == "" {
		return false
	}
	k.Summarised, k.Asked, k.reply.Mode, k.reply.Paragraphs = true, onward, turn.Reflecting, nil
	fills := catalog.Fills{"thought": k.Picture[thought], "response": k.Picture[response], "cost": k.Picture[cost]}
	if k.Picture[thought] == "" {
		k.sayWith("picture.two_parts", fills)
	} else {
		k.sayWith("picture.three_parts", fills)
	}
	return true
}
