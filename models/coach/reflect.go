package coach

import (
	"slices"

	"evenkeel/models/catalog"
)

// reflect shows that the message was taken in, in the most particular way that the coach has.
func (k *talk) reflect() {
	switch {
	case k.pressed(), k.Steer != nil && k.Text == "":
		return
	case k.corrected():
		k.sayFresh("reflect.corrected")
		k.hearNewTheme()
		return
	case k.Reading.Has("repeats_self") && k.Previous.Kind != "" && k.sayFresh("reflect.told_already"):
		return
	}
	for _, try := range []func() bool{k.hearNewTheme, k.remark, k.followProbe, k.hearPassingTheme, k.sayBack} {
		if try() {
			return
		}
	}
}

func (k *talk) corrected() bool {
	return k.Previous.Kind != "" && k.Steer == nil && (k.news.ruledOut || k.Reading.Has("corrects", "denies_cycle"))
}

// thenAsk follows what has been said with a question, and never lets the question stand bare.
func (k *talk) thenAsk() {
	if len(k.reply.Paragraphs) == 0 && !k.manner.Brief && k.Steer == nil {
		k.acknowledge()
	}
	k.joinOn(k.ask)
}

func (k *talk) acknowledge() {
	if theme := k.theme(); theme == nil || k.blank() || k.pressed() || !k.vary(themeLine(theme, "stay"), theme.Stay, nil) {
		k.sayFresh("reflect.plain")
	}
}

// hearNewTheme leads with the member's own particulars, except where saying them back would be cold.
func (k *talk) hearNewTheme() (heard bool) {
	if !k.news.theme {
		return false
	}
	if theme := k.theme(); theme.Care == "" && len(theme.Hear) > 0 && k.restatable() != "" {
		k.sayBack()
	}
	k.joinOn(func() { heard = k.hearOf(k.theme()) })
	return heard
}

func (k *talk) hearOf(theme *catalog.Theme) bool {
	return k.vary(themeLine(theme, "hear"), theme.Hear, catalog.Fills{"person": named(k.Text, k.Content.Subjects.People, true)})
}

func (k *talk) hearPassingTheme() bool {
	theme := k.cuedTheme()
	return theme != nil && (theme.Cue != k.Theme && len(k.sentences()) == 1 || k.Listening) && k.hearOf(theme)
}

// remarks are those that the message cues.
func (k *talk) remarks() []catalog.Remark {
	return slices.DeleteFunc(slices.Clone(k.Content.Remarks), func(remark catalog.Remark) bool {
		return !k.Reading.Has(remark.Cue) || remark.OnlyAsAnswer && (remark.Part != k.answeredPart() || !k.answers())
	})
}

// remark prefers one that bears on the question just asked.
func (k *talk) remark() bool {
	remarks := k.remarks()
	if i := slices.IndexFunc(remarks, func(r catalog.Remark) bool { return r.Part != "" && r.Part == k.answeredPart() }); i > 0 {
		remarks[0], remarks[i] = remarks[i], remarks[0]
	}
	for _, remark := range remarks {
		if (remark.Feeling || !k.Listening && !k.tender()) && k.vary("remark."+string(remark.Cue), remark.Say, nil) {
			return true
		}
	}
	return false
}

// followProbe says what the question was getting at.
func (k *talk) followProbe() bool {
	i := slices.IndexFunc(k.Content.Probes, func(probe catalog.Probe) bool { return probe.Ask == k.news.answered.Probe })
	// A longer message has usually gone on to something that a stock comment would miss.
	wanders := len(k.sentences()) > 2 && !k.Reading.Has("speaks_as_friend")
	if i < 0 || k.Reading.Has("dodge") || isQuestion(k.Text, k.Reading) || wanders {
		return false
	}
	follow := k.Content.Probes[i].Heard
	switch {
	case k.Reading.Has("finds_nothing", "only_unsure", "only_no", "only_nobody"):
		follow = k.Content.Probes[i].Nothing
	case k.blank():
		return false
	}
	k.reply.Paragraphs = append(k.reply.Paragraphs, follow.Paragraphs(nil)...)
	return follow != ""
}

// sayBack gives the member their own words, turned round or quoted, but not in the same way twice running.
func (k *talk) sayBack() bool {
	say := func(key, words string) bool {
		return words != "" && !k.justSaid(key) && k.vary(key, k.Content.Lines[key], catalog.Fills{"words": words})
	}
	quote := k.quotable(fewestQuoted)
	switch {
	case k.manner.Brief:
		return false
	case k.Reading.Has("vivid") && k.cuesOf(quote).Has("vivid") && say("reflect.back.image", quote):
		return true
	case k.answeredPart() == catalog.Thought:
		return say("reflect.back.thought", k.answerTo(catalog.Thought))
	case say("reflect.back.restated", k.restatable()):
		return true
	case k.justSaid("reflect.back.quote"):
		return false
	case k.cuesOf(quote).Has("telling") && !k.tender(): // in grief, what sounds like a complaint may be a fond memory
		return say("reflect.back.quote_feeling", quote)
	}
	return (k.news.opens || !k.brief() && k.answers() && !k.tender()) && say("reflect.back.quote", quote)
}
