package safety

import (
	"slices"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// Once a concern has come up, later words are read in its light for the rest of the
// session. "I've written a letter" is nothing alone, and a great deal after "I wish I was dead".

// aside finds what the message says that matters more than any question.
func (k *talk) aside() *catalog.Aside {
	if k.Source != turn.FromChat || k.asksForPractice() {
		return nil
	}
	_, answer := k.typedAnswer()
	for i, aside := range k.Content.Safety.Asides {
		switch {
		case !slices.Contains(aside.During, k.state.Concern) || !k.Reading.Has(aside.Cues...):
		case aside.Holds:
			return &k.Content.Safety.Asides[i]
		case k.Previous.Step != nil, answer != nil && answer.Red && !aside.Red:
		case k.FreshAmong(asideKey(aside), aside.Say) || aside.Red && k.state.Level != understand.Red:
			return &k.Content.Safety.Asides[i]
		}
	}
	return nil
}

func asideKey(aside catalog.Aside) string { return "answer.aside/" + aside.ID }

func (k *talk) answerAside() error {
	aside := k.aside()
	turnsRed := aside.Red && k.state.Level != understand.Red
	k.follow("aside/"+aside.ID, &aside.SafetyAnswer)
	if aside.Holds {
		k.state.Held, k.state.Pressing = true, aside.ID
	}
	if turnsRed && aside.Holds {
		k.speak(asideKey(*aside), aside.Say) // the red opening alone doesn't say enough
	}
	return nil
}

// hold stays with a danger that hasn't passed, for as long as there is something new
// to say. After that the coach listens, and keepWatch adds the numbers.
func (k *talk) hold() func() error {
	if k.leaves() {
		return k.leave
	}
	script := k.Content.Safety
	if i := slices.IndexFunc(script.Asides, func(a catalog.Aside) bool { return a.ID == k.state.Pressing }); i >= 0 {
		if aside := script.Asides[i]; k.FreshAmong(asideKey(aside), aside.Say) {
			return func() error { k.follow("aside/"+aside.ID, &aside.SafetyAnswer); return nil }
		}
	}
	concern := k.state.Concern
	opening := script.Opening(concern, k.state.Level)
	if opening == nil || !k.FreshAmong(againKey(concern, opening), opening.Again) {
		return nil
	}
	return func() error {
		k.raise(concern, opening.Level)
		k.repeat(concern, opening)
		return nil
	}
}
