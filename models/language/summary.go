package language

import (
	"slices"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/fault"
	"evenkeel/models/memory/notes"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// keptShare is the part of the window that the latest exchanges keep when the rest are condensed.
const keptShare = 10

// condense folds a session's older exchanges into its digest. If the model can't,
// the member's own words stand in, so that the talk always shrinks.
func (m *Model) condense(d *turn.Draft) error {
	talk, err := m.transcriptOf(m.life, d.Member, d.Session.ID, d.ID+1)
	kept, _ := talk.latestWithin(m.window() / keptShare)
	if talk.exchanges = talk.exchanges[:len(talk.exchanges)-len(kept)]; len(talk.exchanges) == 0 || err != nil {
		return err
	}
	text, err := m.summarise(d.Member, d.Content, talk)
	if causeOf(err) == Abandoned {
		return err
	}
	if err != nil {
		text = talk.digest.Text
		for _, e := range talk.outsideRuns() {
			text += "\n" + line(d.Content, "prompt.member_said", "text", e.member)
		}
	}
	digest := store.Digest{SessionID: d.Session.ID, ThroughID: talk.exchanges[len(talk.exchanges)-1].id, Text: shorten(text, m.window()/digestShare)}
	return m.keep(d.Member, digest, "")
}

// fewestExchanges are worth a summary.
const fewestExchanges = 2

// summariseEnded writes the note on a session that this turn ends, or shows to have ended.
func (m *Model) summariseEnded(d *turn.Draft) error {
	if !d.Reply.Goodbye && !d.First {
		return nil
	}
	const lookBack = 10
	latest, err := m.Engine.History(m.life, d.Member, 0, d.ID+1, lookBack)
	at := slices.IndexFunc(latest, func(message turn.Message) bool { return d.Reply.Goodbye || message.SessionID != d.Session.ID })
	if at < 0 {
		return err
	}
	sessionID := latest[at].SessionID
	talk, err := m.transcriptOf(m.life, d.Member, sessionID, latest[at].ID+1)
	if err != nil || talk.digest.Closed || talk.digest.Text == "" && len(talk.outsideRuns()) < fewestExchanges {
		return err
	}
	if !d.Reply.Goodbye {
		// The member may have deleted the built-in summary since, and then wants none.
		known, err := notes.Newest(m.Engine.View(m.life, d.Member), notes.Summary, notes.Consulted)
		if !slices.ContainsFunc(known, func(note notes.Note) bool { return note.SessionID == sessionID }) {
			return err
		}
	}
	text, err := m.summarise(d.Member, d.Content, talk)
	if err != nil {
		return err
	}
	return m.keep(d.Member, store.Digest{SessionID: sessionID, ThroughID: latest[at].ID, Closed: true}, text)
}

func (m *Model) summarise(member account.Account, content *catalog.Snapshot, talk transcript) (string, error) {
	lines := []string{talk.digest.Text}
	for _, e := range talk.outsideRuns() {
		lines = append(lines, line(content, "prompt.member_said", "text", quoted(e.member)), line(content, "prompt.coach_said", "text", quoted(e.coach)))
	}
	request := m.task(line(content, "prompt.summary"), strings.Join(append(lines, line(content, "prompt.summary_now")), "\n"))
	summary, err := m.compose(m.life, member, ForSummary, request, checker{content: content})
	return strings.Join(summary, " "), err
}

// keep stores a digest, and a summary if there is one, unless the session has been deleted meanwhile.
func (m *Model) keep(member account.Account, digest store.Digest, summary string) error {
	err := m.Engine.Change(m.life, member, func(scene *turn.Scene) error {
		known, err := scene.Data.Digest(digest.SessionID)
		if err != nil || known.Closed || known.ThroughID > digest.ThroughID {
			return err
		}
		if err := scene.Data.SaveDigest(digest); err != nil || summary == "" {
			return err
		}
		return notes.Summarise(scene, digest.SessionID, summary)
	})
	if fault.Is(err, fault.NotFound) {
		return nil
	}
	return err
}

func (t transcript) outsideRuns() []exchange {
	return slices.DeleteFunc(slices.Clone(t.exchanges), func(e exchange) bool { return e.inRun })
}
