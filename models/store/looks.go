package store

import (
	"time"

	"gorm.io/gorm"
)

// Look records that a clinician opened something of a member's, and what was shared at the time.
type Look struct {
	ID            int64
	Place         string
	Scopes        []string `gorm:"serializer:json"`
	CreatedAt     time.Time
	ClinicianName string `gorm:"->"`
}

// addLooks passes over a share that has the very same look on record after unlessSince.
func addLooks(db, shares *gorm.DB, place string, now, unlessSince time.Time) error {
	return db.Exec(`INSERT INTO looks (share_id, place, scopes, created_at) SELECT id, ?, scopes, ? FROM shares WHERE id IN (?) AND NOT EXISTS
		(SELECT 1 FROM looks WHERE share_id = shares.id AND place = ? AND looks.scopes = shares.scopes AND created_at > ?)`,
		place, now.UTC(), shares, place, unlessSince.UTC()).Error
}

func (o *Owned) AddLook(shareID int64, place string, now, unlessSince time.Time) error {
	return addLooks(o.db, o.liveShare(shareID), place, now, unlessSince)
}

// Looks are those at the owner's data, under live and ended shares, newest first. Zero leaves before open.
func (o *Owned) Looks(before int64, limit int) ([]Look, error) {
	query := o.db.Select("looks.*, clinicians.name AS clinician_name").
		Joins("JOIN shares ON shares.id = looks.share_id").Joins("JOIN clinicians ON clinicians.user_id = shares.clinician_id").
		Where("shares.user_id = ?", o.owner)
	if before > 0 {
		query = query.Where("looks.id < ?", before)
	}
	return all[Look](query.Order("looks.id DESC").Limit(limit))
}
