package store

import "time"

// Response is a completed questionnaire.
type Response struct {
	ID            int64
	UserID        int64
	Questionnaire string
	Answers       []int   `gorm:"serializer:json"`
	ClientID      *string // makes a resend recognisable
	CreatedAt     time.Time
}

func (o *Owned) AddResponse(response *Response) error {
	response.UserID = o.owner
	return o.db.Create(response).Error
}

func (o *Owned) ResponseSentAs(questionnaire, clientID string) (Response, error) {
	return one[Response](o.mine().Where("questionnaire = ? AND client_id = ?", questionnaire, clientID))
}

// Responses are oldest first.
func (o *Owned) Responses() ([]Response, error) {
	return all[Response](o.mine().Order("created_at, id"))
}

// QuestionnaireDue is about a questionnaire's place in the list of them.
const QuestionnaireDue ReminderKind = "questionnaire"

func (o *Owned) HasSafetyEventSince(source string, since time.Time) (bool, error) {
	n, err := count[SafetyEvent](o.mine().Where("source = ? AND created_at > ?", source, since.UTC()))
	return n > 0, err
}
