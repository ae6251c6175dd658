package coach

import (
	"cmp"
	"slices"
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

var notAnswers = []understand.Cue{
	"declines", "dodge", "frustrated_with_coach", "sarcastic", "seeks_reassurance", "suggest", "what_to_do", "vent",
	"asks_simpler", "corrects", "thanks", "goodbye", "finds_nothing", "new_topic", "denies_cycle", "hurt_by_coach",
}

// answers reports that the message can be taken as the member's own answer to a question.
func (k *talk) answers() bool {
	return !k.blank() && !k.pressed() && !k.Reading.Has(notAnswers...) && k.Reading.Safety == understand.Green
}

func (k *talk) answeredPart() catalog.Part {
	if part := catalog.Part(k.news.answered.About); slices.Contains(catalog.Parts, part) {
		return part
	}
	return ""
}

// fillPicture notes what the message told, so that the coach never asks for it.
func (k *talk) fillPicture() {
	if k.pressed() {
		return
	}
	question := isQuestion(k.Text, k.Reading)
	if part := k.answeredPart(); part != "" {
		k.Picture[part] = told{Quote: k.answerTo(part)}
	}
	for _, remark := range k.remarks() {
		if known := k.Picture[remark.Part]; remark.Part != "" && known.Gist == "" {
			k.Picture[remark.Part] = told{Quote: known.Quote, Gist: remark.Gist}
		}
	}
	for _, part := range catalog.Parts {
		tells := k.Reading.Has(understand.Cue("tells_" + part))
		if part == catalog.Response {
			tells = tells || k.Checking
		}
		if part == catalog.Situation {
			tells = k.news.crisis || !k.brief() && !question && !k.Reading.Has("asks_to_remember", "states_wish")
		}
		if _, known := k.Picture[part]; tells && !known {
			k.Picture[part] = told{}
		}
	}
}

// answerTo is empty unless the message has the shape of that part, since people often answer another question than was asked.
func (k *talk) answerTo(part catalog.Part) string {
	quote := k.quotable(1)
	said := k.cuesOf(quote)
	switch {
	case !k.answers(), len(k.sentences()) > 2, k.news.changedSubject, said.Has("only_number", "run_done", "reports_others"):
	case part == catalog.Thought:
		return strings.TrimPrefix(strings.TrimPrefix(quote, "that "), "That ")
	case isQuestion(quote, said), len(k.sentences()) > 1:
	case part == catalog.Response && said.Has("sounds_like_doing"), part == catalog.Cost && said.Has("sounds_like_a_price"):
		return quote
	}
	return ""
}

func (k *talk) askNextPart() bool {
	for _, part := range catalog.Parts {
		needsWords := part == catalog.Situation || part == catalog.Thought
		if _, known := k.Picture[part]; !known && (!needsWords || k.Blanks == 0) && k.Fresh("ask."+string(part)) {
			k.say("ask." + string(part))
			k.await(question{About: about(part)})
			k.offerAnswers("choice.answers." + string(part))
			return true
		}
	}
	return false
}

// pictureLine is empty if the part isn't known well enough to be said.
func (k *talk) pictureLine(part catalog.Part) string {
	known, key := k.Picture[part], "picture."+string(part)
	if known.Gist == "" {
		key += "_quoted"
	}
	if words := cmp.Or(known.Gist, known.Quote); words != "" {
		return k.Content.Lines.Fixed(key, catalog.Fills{"words": words})
	}
	return ""
}

func (k *talk) picture() string {
	return strings.Join(strings.Fields(k.pictureLine(catalog.Thought)+" "+k.pictureLine(catalog.Response)+" "+k.pictureLine(catalog.Cost)), " ")
}

// summarise sets what the member does beside what it costs, and asks about the gap.
func (k *talk) summarise() bool {
	if k.Summarised || !k.Confirmed || k.pictureLine(catalog.Response) == "" || k.pictureLine(catalog.Cost) == "" {
		return false
	}
	k.Summarised, k.reply.Mode, k.reply.Paragraphs = true, turn.Reflecting, nil
	k.sayWith("picture.whole", catalog.Fills{"picture": k.picture()})
	k.say("picture.gap")
	k.offerAnswers("choice.answers.trade")
	k.await(question{About: aboutTrade})
	return true
}

// recap says where the talk stands, when the member asks.
func (k *talk) recap() {
	k.reply.Mode = turn.Reflecting
	if sofar := strings.TrimSpace(k.summary() + " " + k.picture()); sofar != "" {
		k.reply.Paragraphs = []string{sofar}
	}
	k.ask()
}
