package language

import (
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/memory/notes"
	"evenkeel/models/turn"
)

// A prompt runs from what changes least to what changes most, so that a server can reuse
// its work on the start: instructions, memory, the talk so far, then this turn's guidance.
type prompt struct {
	Request
	// crowded says that it fills over three quarters of the window, and full that the next may not fit.
	crowded, full bool
}

// Each of these parts may take one in so many of the window's tokens.
const (
	memoryShare   = 10
	digestShare   = 16
	guidanceShare = 8
	// nextShare is kept for the next exchange. When less is left, the talk is condensed.
	nextShare = 12
)

func (m *Model) promptFor(scene *turn.Scene, d *turn.Draft, talk transcript, limits turn.Limits) (prompt, error) {
	window := m.window()
	memory, err := remembered(scene, d.Session.ID, window/memoryShare)
	if err != nil {
		return prompt{}, err
	}
	advice, err := guidance(scene, d, talk, limits)
	if err != nil {
		return prompt{}, err
	}
	p := prompt{Request: Request{Stable: m.instructionsFor(scene.Content), Personal: memory}}
	if digest := talk.digest.Text; digest != "" {
		p.Personal = paragraphs(memory, line(scene.Content, "prompt.digest", "text", quoted(shorten(digest, window/digestShare))))
	}
	latest := Message{Text: "<guidance>\n" + within(window/guidanceShare, advice) + "\n</guidance>\n\n"}
	p.Messages = []Message{latest}
	room := window - m.answerRoom() - p.tokens()
	said := shorten(inert(d.Text), room)
	room -= tokensIn(said)
	latest.Text += said

	recent, room := talk.latestWithin(room)
	p.Messages = append(asMessages(recent), latest)
	p.crowded, p.full = p.tokens()*4 > window*3, len(recent) < len(talk.exchanges) || room < window/nextShare
	return p, nil
}

// remembered lists the coach's notes: the newest of each kind, and then the older, for as long as they fit.
func remembered(scene *turn.Scene, sessionID int64, room int) (string, error) {
	const mostOfAKind = 5
	var byAge [mostOfAKind][]string
	for _, kind := range notes.Kinds {
		found, err := notes.Newest(scene, kind, mostOfAKind)
		if err != nil {
			return "", err
		}
		// The present session speaks for itself, and only from where the member agreed to that.
		found = slices.DeleteFunc(found, func(n notes.Note) bool {
			return n.SessionID == sessionID && kind != notes.Preference && kind != notes.Lesson
		})
		for age, note := range found {
			byAge[age] = append(byAge[age], string(kind)+": "+quoted(shorten(note.Text, room/2)))
		}
	}
	kept := within(room, slices.Concat(byAge[:]...))
	if kept == "" {
		return "", nil
	}
	return line(scene.Content, "prompt.memory") + "\n" + kept, nil
}

// guidance is what code has made of this turn, with what matters most first.
func guidance(scene *turn.Scene, d *turn.Draft, talk transcript, limits turn.Limits) ([]string, error) {
	content := scene.Content
	var lines []string
	add := func(applies bool, key string, pairs ...string) {
		if applies {
			lines = append(lines, line(content, key, pairs...))
		}
	}
	add(talk.troubled, "prompt.after_risk")
	if steer := d.Steer; steer != nil {
		add(steer.Goal != "", "prompt.steer.goal", "text", quoted(steer.Goal))
		add(steer.ChangeApproach, "prompt.steer.approach")
	}
	for _, cue := range d.Reading.Cues {
		add(true, "prompt.cue."+string(cue))
	}
	add(true, "prompt.mode."+string(d.Reply.Mode))
	add(true, "prompt.register."+d.Reply.Register)
	add(d.Reply.Register != "humorous", "prompt.no_humour")
	if offers := d.Reply.Offers; len(offers) > 0 {
		add(true, "prompt.offer", "practice", offers[0].Name+" ["+offers[0].PracticeID+"]", "reasons", strings.Join(offers[0].Reasons, " "))
	} else {
		add(true, "prompt.no_offer")
	}
	add(len(limits.Withheld) > 0, "prompt.withheld", "practices", strings.Join(limits.Withheld, ", "))
	add(limits.AssignedOnly, "prompt.assigned_only", "practices", strings.Join(limits.Assigned, ", "))
	cautious, err := scene.Cautious(d.Reading)
	add(cautious, "prompt.cautious")
	add(scene.Night(), "prompt.night")
	if distress := d.Reading.Distress; distress != nil {
		add(true, "prompt.distress", "rating", strconv.Itoa(*distress))
	}
	if cycles := d.Reading.Cycles; len(cycles) > 0 {
		add(true, "prompt.cycle", "cycle", strings.ReplaceAll(string(cycles[0]), "_", " "))
	}
	if p := d.Mention.Practice; d.Mention.AskedOf {
		add(true, "prompt.practice", "practice", p.Name, "text", p.Goal+" "+p.WhyItWorks)
	}
	if topic, found := content.Topics.Find(d.Text); found {
		add(true, "prompt.topic", "text", topic.Answer)
	}
	add(talk.opener != "", "prompt.opener", "text", quoted(talk.opener))
	return lines, err
}
