package store

import "time"

type Rating struct {
	ID        int64
	UserID    int64
	SessionID int64
	Kind      string
	Value     *int // nil if it was skipped
	Note      string
	CreatedAt time.Time
}

// SaveRating replaces any rating of the same kind in the same session.
func (o *Owned) SaveRating(rating Rating) error {
	rating.UserID = o.owner
	return o.upsert([]string{"session_id", "kind"}, "value", "note").Create(&rating).Error
}

// Ratings are oldest first.
func (o *Owned) Ratings(since time.Time) ([]Rating, error) {
	return all[Rating](o.mine().Where("created_at >= ?", since.UTC()).Order("created_at, id"))
}

func (o *Owned) HasRatingSince(kind string, since time.Time) (bool, error) {
	n, err := count[Rating](o.mine().Where("kind = ? AND created_at > ?", kind, since.UTC()))
	return n > 0, err
}
