package account

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"evenkeel/models/fault"
	"evenkeel/models/store"
)

const (
	ResetLifetime        = time.Hour
	TelegramCodeLifetime = 15 * time.Minute
	resetGone            = "This link has been used or has expired. Ask for a new one."
)

// AskForReset finds whom a reset should go to. It is throttled the same whether or not there is anyone.
func (s *Service) AskForReset(ctx context.Context, email, address string) (Account, error) {
	email = canonicalEmail(email)
	if problem := EmailProblem(email); problem != "" {
		return Account{}, fault.Fields{"email": problem}.Err()
	}
	if err := s.attempt(ctx, []limit{{Digest("reset " + email), 3}, {Digest("reset from " + address), 20}}); err != nil {
		return Account{}, err
	}
	return s.ByEmail(ctx, email)
}

func (s *Service) ResetToken(ctx context.Context, who Account) (string, error) {
	return s.issue(ctx, who, store.PasswordReset, rand.Text(), new(s.now().UTC().Add(ResetLifetime)))
}

// ByResetToken leaves the token unspent.
func (s *Service) ByResetToken(ctx context.Context, token string) (Account, error) {
	who, err := s.holder(ctx, store.PasswordReset, token, resetGone)
	if fault.Is(err, fault.Unauthorized) {
		err = fault.New(fault.NotFound, resetGone)
	}
	return who, err
}

// ResetPassword spends the token only on a password that will do.
func (s *Service) ResetPassword(ctx context.Context, token, password string) error {
	who, err := s.ByResetToken(ctx, token)
	if err != nil {
		return err
	}
	if problem := passwordProblem(password); problem != "" {
		return fault.Fields{"password": problem}.Err()
	}
	if err := s.db.WriteAs(ctx, who.ID, func(data *store.Owned) error { return data.SpendCredential(Digest(token)) }); err != nil {
		return err
	}
	return s.SetPassword(ctx, who, password)
}

func (s *Service) TelegramCode(ctx context.Context, who Account) (string, error) {
	return s.issue(ctx, who, store.TelegramCode, rand.Text(), new(s.now().UTC().Add(TelegramCodeLifetime)))
}

// LinkTelegram spends a code to tie a chat to the code's holder. It reports false if nobody holds it.
func (s *Service) LinkTelegram(ctx context.Context, code string, chatID int64) (bool, error) {
	code = strings.ToUpper(code)
	who, err := s.holder(ctx, store.TelegramCode, code, "")
	if err == nil {
		err = s.db.WriteAs(ctx, who.ID, func(data *store.Owned) error {
			if err := data.SpendCredential(Digest(code)); err != nil {
				return err
			}
			return data.LinkTelegram(chatID)
		})
	}
	if fault.Is(err, fault.Unauthorized) || fault.Is(err, fault.NotFound) {
		return false, nil
	}
	return err == nil, err
}

// Sign vouches for a text, so that a link can be trusted without being stored.
func (s *Service) Sign(ctx context.Context, text string) (string, error) {
	key, err := s.secret(ctx, "link_key", rand.Text()+rand.Text())
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil)[:16]), err
}
