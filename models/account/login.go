package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"sync"
	"time"

	"evenkeel/models/fault"
	"evenkeel/models/store"
)

const LoginLifetime = 30 * 24 * time.Hour

// apiTokenPrefix lets secret scanners recognise a leaked token.
const apiTokenPrefix = "evk_"

// decoyHash makes an unknown address take as long to refuse as a wrong password.
var decoyHash = sync.OnceValue(func() string { return hashPassword(rand.Text()) })

// Verify checks a password, throttled by account and by the caller's address.
func (s *Service) Verify(ctx context.Context, email, password, address string) (Account, error) {
	email = canonicalEmail(email)
	limits := loginLimits(email, address)
	if err := s.attempt(ctx, limits); err != nil {
		return Account{}, err
	}
	user := store.User{PasswordHash: decoyHash()}
	if validEmail(email) {
		if found, err := s.db.Read(ctx).UserByEmail(email); err == nil {
			user = found
		} else if !fault.Is(err, fault.NotFound) {
			return Account{}, err
		}
	}
	if !passwordMatches(user.PasswordHash, password) {
		return Account{}, fault.New(fault.Unauthorized, "That e-mail address and password don't match an account.")
	}
	return accountOf(user), s.forgive(ctx, limits)
}

// StartLogin returns the token for a browser's cookie.
func (s *Service) StartLogin(ctx context.Context, who Account) (string, error) {
	return s.issue(ctx, who, store.Login, rand.Text(), new(s.now().UTC().Add(LoginLifetime)))
}

func (s *Service) AddAPIToken(ctx context.Context, who Account) (string, error) {
	return s.issue(ctx, who, store.APIToken, apiTokenPrefix+rand.Text(), nil)
}

func (s *Service) ByLogin(ctx context.Context, token string) (Account, error) {
	return s.holder(ctx, store.Login, token, "Your login has expired.")
}

func (s *Service) ByAPIToken(ctx context.Context, token string) (Account, error) {
	return s.holder(ctx, store.APIToken, token, "Send a valid API token, as Authorization: Bearer TOKEN.")
}

func (s *Service) EndLogin(ctx context.Context, token string) error {
	return s.db.Write(ctx, func(q *store.Queries) error { return q.DeleteCredential(Digest(token)) })
}

// EndAllLogins also stops the notifications on those devices.
func (s *Service) EndAllLogins(ctx context.Context, who Account) error {
	return s.db.WriteAs(ctx, who.ID, func(data *store.Owned) error {
		if err := data.DeletePushSubscriptions(); err != nil {
			return err
		}
		return data.DeleteCredentials(store.Login)
	})
}

func (s *Service) RevokeAPITokens(ctx context.Context, who Account) error {
	return s.db.WriteAs(ctx, who.ID, func(data *store.Owned) error { return data.DeleteCredentials(store.APIToken) })
}

// CookieKey signs login cookies. It is stored, so that it outlasts a restart and
// every server has the same one.
func (s *Service) CookieKey(ctx context.Context) ([]byte, error) {
	key, err := s.secret(ctx, "cookie_key", rand.Text()+rand.Text())
	return []byte(key), err
}

func (s *Service) issue(ctx context.Context, who Account, kind store.CredentialKind, token string, expires *time.Time) (string, error) {
	now := s.now().UTC()
	return token, s.db.WriteAs(ctx, who.ID, func(data *store.Owned) error {
		if err := data.DeleteExpiredCredentials(now); err != nil {
			return err
		}
		return data.AddCredential(store.Credential{Kind: kind, TokenHash: Digest(token), CreatedAt: now, ExpiresAt: expires})
	})
}

func (s *Service) holder(ctx context.Context, kind store.CredentialKind, token, refusal string) (Account, error) {
	holder, err := s.db.Read(ctx).Holder(kind, Digest(token), s.now())
	if fault.Is(err, fault.NotFound) {
		err = fault.New(fault.Unauthorized, "%s", refusal)
	}
	return accountOf(holder.User), err
}

// Digest is what is stored in place of a token.
func Digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
