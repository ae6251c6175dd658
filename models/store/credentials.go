package store

import "time"

// Credential is a browser's login, an API token or a one-time code. Only its hash is stored.
type Credential struct {
	ID        int64
	UserID    int64
	Kind      CredentialKind
	TokenHash string
	CreatedAt time.Time
	ExpiresAt *time.Time
}

type CredentialKind string

const (
	Login    CredentialKind = "login"
	APIToken CredentialKind = "api"
	// These two work once.
	PasswordReset CredentialKind = "reset"
	TelegramCode  CredentialKind = "telegram"
)

func (o *Owned) AddCredential(credential Credential) error {
	credential.UserID = o.owner
	return o.db.Create(&credential).Error
}

func (q *Queries) UserByCredential(kind CredentialKind, hash string, now time.Time) (User, error) {
	holder := q.db.Model(&Credential{}).Select("user_id").
		Where("kind = ? AND token_hash = ? AND (expires_at IS NULL OR expires_at > ?)", kind, hash, now.UTC())
	return one[User](q.db.Where("id = (?)", holder))
}

func (q *Queries) DeleteCredential(hash string) error {
	return q.db.Where("token_hash = ?", hash).Delete(&Credential{}).Error
}

// SpendCredential deletes one that works once. It is not found if someone else was quicker.
func (o *Owned) SpendCredential(hash string) error {
	return changed(o.mine().Where("token_hash = ?", hash).Delete(&Credential{}))
}

func (o *Owned) DeleteCredentials(kinds ...CredentialKind) error {
	return o.mine().Where("kind IN ?", kinds).Delete(&Credential{}).Error
}

func (o *Owned) DeleteExpiredCredentials(now time.Time) error {
	return o.mine().Where("expires_at <= ?", now.UTC()).Delete(&Credential{}).Error
}
