package coach

import (
	"slices"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// theme is nil until one has come up.
func (k *talk) theme() *catalog.Theme { return k.Content.Theme(k.Theme) }

// cuedTheme is the first that the message cues.
func (k *talk) cuedTheme() *catalog.Theme {
	if i := slices.IndexFunc(k.Content.Themes, func(theme catalog.Theme) bool {
		return k.Reading.Has(theme.Cue) && !slices.Contains(k.Dropped, theme.Cue)
	}); i >= 0 {
		return &k.Content.Themes[i]
	}
	return nil
}

// likelyCycle falls back on the one that usually goes with the theme.
func (k *talk) likelyCycle() understand.Cycle {
	if theme := k.theme(); k.Cycle == "" && theme != nil && !slices.Contains(k.Rejected, theme.Cycle) {
		return theme.Cycle
	}
	return k.Cycle
}

func themeLine(theme *catalog.Theme, line string) string {
	return "theme." + string(theme.Cue) + "." + line
}

func (k *talk) takeUpTheme() {
	if k.theme().Leads {
		k.Cycle, k.news.cycle = "", "" // it would be naming a habit to someone who has brought a feeling
	}
	k.reflect()
	if k.Explored++; k.Explored < usefulBy || !k.giveSomething() {
		k.thenAsk()
	}
}

func (k *talk) askOfTheme() bool {
	theme := k.theme()
	if theme == nil {
		return false
	}
	// The opener asks what it's about, which a longer message has already told.
	opens := k.news.theme && k.brief() && theme.Opener != "" && k.vary(themeLine(theme, "opener"), catalog.Wordings{theme.Opener}, nil)
	if !opens && !k.vary(themeLine(theme, "ask"), theme.Ask, nil) {
		return false
	}
	k.await(question{About: aboutAnything})
	return true
}

func (k *talk) giveInsight() bool {
	theme := k.theme()
	return theme != nil && k.vary(themeLine(theme, "insight"), theme.Insight, nil)
}

// moment is the first that the message cues, unless all its words have been heard lately.
func (k *talk) moment() *catalog.Moment {
	for i, moment := range k.Content.Moments {
		// Within a longer answer, "I got promoted" or "thanks" is only in passing.
		meant := k.news.answered.About == "" || k.brief() || k.question() != ""
		if k.Reading.Has(moment.Cue) && !k.outweighs(moment) && (moment.First || meant && k.FreshAmong(momentLine(&moment), moment.Say)) {
			return &k.Content.Moments[i]
		}
	}
	return nil
}

// outweighs reports something in the message that matters more than the moment.
func (k *talk) outweighs(moment catalog.Moment) bool {
	switch moment.Cue {
	case "frustrated_with_coach":
		return k.Steer != nil // a repair has just dealt with it
	case "thanks":
		return k.question() != "" || k.news.cycle != "" || len(k.sentences()) > 1 && !k.brief()
	case "apologises", "good_news", "feels_better":
		return k.question() != "" || k.news.cycle != ""
	}
	return false
}

func momentLine(moment *catalog.Moment) string { return "moment." + string(moment.Cue) }

func (k *talk) meet(moment *catalog.Moment) {
	if moment.Teaches {
		k.reply.Mode = turn.Teaching
	}
	k.reply.Paragraphs = k.Vary(momentLine(moment), moment.Say, nil)
	if !moment.Offers || !k.offerUnasked() {
		k.await(question{About: aboutAnything, Moment: moment.Cue})
	}
}

// followMoment hears the answer to a moment's question, if the moment has words for that.
func (k *talk) followMoment() bool {
	i := slices.IndexFunc(k.Content.Moments, func(moment catalog.Moment) bool { return moment.Cue == k.news.answered.Moment })
	return i >= 0 && !k.Reading.Has("telling", "dodge", "rules_out") && k.vary(momentLine(&k.Content.Moments[i])+".then", k.Content.Moments[i].Then, nil)
}

func (k *talk) tender() bool {
	theme := k.theme()
	return theme != nil && theme.Care == catalog.Tender
}
