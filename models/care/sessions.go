package care

import (
	"context"
	"slices"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/fault"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// sessionsOffered are the latest conversations that a member is offered to share.
const sessionsOffered = 20

// Session is a conversation. Chat is private, except for one that the member picks.
type Session struct {
	ID     int64
	At     time.Time
	Opens  string // its first words, which only the member is shown
	Shared bool
}

func sharedSessions(scene *turn.Scene, shareID int64) ([]Session, error) {
	records, err := scene.Data.SharedSessions(shareID)
	return each(records, func(r store.Session) Session { return Session{ID: r.ID, At: r.StartedAt, Shared: true} }), err
}

func holds(sessions []Session, id int64) bool {
	return slices.ContainsFunc(sessions, func(s Session) bool { return s.ID == id })
}

// Sessions lists the member's latest conversations, and any older one that is shared.
func (s Service) Sessions(ctx context.Context, member account.Account, shareID int64) (Share, []Session, error) {
	scene := s.View(ctx, member)
	share, err := scene.Data.Share(shareID)
	if err != nil {
		return Share{}, nil, err
	}
	shared, err := sharedSessions(scene, shareID)
	if err != nil {
		return Share{}, nil, err
	}
	firsts, err := scene.Data.FirstWords(sessionsOffered)
	latest := each(firsts, func(m store.Message) Session {
		return Session{ID: m.SessionID, At: m.CreatedAt, Opens: m.Text, Shared: holds(shared, m.SessionID)}
	})
	return shareOf(share), append(latest, slices.DeleteFunc(shared, func(s Session) bool { return holds(latest, s.ID) })...), err
}

// Transcript is one conversation as plain words.
type Transcript struct {
	Share     Share
	SessionID int64
	Shared    bool
	Lines     []Line
}

type Line struct {
	FromMember bool
	Text       string
	At         time.Time
}

var errNoSession = fault.New(fault.NotFound, "There is no such conversation, or it isn't shared.")

func transcriptOf(scene *turn.Scene, share store.Share, sessionID int64) (Transcript, error) {
	shared, err := sharedSessions(scene, share.ID)
	if err != nil {
		return Transcript{}, err
	}
	messages, err := scene.Data.SessionMessages(sessionID)
	if err == nil && len(messages) == 0 {
		err = errNoSession
	}
	lines := each(messages, func(m store.Message) Line { return Line{m.Sender == store.FromUser, m.Text, m.CreatedAt} })
	return Transcript{shareOf(share), sessionID, holds(shared, sessionID), lines}, err
}

// Preview shows a member exactly what their clinician would read.
func (s Service) Preview(ctx context.Context, member account.Account, shareID, sessionID int64) (Transcript, error) {
	scene := s.View(ctx, member)
	share, err := scene.Data.Share(shareID)
	if err != nil {
		return Transcript{}, err
	}
	return transcriptOf(scene, share, sessionID)
}

func (s Service) ShareSession(ctx context.Context, member account.Account, shareID, sessionID int64, shared bool) error {
	return s.Change(ctx, member, func(scene *turn.Scene) error {
		if _, err := scene.Data.Share(shareID); err != nil {
			return err
		}
		return scene.Data.SetSessionShared(shareID, sessionID, shared)
	})
}

func (s Service) SharedSession(ctx context.Context, clinician account.Account, shareID, sessionID int64) (transcript Transcript, err error) {
	err = s.attend(ctx, clinician, shareID, func(scene *turn.Scene, share store.Share) error {
		found, err := transcriptOf(scene, share, sessionID)
		if err != nil {
			return err
		}
		if !found.Shared {
			return errNoSession
		}
		transcript = found
		return look(scene, share, InSession)
	})
	return transcript, err
}
