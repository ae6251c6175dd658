package store

import (
	"time"

	"gorm.io/gorm/clause"
)

// switchOn is a setting of the whole site, which is on while it has a row.
type switchOn struct {
	Name string `gorm:"primaryKey"`
}

func (switchOn) TableName() string { return "switches" }

// Switches names those that are on.
func (q *Queries) Switches() (names []string, err error) {
	err = q.db.Model(&switchOn{}).Pluck("name", &names).Error
	return names, err
}

func (q *Queries) SetSwitch(name string, on bool) error {
	if on {
		return q.db.Clauses(clause.OnConflict{DoNothing: true}).Create(&switchOn{name}).Error
	}
	return q.db.Where("name = ?", name).Delete(&switchOn{}).Error
}

// WakeEveryone has the scheduler look again at all that it had put off.
func (q *Queries) WakeEveryone(now time.Time) error {
	return q.db.Model(&Wakeup{}).Where("due_at > ?", now.UTC()).Update("due_at", now.UTC()).Error
}
