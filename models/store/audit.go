package store

import (
	"time"

	"gorm.io/gorm"
)

// AuditEvent is one line of the audit log. UserID is whom it is about, and ActorID who did it.
type AuditEvent struct {
	ID        int64
	UserID    *int64
	ActorID   *int64
	Source    string
	Kind      string
	Detail    string
	Address   string
	Times     int
	CreatedAt time.Time

	// The two accounts' addresses, as they are now.
	UserEmail  string `gorm:"->"`
	ActorEmail string `gorm:"->"`
}

func (q *Queries) AddAuditEvent(event AuditEvent) error { return q.db.Create(&event).Error }

func (o *Owned) AddAuditEvent(event AuditEvent) error {
	event.UserID = &o.owner
	return o.db.Create(&event).Error
}

// RepeatAuditEvent counts an event on the line of a like one since the moment. It is not found if there is none.
func (q *Queries) RepeatAuditEvent(event AuditEvent, since time.Time) error {
	alike := q.db.Model(&AuditEvent{}).Where(map[string]any{"user_id": event.UserID, "kind": event.Kind}).Where("created_at > ?", since.UTC())
	return changed(alike.Updates(map[string]any{"times": gorm.Expr("times + 1"), "address": event.Address}))
}

// AuditFilter picks out events. Its zero value is all of them.
type AuditFilter struct {
	Kinds  []string
	UserID int64 // as either party
	Before int64
}

// AuditEvents are newest first.
func (q *Queries) AuditEvents(filter AuditFilter, limit int) ([]AuditEvent, error) {
	query := q.db.Select("audit_events.*, COALESCE(subject.email, '') AS user_email, COALESCE(actor.email, '') AS actor_email").
		Joins("LEFT JOIN users AS subject ON subject.id = user_id").Joins("LEFT JOIN users AS actor ON actor.id = actor_id")
	if filter.Kinds != nil {
		query = query.Where("kind IN ?", filter.Kinds)
	}
	if filter.UserID != 0 {
		query = query.Where("user_id = ? OR actor_id = ?", filter.UserID, filter.UserID)
	}
	if filter.Before != 0 {
		query = query.Where("audit_events.id < ?", filter.Before)
	}
	return all[AuditEvent](query.Order("audit_events.id DESC").Limit(limit))
}

func (q *Queries) DeleteAuditEventsBefore(moment time.Time) error {
	return q.db.Where("created_at < ?", moment.UTC()).Delete(&AuditEvent{}).Error
}
