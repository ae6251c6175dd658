package store

import "time"

// SafetyEvent records that a concern was noticed, and none of the words.
type SafetyEvent struct {
	ID        int64
	UserID    int64
	Level     string
	Concern   string
	Source    string
	Referred  bool
	CreatedAt time.Time
}

func (o *Owned) AddSafetyEvent(event SafetyEvent) error {
	event.UserID = o.owner
	return o.db.Create(&event).Error
}

func (o *Owned) HasConcernSince(moment time.Time, concerns []string) (bool, error) {
	return exists(o.db, "SELECT 1 FROM safety_events WHERE user_id = ? AND created_at > ? AND concern IN ?", o.owner, moment.UTC(), concerns)
}

func (q *Queries) CountReferrals(level string, from, until time.Time) (int, error) {
	return count[SafetyEvent](q.db.Where("referred AND level = ? AND created_at >= ? AND created_at < ?", level, from.UTC(), until.UTC()))
}

type SafetyPlanPart struct {
	UserID    int64
	Part      string
	Text      string
	ChangedAt time.Time
}

func (o *Owned) SafetyPlan() ([]SafetyPlanPart, error) {
	return all[SafetyPlanPart](o.mine())
}

func (o *Owned) SaveSafetyPlanPart(part SafetyPlanPart) error {
	part.UserID = o.owner
	return o.upsert([]string{"user_id", "part"}, "text", "changed_at").Create(&part).Error
}
