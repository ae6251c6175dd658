package store

import "time"

type Session struct {
	ID        int64
	UserID    int64
	StartedAt time.Time
}

type Message struct {
	ID        int64
	UserID    int64
	SessionID int64
	RunID     *int64 // deleting a run deletes the messages that made it
	Sender    Sender
	Text      string
	ClientID  *string // on a reply, the id of the message that it answers
	Detail    string  // on a reply, its parts and reasons as JSON
	Snapshot  string
	CreatedAt time.Time
}

type Sender string

const (
	FromUser  Sender = "user"
	FromCoach Sender = "coach"
)

func (o *Owned) AddSession(now time.Time) (int64, error) {
	session := Session{UserID: o.owner, StartedAt: now.UTC()}
	err := o.db.Create(&session).Error
	return session.ID, err
}

func (o *Owned) AddMessage(message Message) error {
	message.UserID = o.owner
	return o.db.Create(&message).Error
}

func (o *Owned) RewriteReply(id int64, text, detail string) error {
	return changed(o.mine().Model(&Message{}).Where("id = ?", id).Select("text", "detail").Updates(Message{Text: text, Detail: detail}))
}

func (o *Owned) ReplyTo(clientID string) (Message, error) {
	return one[Message](o.mine().Where("client_id = ?", clientID))
}

// Messages returns the newest messages with ids between after and before, newest
// first. Zero leaves a bound open.
func (o *Owned) Messages(after, before int64, limit int) ([]Message, error) {
	query := o.mine().Where("id > ?", after)
	if before > 0 {
		query = query.Where("id < ?", before)
	}
	return all[Message](query.Order("id DESC").Limit(limit))
}

func (o *Owned) CountSentSince(moment time.Time) (int, error) {
	return count[Message](o.mine().Where("created_at > ? AND sender = ?", moment.UTC(), FromUser))
}
