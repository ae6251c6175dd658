package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"evenkeel/models/fault"
	"evenkeel/models/store"
)

const (
	MinPasswordLength = 8
	maxPasswordLength = 256
	saltBytes         = 16
	keyBytes          = 32
	costFormat        = "m=%d,t=%d,p=%d"
)

type argonCost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

// currentCost is OWASP's recommendation for argon2id. Each hash records its own.
var currentCost = argonCost{memoryKiB: 19 * 1024, passes: 2, lanes: 1}

// hashing bounds the memory that a burst of logins can take.
var hashing = make(chan struct{}, 4)

// SetPassword replaces a password and ends every login that the old one began.
func (s *Service) SetPassword(ctx context.Context, who Account, password string) error {
	if problem := passwordProblem(password); problem != "" {
		return fault.Fields{"password": problem}.Err()
	}
	hash := hashPassword(password)
	return s.db.WriteAs(ctx, who.ID, func(data *store.Owned) error {
		if err := data.SetPasswordHash(hash); err != nil {
			return err
		}
		return data.DeleteCredentials(store.Login, store.PasswordReset, store.TelegramCode)
	})
}

// ChangePassword is SetPassword for someone who must first prove the present one.
func (s *Service) ChangePassword(ctx context.Context, who Account, current, password, address string) error {
	_, err := s.Verify(ctx, who.Email, current, address)
	if fault.Is(err, fault.Unauthorized) {
		return fault.Fields{"current": "That isn't your current password."}.Err()
	}
	if err != nil {
		return err
	}
	return s.SetPassword(ctx, who, password)
}

func passwordProblem(password string) string {
	switch length := utf8.RuneCountInString(password); {
	case length < MinPasswordLength:
		return fmt.Sprintf("Use at least %d characters. A few unrelated words work well.", MinPasswordLength)
	case length > maxPasswordLength:
		return fmt.Sprintf("Use at most %d characters.", maxPasswordLength)
	}
	return ""
}

func hashPassword(password string) string {
	salt := make([]byte, saltBytes)
	rand.Read(salt)
	cost, encode := currentCost, base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s",
		argon2.Version, cost.memoryKiB, cost.passes, cost.lanes, encode(salt), encode(cost.derive(password, salt)))
}

func passwordMatches(hash, password string) bool {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 {
		return false
	}
	var cost argonCost
	_, costErr := fmt.Sscanf(parts[3], costFormat, &cost.memoryKiB, &cost.passes, &cost.lanes)
	salt, saltErr := base64.RawStdEncoding.DecodeString(parts[4])
	key, keyErr := base64.RawStdEncoding.DecodeString(parts[5])
	if costErr != nil || saltErr != nil || keyErr != nil {
		return false
	}
	return subtle.ConstantTimeCompare(key, cost.derive(password, salt)) == 1
}

func (c argonCost) derive(password string, salt []byte) []byte {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	// Keyboards differ in how they compose accents.
	return argon2.IDKey([]byte(norm.NFKC.String(password)), salt, c.passes, c.memoryKiB, c.lanes, keyBytes)
}
