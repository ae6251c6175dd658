package store

import "time"

// ModelCall is one request to a language model, and none of its words.
type ModelCall struct {
	ID           int64
	UserID       int64
	Purpose      string
	Cause        string // of its failure; empty if it succeeded
	InputTokens  int
	OutputTokens int
	CreatedAt    time.Time
}

func (o *Owned) AddModelCall(call ModelCall) error {
	call.UserID = o.owner
	return o.db.Create(&call).Error
}

func (o *Owned) TokensSince(moment time.Time) (tokens int, err error) {
	err = o.mine().Model(&ModelCall{}).Where("created_at >= ?", moment.UTC()).Select("COALESCE(SUM(input_tokens + output_tokens), 0)").Scan(&tokens).Error
	return tokens, err
}

// ModelUse adds up every member's calls with one purpose and cause.
type ModelUse struct {
	Purpose, Cause                   string
	Calls, InputTokens, OutputTokens int
}

// ModelUseSince puts the commonest first.
func (q *Queries) ModelUseSince(moment time.Time) ([]ModelUse, error) {
	return all[ModelUse](q.db.Table("model_calls").Where("created_at >= ?", moment.UTC()).Group("purpose, cause").Order("calls DESC, purpose, cause").
		Select("purpose, cause, COUNT(*) AS calls, SUM(input_tokens) AS input_tokens, SUM(output_tokens) AS output_tokens"))
}

// Digest stands in a model's prompt for a session's messages up to ThroughID.
type Digest struct {
	SessionID int64
	UserID    int64
	ThroughID int64
	Text      string
	Closed    bool // the session has ended, and been summarised
}

// Digest is empty for a session that has none yet.
func (o *Owned) Digest(sessionID int64) (Digest, error) {
	digest := Digest{SessionID: sessionID}
	err := o.mine().Where("session_id = ?", sessionID).Limit(1).Find(&digest).Error
	return digest, err
}

// SaveDigest reports a session that has been deleted as not found.
func (o *Owned) SaveDigest(digest Digest) error {
	if _, err := one[Session](o.mine().Where("id = ?", digest.SessionID)); err != nil {
		return err
	}
	digest.UserID = o.owner
	return o.upsert([]string{"session_id"}, "through_id", "text", "closed").Create(&digest).Error
}
