package account

import (
	"context"
	"crypto/rand"
	"time"

	"evenkeel/models/audit"
	"evenkeel/models/fault"
	"evenkeel/models/store"
)

const (
	LoginLifetime = 30 * 24 * time.Hour
	// halfLoginLifetime is long enough to find a phone, or the recovery codes.
	halfLoginLifetime = 10 * time.Minute
)

var (
	ErrSuspended = fault.New(fault.Forbidden, "This account is suspended. Whoever runs this server can restore it.")
	errLoginGone = fault.New(fault.Unauthorized, "Your login has expired.")
	errTooSlow   = fault.New(fault.Unauthorized, "That took too long. Please log in again.")
)

// Pass is what a browser keeps in its cookie.
type Pass struct {
	Token     string
	AccountID int64
	// NeedsCode marks one that is good for nothing but FinishLogin.
	NeedsCode bool
}

func (s *Service) LogIn(ctx context.Context, email, password string, from Browser) (Pass, error) {
	who, err := s.Verify(ctx, email, password, from.Address)
	switch {
	case err != nil:
		return Pass{}, err
	case who.Suspended:
		return Pass{}, ErrSuspended
	case who.TwoStep:
		token, err := s.issue(ctx, who, store.HalfLogin, halfLoginLifetime)
		return Pass{Token: token, AccountID: who.ID, NeedsCode: true}, err
	}
	return s.StartLogin(ctx, who, from)
}

// AwaitsCode is nil while FinishLogin would take the token.
func (s *Service) AwaitsCode(ctx context.Context, token string) error {
	_, err := s.holder(ctx, store.HalfLogin, token, errTooSlow)
	return err
}

// FinishLogin takes a code from the app, or a recovery code.
func (s *Service) FinishLogin(ctx context.Context, token, code string, from Browser) (Pass, error) {
	holder, err := s.holder(ctx, store.HalfLogin, token, errTooSlow)
	if err != nil {
		return Pass{}, err
	}
	who := Of(holder.User)
	err = s.withCode(ctx, who, code, from.Address, func(data *store.Owned) error { return data.SpendCredential(Digest(token)) })
	if fault.Is(err, fault.NotFound) {
		err = errTooSlow
	}
	if err != nil {
		return Pass{}, err
	}
	return s.StartLogin(ctx, who, from)
}

// StartLogin is for someone who has already proved who they are.
func (s *Service) StartLogin(ctx context.Context, who Account, from Browser) (Pass, error) {
	token, now := rand.Text(), s.now().UTC()
	event := audit.Own(audit.LoggedIn, who.ID, from.Address)
	event.Detail = from.name()
	return Pass{Token: token, AccountID: who.ID}, s.change(ctx, event, func(data *store.Owned) error {
		return data.AddCredential(store.Credential{
			Kind: store.Login, TokenHash: Digest(token), Label: from.name(), CreatedAt: now, UsedAt: &now, ExpiresAt: new(now.Add(LoginLifetime)),
		})
	})
}

func (s *Service) ByLogin(ctx context.Context, token string) (Account, error) {
	return s.authenticate(ctx, store.Login, token, errLoginGone)
}

// Logins are newest first. The one with this token is marked as current.
func (s *Service) Logins(ctx context.Context, who Account, token string) ([]Credential, error) {
	return s.credentials(ctx, who, store.Login, token)
}

func (s *Service) EndLogin(ctx context.Context, token string) error {
	return s.db.UnlessSilent(ctx, func(ctx context.Context) error {
		return s.db.Write(ctx, func(q *store.Queries) error { return q.DeleteCredential(Digest(token)) })
	})
}

func (s *Service) RevokeLogin(ctx context.Context, who Account, id int64, address string) error {
	event := audit.Own(audit.LoginsEnded, who.ID, address)
	event.Detail = "on one device"
	return s.change(ctx, event, func(data *store.Owned) error { return data.RevokeCredential(store.Login, id) })
}

func (s *Service) EndAllLogins(ctx context.Context, who Account, address string) error {
	return s.change(ctx, audit.Own(audit.LoginsEnded, who.ID, address), EndLogins)
}

// EndLogins also stops the notifications on those devices.
func EndLogins(data *store.Owned) error {
	if err := data.DeletePushSubscriptions(); err != nil {
		return err
	}
	return data.DeleteCredentials(store.Login, store.HalfLogin)
}

// CookieKey signs login cookies. It is stored, so that it outlasts a restart and
// every server has the same one.
func (s *Service) CookieKey(ctx context.Context) ([]byte, error) {
	key, err := s.secret(ctx, "cookie_key", rand.Text()+rand.Text())
	return []byte(key), err
}
