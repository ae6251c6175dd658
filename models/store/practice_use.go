package store

import (
	"time"

	"gorm.io/gorm"
)

// These reach every member's runs, and return none of their words.

// Withdrawn is the status of a run, and the outcome of homework, that ended because its practice did.
const Withdrawn = "withdrawn"

var openStatuses = []string{"active", "paused"}

// WithdrawPractice ends a practice's open runs and homework, and their reminders.
func (q *Queries) WithdrawPractice(id string, now time.Time) error {
	runs := func() *gorm.DB { return q.db.Model(&Run{}).Where("practice_id = ?", id) }
	homework := func() *gorm.DB { return q.db.Model(&Homework{}).Where("practice_id = ? AND outcome = ''", id) }
	for kind, about := range map[ReminderKind]*gorm.DB{WorrySlot: runs(), HomeworkDue: homework()} {
		if err := q.db.Where("kind = ? AND about IN (?)", kind, about.Select("id")).Delete(&Reminder{}).Error; err != nil {
			return err
		}
	}
	if err := homework().Update("outcome", Withdrawn).Error; err != nil {
		return err
	}
	return runs().Where("status IN ?", openStatuses).Updates(Run{Status: Withdrawn, ChangedAt: now.UTC()}).Error
}

// PracticeTotals count everyone's runs of a practice, leaving out follow-ups.
type PracticeTotals struct {
	PracticeID          string
	People, Starts      int
	Completions, Raters int
	MeanChange          float64 // of the rating, from before to after
}

func (q *Queries) PracticeTotals() ([]PracticeTotals, error) {
	return all[PracticeTotals](q.db.Table("runs").Where("entry_id IS NULL").Group("practice_id").Select(`practice_id,
		COUNT(DISTINCT user_id) AS people, COUNT(*) AS starts,
		COUNT(*) FILTER (WHERE status = 'finished') AS completions,
		COUNT(DISTINCT user_id) FILTER (WHERE rating_after - rating_before IS NOT NULL) AS raters,
		COALESCE(AVG(rating_after - rating_before), 0) AS mean_change`))
}

// StopCount is how many people left a practice at one step.
type StopCount struct {
	PracticeID string
	Step       string
	People     int
}

// StopCounts counts runs that were stopped, or left open since before a time. The commonest step comes first.
func (q *Queries) StopCounts(leftBefore time.Time) ([]StopCount, error) {
	step := "progress ->> 'at'"
	if q.db.Name() == "postgres" {
		step = "CAST(progress AS JSON) ->> 'at'"
	}
	return all[StopCount](q.db.Table("runs").Select("practice_id, "+step+" AS step, COUNT(DISTINCT user_id) AS people").
		Where("entry_id IS NULL AND (status = 'stopped' OR status IN ? AND changed_at < ?)", openStatuses, leftBefore.UTC()).
		Group("practice_id, step").Order("people DESC, step"))
}
