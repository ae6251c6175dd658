package store

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// claim takes the row that has been due longest, if any is, by putting it off until
// its lease ends. If the server that took it dies, the row falls due again then.
func claim[Row any](ctx context.Context, d *DB, now, leaseEnds time.Time, among func(*gorm.DB) *gorm.DB) (row Row, found bool, err error) {
	first := func(db *gorm.DB) *gorm.DB { return among(db).Where("due_at <= ?", now.UTC()).Order("due_at").Limit(1) }
	// Looking first keeps an idle server away from SQLite's one writer.
	rows, err := all[Row](first(d.reader.WithContext(ctx)))
	if len(rows) == 0 || err != nil {
		return row, false, err
	}
	err = d.Write(ctx, func(q *Queries) error {
		rows, err = all[Row](first(q.db).Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate, Options: clause.LockingOptionsSkipLocked}))
		if found = len(rows) > 0; !found || err != nil {
			return err
		}
		row = rows[0]
		return q.db.Model(&row).Update("due_at", leaseEnds.UTC()).Error
	})
	return row, found && err == nil, err
}

// Wakeup is when the scheduler next looks at a member. It may be early, and is never late.
type Wakeup struct {
	UserID int64 `gorm:"primaryKey;autoIncrement:false"`
	DueAt  time.Time
}

func (d *DB) ClaimWakeup(ctx context.Context, now, leaseEnds time.Time) (Wakeup, bool, error) {
	return claim[Wakeup](ctx, d, now, leaseEnds, func(db *gorm.DB) *gorm.DB { return db })
}

// WakeBy brings the owner's wakeup forward to a moment, unless it is sooner already.
func (o *Owned) WakeBy(moment time.Time) error {
	return o.db.Exec("INSERT INTO wakeups (user_id, due_at) VALUES (?, ?) "+
		"ON CONFLICT (user_id) DO UPDATE SET due_at = excluded.due_at WHERE excluded.due_at < wakeups.due_at", o.owner, moment.UTC()).Error
}

// SetWakeup takes the zero time for never.
func (o *Owned) SetWakeup(moment time.Time) error {
	if moment.IsZero() {
		return o.mine().Delete(&Wakeup{}).Error
	}
	return o.upsert([]string{"user_id"}, "due_at").Create(&Wakeup{o.owner, moment.UTC()}).Error
}

// HoldLease takes or renews a job that only one server may do at a time, and reports whether it could.
func (q *Queries) HoldLease(name, holder string, now, until time.Time) (bool, error) {
	result := q.db.Exec("INSERT INTO leases (name, holder, expires_at) VALUES (?, ?, ?) "+
		"ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at "+
		"WHERE leases.holder = excluded.holder OR leases.expires_at <= ?", name, holder, until.UTC(), now.UTC())
	return result.RowsAffected > 0, result.Error
}

func (q *Queries) DropLease(name, holder string) error {
	return q.db.Exec("DELETE FROM leases WHERE name = ? AND holder = ?", name, holder).Error
}
