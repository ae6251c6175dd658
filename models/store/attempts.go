package store

import "time"

// Attempt is one try at logging in or signing up, counted against a subject.
type Attempt struct {
	ID        int64
	Subject   string
	CreatedAt time.Time
}

// HoldAttempts makes counting and adding one step, on any number of servers.
func (q *Queries) HoldAttempts() error {
	_, err := q.Secret("attempts", "")
	return err
}

func (q *Queries) AddAttempt(subject string, now time.Time) error {
	return q.db.Create(&Attempt{Subject: subject, CreatedAt: now.UTC()}).Error
}

func (q *Queries) CountAttempts(subject string) (int, error) {
	return count[Attempt](q.db.Where("subject = ?", subject))
}

func (q *Queries) DeleteAttemptsBefore(moment time.Time) error {
	return q.db.Where("created_at < ?", moment.UTC()).Delete(&Attempt{}).Error
}

func (q *Queries) DeleteLatestAttempt(subject string) error {
	latest := q.db.Model(&Attempt{}).Select("MAX(id)").Where("subject = ?", subject)
	return q.db.Where("id = (?)", latest).Delete(&Attempt{}).Error
}

// DeleteAttemptsUnder takes a prefix with no wildcard in it.
func (q *Queries) DeleteAttemptsUnder(prefix string) error {
	return q.db.Where("subject LIKE ?", prefix+"%").Delete(&Attempt{}).Error
}
