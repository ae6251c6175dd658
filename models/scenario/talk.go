package scenario

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"evenkeel/models/catalog"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// longestQuote is in characters. A longer answer is referred to, since cutting it would mangle it.
const longestQuote = 120

// answers are by question. One that was skipped is there, and empty.
type answers map[string]string

func (c Course) answers(scene *turn.Scene) (answers, error) {
	rows, err := scene.Data.CourseAnswers(c.ScenarioID)
	given := answers{}
	for _, row := range rows {
		given[row.Question] = row.Text
	}
	return given, err
}

// unasked is the place of a talk's first question with no answer, or -1.
func (a answers) unasked(talk catalog.PhaseStep) int {
	return slices.IndexFunc(talk.Asks, func(ask catalog.TalkTurn) bool {
		_, asked := a[ask.ID]
		return !asked
	})
}

func (a answers) notes(talk catalog.PhaseStep) (notes []turn.Note) {
	for _, ask := range talk.Asks {
		if a[ask.ID] != "" {
			notes = append(notes, turn.Note{Label: ask.Label, Lines: []string{a[ask.ID]}})
		}
	}
	return notes
}

func (a answers) quotes() catalog.Fills {
	fills := catalog.Fills{}
	for id, text := range a {
		if text = strings.TrimRight(text, ". "); text != "" && utf8.RuneCountInString(text) <= longestQuote && !strings.ContainsAny(text, "\n\"“”") {
			fills[id] = quoted(text)
		}
	}
	return fills
}

func quoted(words string) string { return "“" + words + "”" }

// TalkLabel opens a talk when it is sent as a message, whether or not a button offers it.
func TalkLabel(content *catalog.Snapshot, talk catalog.PhaseStep) string {
	return content.Lines.Fixed("choice.plan.talk", catalog.Fills{"talk": talk.Name})
}

func talkNamed(t *turn.Turn) string {
	for _, scenario := range t.Content.Scenarios {
		for _, talk := range scenario.Talks() {
			if strings.Contains(t.Text, talk.Name) && t.Text == TalkLabel(t.Content, talk) {
				return talk.Talk
			}
		}
	}
	return ""
}

// stepsOut reports a message that is no answer, and that another flow should hear.
func stepsOut(t *turn.Turn) bool {
	return t.Mention.AskedOf || t.Reading.Has("only_suggest", "goodbye", "step_out", "vent", "grief", "trauma",
		"asks_if_bot", "asks_diagnosis", "asks_medication", "asks_privacy", "frustrated_with_coach")
}

func (k *guiding) talk() (catalog.PhaseStep, bool) {
	steps := k.course.Current().Steps
	if i := slices.IndexFunc(steps, func(s catalog.PhaseStep) bool { return s.Talk != "" && s.Talk == k.Talk }); i >= 0 {
		return steps[i], true
	}
	return catalog.PhaseStep{}, false
}

// openTalk carries on from the first unanswered question.
func (k *guiding) openTalk(id string) error {
	k.Talk = id
	talk, found := k.talk()
	if !found { // the phase has changed since the button was made
		return k.tellWhere()
	}
	given, err := k.course.answers(k.Scene)
	if err != nil {
		return err
	}
	return k.ask(talk, given)
}

func (k *guiding) continueTalk() error {
	talk, found := k.talk()
	given, err := k.course.answers(k.Scene)
	at := given.unasked(talk)
	switch {
	case err != nil:
		return err
	case !found || at+1 != k.Previous.Step.Number:
		return k.tellWhere()
	case k.Pick.Verb == verbStop:
		k.Talk = ""
		k.say("plan.talk.stopped", nil)
		k.addWaysOn()
		return nil
	case k.Pick.Verb == verbReword, k.Pick.Verb == "" && k.Reading.Has("run_asks_coach", "run_why", "run_how_long"):
		k.add(talk.Say + " " + k.sentences("plan.talk.reworded", nil))
		return k.ask(talk, given)
	}
	question := talk.Asks[at]
	given[question.ID] = k.acknowledge(question, at == len(talk.Asks)-1)
	answer := store.CourseAnswer{SessionID: k.Session.ID, ScenarioID: k.course.ScenarioID, Question: question.ID, Text: given[question.ID]}
	if err := k.Data.SaveCourseAnswer(answer); err != nil {
		return err
	}
	return k.ask(talk, given)
}

// acknowledge responds to an answer, and returns the words to keep.
func (k *guiding) acknowledge(question catalog.TalkTurn, last bool) string {
	if k.Pick.Verb == verbPass {
		k.say("plan.talk.passed", nil)
		return ""
	}
	text, response := k.Text, question.Reply
	if i, err := strconv.Atoi(k.Pick.Arg); err == nil && i < len(question.Options) {
		text, response = question.Options[i].Label, cmp.Or(question.Options[i].Reply, response)
	}
	if response != "" {
		k.add(response)
	} else if !last {
		k.say("plan.talk.noted", nil)
	}
	return text
}

// ask puts the talk's next question, or closes it with what the answers add up to.
func (k *guiding) ask(talk catalog.PhaseStep, given answers) error {
	at := given.unasked(talk)
	if at < 0 {
		k.Talk, k.reply.Mode = "", turn.Reflecting
		k.add(talk.Close.Paragraphs(given.quotes())...)
		return k.offerNext()
	}
	question := talk.Asks[at]
	k.add(question.Ask)
	k.reply.Step = &turn.Step{Flow: flowName, Title: talk.Name, Kind: catalog.Ask, Number: at + 1, Of: len(talk.Asks), Answers: given.notes(talk)}
	for i, option := range question.Options {
		k.button(option.Label, verbAnswer, strconv.Itoa(i), turn.Answers)
	}
	k.button(k.Label("choice.skip"), verbPass, "", turn.Controls, "run_skip", "only_unsure")
	k.button(k.Label("choice.plan.reword"), verbReword, "", turn.Controls, "run_differently", "run_smaller")
	k.button(k.Label("choice.stop"), verbStop, "", turn.Controls, "run_stop", "run_pause")
	return nil
}
