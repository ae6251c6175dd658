package coach

import (
	"slices"
	"strings"
	"time"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
)

const (
	// No unasked offer comes within this many messages of the last.
	messagesBetweenOffers = 3
	// So many declines in a row stop unasked offers for so long.
	declinesToQuiet = 2
	quietFor        = 24 * time.Hour
)

// suggest answers a request for a suggestion. No cooldown applies to one.
func (k *talk) suggest() {
	k.Listening, k.AskedToListen = false, false
	switch {
	case k.overwhelmed():
		k.sayFresh("steady.acknowledge")
	case k.news.checking:
		k.say("checking.explain")
	case k.news.cycle != "":
		k.Confirmed, k.Guessed = true, append(k.Guessed, k.Cycle)
		k.sayWith("offer.sounds_like", catalog.Fills{"pattern": k.cycleName()})
	case k.news.theme:
		k.hearNewTheme()
	}
	if k.Night() {
		k.sayFresh("night.get_up")
	} else if k.Reading.Has("what_to_do", "asks_how") && !k.overwhelmed() {
		k.joinOn(k.giveTip)
	}
	k.joinOn(k.offer)
}

// giveTip prefers one about the very subject.
func (k *talk) giveTip() {
	theme := k.theme()
	if theme != nil && k.vary(themeLine(theme, "tip"), theme.Tip, nil) || k.Checking {
		return
	}
	if !k.sayFresh(cycleLine(k.likelyCycle(), "tip")) && k.hasSubject() && !k.tender() && !k.AtRisk {
		k.sayFresh("tip.any")
	}
}

// asksAboutProblem reports a new problem followed by a question, which asks what to do in words that no cue lists.
func (k *talk) asksAboutProblem() bool {
	if k.news.cycle == "" || k.Explained || len(k.sentences()) < 2 || !strings.HasSuffix(k.Text, "?") {
		return false
	}
	return k.question() != "" && !k.Reading.Has("asks_why", "asks_advice")
}

// askedOfPractice is the practice that the member wants described, if any.
func (k *talk) askedOfPractice() *catalog.Practice {
	switch named := k.Mention.Practice; {
	case k.Mention.AskedOf, named != nil && k.Reading.Has("asks_of_offer"):
		return named
	case len(k.Previous.Offers) > 0 && k.Reading.Has("asks_of_offer"):
		return k.Content.Practice(k.Previous.Offers[0].PracticeID)
	}
	return nil
}

func (k *talk) describePractice() {
	practice := k.askedOfPractice()
	k.reply.Mode = turn.Teaching
	if !k.vary("practice."+practice.ID, catalog.Wordings{catalog.Template(practice.WhyItWorks)}, nil) {
		k.sayWith("offer.one", catalog.Fills{"practice": practice.Name})
	}
	k.present([]suggestion{{practice: practice, reasons: []string{k.Label("reason.asked")}}})
}

func (k *talk) suggestOther() {
	k.pass()
	k.offer()
}

// offerUnasked makes an offer unless the member has had one lately, or has had enough of them.
func (k *talk) offerUnasked() bool {
	may := k.mayOffer()
	if may {
		k.offer()
	}
	return may
}

func (k *talk) mayOffer() bool {
	tooSoon := k.OfferedAt > 0 && k.Number()-k.OfferedAt <= messagesBetweenOffers
	unwanted := k.Listening || k.tender() || k.manner.NoOffers
	return !tooSoon && !k.Now.Before(k.QuietUntil) && (!unwanted || k.news.crisis)
}

// offer gives the best practice and an alternative; at night, only the one.
func (k *talk) offer() {
	ranked, err := k.guidance()
	if err != nil {
		k.fail(err)
		return
	}
	if len(ranked) > 0 {
		if ranked = k.withinLimits(ranked); len(ranked) == 0 {
			k.say("offer.limited")
			return
		}
	}
	wanted := slices.DeleteFunc(slices.Clone(ranked), func(s suggestion) bool { return slices.Contains(k.Passed, s.practice.ID) })
	if len(wanted) == 0 {
		wanted, k.Passed = ranked, nil
	}
	if len(wanted) == 0 {
		k.say("offer.none")
		return
	}
	names := catalog.Fills{"practice": wanted[0].practice.Name}
	if len(wanted) == 1 || k.Night() {
		k.sayWith("offer.one", names)
		k.present(wanted[:1])
		return
	}
	other := k.alternative(wanted[1:])
	names["other"] = other.practice.Name
	k.sayWith("offer.two", names)
	k.present([]suggestion{wanted[0], other})
}

// alternative is the next in line, unless one further down suits both the cycle and the subject.
func (k *talk) alternative(ranked []suggestion) suggestion {
	theme := k.theme()
	if theme == nil || k.overwhelmed() || k.Checking {
		return ranked[0]
	}
	i := slices.IndexFunc(ranked, func(s suggestion) bool {
		return slices.Contains(theme.Practices, s.practice.ID) && s.practice.Names(k.Cycle)
	})
	return ranked[max(i, 0)]
}

// withinLimits keeps to what the member's clinicians allow. Someone overwhelmed is steadied whatever was assigned.
func (k *talk) withinLimits(ranked []suggestion) []suggestion {
	limits, err := k.Limits()
	k.fail(err)
	if k.overwhelmed() {
		limits.AssignedOnly = false
	}
	return slices.DeleteFunc(ranked, func(s suggestion) bool { return !limits.Allow(s.practice.ID) })
}

func (k *talk) present(suggestions []suggestion) {
	k.OfferedAt, k.Explored, k.Suggested = k.Number(), 0, suggestions[0].practice.ID
	for _, s := range suggestions {
		p := s.practice
		k.reply.Offers = append(k.reply.Offers, turn.Offer{PracticeID: p.ID, Name: p.Name, Goal: p.Goal, Minutes: p.Minutes, Reasons: s.reasons})
		k.reply.Rules = append(k.reply.Rules, s.rules...)
	}
	k.offerChoices(k.reply.Offers)
	k.choice("choice.why_this", verbWhy, "why_this")
}

func (k *talk) offerChoices(offers []turn.Offer) {
	for i, offer := range offers {
		practice := k.Content.Practice(offer.PracticeID)
		switch {
		case practice == nil:
		case i == 0:
			k.reply.Choices = append(k.reply.Choices, k.StartChoice(practice, "only_yes", "first_one"))
		default:
			k.reply.Choices = append(k.reply.Choices, k.StartChoice(practice, "second_one"))
		}
	}
	k.choice("choice.other", verbOther, "something_else")
	k.choice("choice.not_now", verbDecline, "only_no", "declines")
}

// giveReasons is "Why this?" for someone who types it, or has no page to unfold it on.
func (k *talk) giveReasons() {
	k.reply.Mode, k.reply.Offers = turn.Teaching, k.Previous.Offers
	for _, offer := range k.Previous.Offers {
		k.reply.Paragraphs = append(k.reply.Paragraphs, offer.Name+": "+strings.Join(offer.Reasons, " "))
	}
	k.offerChoices(k.Previous.Offers)
}

func (k *talk) acceptDecline() {
	k.pass()
	if k.Declines++; k.Declines >= declinesToQuiet && !k.Now.Before(k.QuietUntil) {
		k.Declines, k.QuietUntil = 0, k.Now.Add(quietFor)
		k.say("offer.quiet")
	} else {
		k.say("offer.declined")
	}
	if !k.Night() {
		k.thenAsk()
	}
}

func (k *talk) pass() { k.Passed = append(k.Passed, k.Previous.Offered()...) }
