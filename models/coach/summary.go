package coach

import (
	"cmp"
	"slices"
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/memory/notes"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// record is the part of a sitting that its summary is made from.
type record struct {
	Subject   string   `json:"subject,omitempty"`
	Words     string   `json:"words,omitempty"` // the member's own, from when they brought it
	Practised []string `json:"practised,omitempty"`
	Step      string   `json:"step,omitempty"`
	// These are as last written, so that a note is stored only when it changes, and stays deleted if it doesn't.
	NotedSubject string `json:"noted_subject,omitempty"`
	NotedSummary string `json:"noted_summary,omitempty"`
}

// keepWords notes how the member put their problem, and what it was about.
func (k *talk) keepWords() {
	if k.pressed() || k.Reading.Safety != understand.Green || !k.hasSubject() {
		return
	}
	if k.news.changedSubject || k.Reading.Has("corrects") {
		k.Subject, k.Words = "", ""
	}
	if k.news.opens && !k.tender() && k.answers() && len(strings.Fields(k.Text)) <= 3*mostQuoted {
		k.Words = k.quotable(fewestQuoted)
	}
	if k.Reading.Has("corrects") {
		return // it names what it isn't about, too
	}
	k.Subject = cmp.Or(k.Subject, named(k.Text, k.Content.Subjects.Things, false))
	if k.Theme == "" {
		k.Subject = cmp.Or(k.Subject, named(k.Text, k.Content.Subjects.People, true))
	}
}

var (
	possessives = []string{"my", "our"}
	articles    = []string{"the", "a", "an", "this", "that"}
)

// named finds the first of the nouns in a text, and gives it as the coach would say it: "your exam".
func named(text string, nouns []string, onlyOwned bool) string {
	const mostBetween = 1 // "my big presentation"
	words := understand.Words(text)
	for i, word := range words {
		owned := slices.Contains(possessives, word)
		if !owned && (onlyOwned || !slices.Contains(articles, word)) {
			continue
		}
		for start := i + 1; start <= min(i+1+mostBetween, len(words)); start++ {
			rest := strings.Join(words[start:], " ") + " "
			at := slices.IndexFunc(nouns, func(noun string) bool { return strings.HasPrefix(rest, strings.ReplaceAll(noun, "-", " ")+" ") })
			if at >= 0 && owned {
				return "your " + nouns[at]
			} else if at >= 0 {
				return "the " + nouns[at]
			}
		}
	}
	return ""
}

// subject can follow "about". It is empty if the talk has had none.
func (k *talk) subject() string {
	theme := k.theme()
	switch {
	case theme != nil && (k.Subject == "" || theme.Care != ""):
		return theme.Name
	case k.Subject == "" && k.Cycle != "":
		return k.cycleName()
	}
	return k.Subject
}

func (k *talk) notePractice(reply *turn.Reply) {
	if reply.Mode != turn.Reflecting || reply.RunID == 0 {
		return
	}
	run, err := k.Data.Run(reply.RunID)
	k.fail(err)
	name := k.Content.PracticeName(run.PracticeID)
	if run.Status == "finished" && !slices.Contains(k.Practised, name) {
		k.Practised = append(k.Practised, name)
	}
	if run.Helped {
		k.keep(notes.Helped, run.PracticeID, name)
	}
}

func (k *talk) summary() string {
	pattern := ""
	if k.Confirmed && k.Cycle != "" && k.cycleName() != k.subject() {
		pattern = k.cycleName()
	}
	var sentences []string
	for _, part := range []struct{ line, words string }{
		{"subject", k.subject()}, {"words", k.Words}, {"pattern", pattern}, {"practised", strings.Join(k.Practised, ", ")}, {"step", k.Step},
	} {
		if part.words != "" {
			sentences = append(sentences, k.Content.Lines.Fixed("summary."+part.line, catalog.Fills{"words": part.words}))
		}
	}
	if k.AtRisk {
		sentences = append(sentences, k.Label("summary.hard"))
	}
	return strings.Join(sentences, " ")
}

func (k *talk) noteSession() {
	if subject := k.subject(); subject != k.NotedSubject {
		k.NotedSubject = subject
		if subject != "" {
			k.keep(notes.Subject, "latest", subject)
		} else if wrong := k.latest(notes.Subject); wrong.SessionID == k.Session.ID {
			k.fail(notes.Forget(k.Scene, wrong))
		}
	}
	if summary := k.summary(); summary != k.NotedSummary && summary != "" {
		k.NotedSummary = summary
		k.fail(notes.Summarise(k.Scene, k.Session.ID, summary))
	}
}
