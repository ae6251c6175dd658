package coach

import (
	"cmp"
	"slices"
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// news is what one message changed.
type news struct {
	cycle          understand.Cycle // one worth proposing
	theme          bool             // one was taken up
	changedSubject bool
	crisis         bool // the message gives a distress that needs steadying
	checking       bool
	answered       question
}

// A message this long has told a situation, whatever else it says.
const tellsSituation = 7

// takeSteer has the coach answer a repair's outcome in place of the message, which it puts back afterwards.
func (k *talk) takeSteer(steer turn.Steer) (putBack func()) {
	text, pick, mention, reading := k.Text, k.Pick, k.Mention, k.Reading
	goal := (&understand.Reader{}).Read(k.Content.Patterns, steer.Goal)
	goal.Safety, goal.Concerns = k.Reading.Safety, k.Reading.Concerns
	k.Text, k.Pick, k.Mention, k.Reading = steer.Goal, turn.Action{}, catalog.Mention{}, goal
	if steer.Afresh || steer.Goal != "" {
		k.startAfresh()
		k.Subject, k.Words, k.Listening = "", "", false
	}
	return func() { k.Text, k.Pick, k.Mention, k.Reading = text, pick, mention, reading }
}

func (k *talk) absorb() {
	// A model's words stood in place of the coach's question, so that was never asked.
	if k.Waiting.Turn == k.Number()-1 && k.Previous.By != turn.ByModel {
		k.news.answered = k.Waiting
	}
	k.Waiting = question{}
	if k.Opening {
		return
	}
	k.absorbCircumstances()
	k.absorbManner()
	k.absorbSubject()
	k.fillPicture()
	k.keepWords()
}

func (k *talk) absorbCircumstances() {
	said := k.Reading
	k.news.checking = said.Has("checking") && !k.Checking
	if said.Has("feels_better") {
		k.Distress = nil
	}
	k.Distress, k.Minutes, k.DailyMinutes = cmp.Or(said.Distress, k.Distress), cmp.Or(said.Minutes, k.Minutes), cmp.Or(said.DailyMinutes, k.DailyMinutes)
	k.news.crisis = said.Distress != nil && k.overwhelmed()
	k.CannotStop = k.CannotStop || said.Has("cannot_stop_thinking")
	k.Checking = k.Checking || said.Has("checking", "intrusive_thought")
	k.NotReady = k.NotReady || said.Has("not_ready")
	if practice := k.Mention.Practice; practice != nil && said.Has("rejects_practice") {
		k.Passed = append(k.Passed, practice.ID)
	}
}

func (k *talk) absorbManner() {
	said := k.Reading
	k.Listening = k.Listening && !said.Has("new_topic")
	k.Joked = k.Joked || said.Has("joke", "sarcastic")
	if said.Has("dodge", "says_waiting", "says_no_time") {
		k.Dodges++
	}
	if k.Blanks++; !k.blank() {
		k.Blanks = 0
	}
	for _, theme := range k.Content.Themes {
		if said.Has(theme.Cue) && theme.Care != "" {
			k.Sombre = true
		}
		if said.Has(theme.Cue) && theme.Care == catalog.Tender {
			k.SombreUntil = k.Now.Add(sombreFor)
		}
	}
	k.Sombre = k.Sombre || said.Has("no_joking_matter")
}

// blank reports a message that gives the coach nothing to work with.
func (k *talk) blank() bool {
	wordless := len(understand.Words(k.Text)) == 0 && k.Steer == nil
	return k.Pick.Flow == "" && (wordless || k.Reading.Has("only_unsure", "only_ok", "only_yes", "only_no", "only_nobody", "only_shrug"))
}

func (k *talk) brief() bool { return len(strings.Fields(k.Text)) < tellsSituation }

func (k *talk) absorbSubject() {
	if k.pressed() && k.hasSubject() && (k.Pick.Flow != "" || k.Cycle != "") {
		return
	}
	theme, cycles := k.cuedTheme(), k.Reading.Cycles
	if theme != nil && theme.Care == catalog.Tender {
		cycles = nil // grief goes over things too, and isn't a habit to be named
	}
	another := theme != nil && theme.Cue != k.Theme || len(cycles) > 0 && cycles[0] != k.Cycle
	if k.hasSubject() && (k.Reading.Has("new_topic") && (another || !k.brief()) || k.Reading.Has("corrects") && another) {
		k.startAfresh()
		k.news.changedSubject, k.news.answered = true, question{}
	}
	k.absorbTheme(theme)
	if !k.Listening || k.Reading.Has("suggest", "what_to_do") {
		k.absorbCycles(cycles)
	}
}

// absorbTheme lets a theme take over unless it is vaguer than the present one, or only came up in an answer.
func (k *talk) absorbTheme(theme *catalog.Theme) {
	if theme == nil || theme.Cue == k.Theme {
		return
	}
	present := k.theme()
	vague := func(theme *catalog.Theme) bool { return len(theme.Hear) == 0 || theme.Cycle == "" && theme.Care == "" }
	switch {
	case theme.Care == catalog.Tender:
		k.Listening = true
	case present != nil && present.Care == catalog.Tender && k.Listening,
		k.hasSubject() && vague(theme) && (present != nil || k.Cycle != ""),
		present != nil && !vague(present) && (k.brief() || k.answeredPart() != ""):
		return
	}
	k.Theme, k.news.theme = theme.Cue, true
}

// absorbCycles notes a cycle that is new to the talk. An answer about one cycle
// often sounds like another ("I put it off"), so an answer doesn't change the subject,
// and nor do a few passing words.
func (k *talk) absorbCycles(heard []understand.Cycle) {
	cycles := slices.DeleteFunc(slices.Clone(heard), func(c understand.Cycle) bool { return slices.Contains(k.Rejected, c) })
	if len(cycles) == 0 || cycles[0] == k.Cycle {
		return
	}
	if k.Pick.Verb == verbReject {
		k.RunnerUp = cycles[0]
		return
	}
	answering := k.news.answered.About != "" && !k.news.theme || k.Pick.Verb == verbConfirm || k.Previous.Kind == turn.KindPractice || slices.Contains(cycles, k.Cycle)
	passing := k.brief() && !k.Reading.Has("telling") && !k.pressed() && k.Previous.Kind != ""
	theme := k.theme()
	settled := k.Cycle != "" || theme != nil && theme.Leads && !k.news.theme
	if passing && k.hasSubject() && !k.news.theme && k.Explained || settled && (passing || answering && !k.Reading.Has("suggest")) {
		return
	}
	k.Cycle, k.Confirmed, k.RunnerUp = cycles[0], slices.Contains(k.Guessed, cycles[0]), ""
	if len(cycles) > 1 {
		k.RunnerUp = cycles[1]
	}
	if !k.Confirmed {
		k.news.cycle = k.Cycle
	}
}
