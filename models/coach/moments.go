package coach

import (
	"slices"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// moment is the first that the message cues, unless all its words have been heard lately.
func (k *talk) moment() *catalog.Moment {
	for i := range k.Content.Moments {
		moment := &k.Content.Moments[i]
		if moment.InStep || !k.Reading.Has(moment.Cue) || slices.ContainsFunc(moment.YieldsTo, k.brings) {
			continue
		}
		// Within a longer answer, "I got promoted" or "thanks" is only in passing.
		meant := k.news.answered.About == "" || k.brief() || k.question() != "" || moment.Particular
		if moment.First || meant && k.FreshAmong(k.wordsFor(moment)) && (!moment.Particular || k.putsToCoach()) {
			return moment
		}
	}
	return nil
}

func (k *talk) brings(rival catalog.Rival) bool {
	switch rival {
	case catalog.AQuestion:
		return k.question() != ""
	case catalog.ANewCycle:
		return k.news.cycle != ""
	case catalog.AStory:
		return len(k.sentences()) > 1 && !k.brief()
	case catalog.ASubject:
		return k.hasSubject()
	case catalog.APain:
		return k.tender() || k.AtRisk || k.Reading.Safety != understand.Green || k.Now.Before(k.SombreUntil)
	case catalog.ARepair:
		return k.Steer != nil
	}
	return false
}

// putsToCoach reports that a question in the message wants an answer, and isn't the worry being told.
func (k *talk) putsToCoach() bool {
	opensWithHabit := k.news.opens && k.news.cycle != ""
	return !opensWithHabit && (k.answeredPart() != catalog.Thought || !k.Reading.Has("wonders"))
}

// particular is the moment that answers a question about the member's own case, unless a topic is that very question.
func (k *talk) particular() *catalog.Moment {
	moment := k.moment()
	if moment == nil || !moment.Particular {
		return nil
	}
	if hits := k.Content.Topics.Search(k.question()); len(hits) > 0 && hits[0].Score >= veryQuestion && k.askedTopic() != nil {
		return nil
	}
	return moment
}

// wordsFor prefers what the theme has to say at such a moment.
func (k *talk) wordsFor(moment *catalog.Moment) (key string, wordings catalog.Wordings) {
	if theme := k.theme(); theme != nil {
		if key := themeLine(theme, string(moment.Cue)); k.FreshAmong(key, theme.Answers[moment.Cue]) {
			return key, theme.Answers[moment.Cue]
		}
	}
	return momentLine(moment), moment.Say
}

func momentLine(moment *catalog.Moment) string { return "moment." + string(moment.Cue) }

func (k *talk) meet(moment *catalog.Moment) {
	if moment.Approaches && len(k.Content.Lines["caution.approach"]) > 0 && k.cautious() {
		k.say("caution.approach")
		k.await(question{About: aboutAnything})
		return
	}
	if moment.Teaches {
		k.reply.Mode = turn.Teaching
	}
	if moment.Particular {
		k.hearNewTheme()
	}
	key, wordings := k.wordsFor(moment)
	k.reply.Paragraphs = append(k.reply.Paragraphs, k.Vary(key, wordings, nil)...)
	if !moment.Offers || !k.offerUnasked() {
		k.await(question{About: aboutAnything, Moment: moment.Cue})
	}
}

// followMoment hears the answer to a moment's question, if the moment has words for that.
func (k *talk) followMoment() bool {
	i := slices.IndexFunc(k.Content.Moments, func(moment catalog.Moment) bool { return moment.Cue == k.news.answered.Moment })
	if i < 0 || k.Reading.Has("telling", "dodge", "rules_out", "only_unsure", "question_shaped") {
		return false
	}
	return k.vary(momentLine(&k.Content.Moments[i])+".then", k.Content.Moments[i].Then, nil)
}
