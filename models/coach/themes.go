package coach

import (
	"slices"

	"evenkeel/models/catalog"
	"evenkeel/models/understand"
)

// theme is nil until one has come up.
func (k *talk) theme() *catalog.Theme { return k.Content.Theme(k.Theme) }

// cuedTheme is the first that the message cues.
func (k *talk) cuedTheme() *catalog.Theme {
	if i := slices.IndexFunc(k.Content.Themes, func(theme catalog.Theme) bool {
		return k.Reading.Has(theme.Cue) && !slices.Contains(k.Dropped, theme.Cue) && (!theme.Approaches || !k.cautious())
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

func (k *talk) tender() bool {
	theme := k.theme()
	return theme != nil && theme.Care == catalog.Tender
}

// cautious reads the record, so it is asked only where the answer matters: the someone may be an abuser.
func (k *talk) cautious() bool {
	cautious, err := k.Cautious(k.Reading)
	k.fail(err)
	return cautious
}
