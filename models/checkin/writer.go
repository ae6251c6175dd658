package checkin

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"evenkeel/models/account"
	"evenkeel/models/turn"
)

// Writer is a language model that rewords the built-in coach's check-in, and checks its own
// words as it would a reply's. It reports false if the built-in ones must stand.
type Writer interface {
	CheckIn(ctx context.Context, member account.Account, builtIn string) (string, bool)
}

const (
	writerTimeout = 30 * time.Second
	// longestWording is in characters, and holds two generous sentences.
	longestWording = 400
)

// wording is a Writer's version of a draft. It is empty if there is none.
type wording struct {
	of, text string
}

// askWriter comes before the member's lock, because no transaction may span a network call.
func (s *Service) askWriter(ctx context.Context, memberID int64) (wording, error) {
	if s.Writer == nil || s.chatOff(ctx) {
		return wording{}, nil
	}
	a, err := s.agendaOf(s.DB.ReadAs(ctx, memberID))
	if err != nil {
		return wording{}, err
	}
	if at, reminder := a.next(); !a.Member.ModelConsent || a.Member.Suspended || !a.isDue(at) || reminder != nil {
		return wording{}, nil
	}
	draft, err := s.compose(a)
	if err != nil || draft.fixed {
		return wording{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, writerTimeout)
	defer cancel()
	if text, ok := s.Writer.CheckIn(ctx, a.Member, draft.Text()); ok && a.fits(text) {
		return wording{of: draft.Text(), text: turn.Clean(text)}, nil
	}
	return wording{}, nil
}

func (a *agenda) fits(text string) bool {
	text = turn.Clean(text)
	return text != "" && utf8.RuneCountInString(text) <= longestWording && !strings.Contains(text, "\n") &&
		strings.Count(text, "?") <= 1 && account.Digest(text) != a.plan.LastDigest
}

// applyTo keeps the draft if things changed while the Writer was at work.
func (w wording) applyTo(d draft) turn.Reply {
	if w.text != "" && w.of == d.Text() {
		d.Paragraphs, d.By = []string{w.text}, turn.ByModel
	}
	return d.Reply
}
