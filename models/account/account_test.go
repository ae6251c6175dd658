package account_test

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/fault"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

func signUp(email string) account.SignUp {
	return account.SignUp{Email: email, Password: apptest.Password, Adult: true, Local: true}
}

func TestOfSimultaneousSignUpsOnlyOneHoldsEveryRole(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		var group sync.WaitGroup
		for i := range 6 {
			group.Go(func() {
				if _, err := w.Accounts.SignUp(t.Context(), signUp(fmt.Sprintf("p%d@example.org", i))); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		all, err := w.Accounts.List(t.Context())
		apptest.Must(t, err)
		staff := slices.DeleteFunc(all, func(a account.Account) bool { return slices.Equal(a.Roles, []account.Role{account.Member}) })
		if len(staff) != 1 || !slices.Equal(staff[0].Roles, account.Roles) {
			t.Errorf("accounts with more than the member's role: %v", staff)
		}
	})
}

func TestSignUpNamesWhatIsWrong(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		taken := w.Member().Email
		for want, change := range map[string]func(*account.SignUp){
			"email: Enter":      func(s *account.SignUp) { s.Email = "Name <a@example.org>" },
			"email: There is":   func(s *account.SignUp) { s.Email = " P" + taken[1:] },
			"password: Use at ": func(s *account.SignUp) { s.Password = "short" },
			"adult: ":           func(s *account.SignUp) { s.Adult = false },
		} {
			form := signUp("new@example.org")
			change(&form)
			_, err := w.Accounts.SignUp(t.Context(), form)
			apptest.Holds(t, fmt.Sprint(err), want)
		}
	})
}

func TestGuessesAreThrottledWithoutLockingTheMemberOut(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		email := w.Member().Email
		verify := func(password, address string) error {
			_, err := w.Accounts.Verify(t.Context(), email, password, address)
			return err
		}
		for range 10 {
			apptest.Must(t, verify(apptest.Password, "home"))
		}
		for i := range 8 {
			if err := verify("a guess", "stranger"); !fault.Is(err, fault.Unauthorized) {
				t.Fatalf("guess %d: %v", i, err)
			}
		}
		if err := verify(apptest.Password, "stranger"); !fault.Is(err, fault.RateLimited) {
			t.Errorf("the ninth try: %v", err)
		}
		apptest.Must(t, verify(apptest.Password, "home"))
		w.Advance(16 * time.Minute)
		apptest.Must(t, verify(apptest.Password, "stranger"))
	})
}

func TestALoginEnds(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w, ctx := apptest.On(t, db), t.Context()
		who := w.Member().Account
		for name, end := range map[string]func(token string){
			"at logout":           func(token string) { apptest.Must(t, w.Accounts.EndLogin(ctx, token)) },
			"on every device":     func(string) { apptest.Must(t, w.Accounts.EndAllLogins(ctx, who, "")) },
			"with a new password": func(string) { apptest.Must(t, w.Accounts.SetPassword(ctx, who, "another password")) },
			"with age":            func(string) { w.Advance(account.LoginLifetime) },
		} {
			pass, err := w.Accounts.StartLogin(ctx, who, account.Browser{})
			token := pass.Token
			apptest.Must(t, err)
			if holder, err := w.Accounts.ByLogin(ctx, token); err != nil || holder.ID != who.ID {
				t.Fatalf("a new login gives %v, %v", holder, err)
			}
			if _, err := w.Accounts.ByAPIToken(ctx, token); err == nil {
				t.Error("a login works as an API token")
			}
			end(token)
			if _, err := w.Accounts.ByLogin(ctx, token); !fault.Is(err, fault.Unauthorized) {
				t.Errorf("it doesn't end %s: %v", name, err)
			}
		}
	})
}

func TestPasswordsAreStoredAsArgon2id(t *testing.T) {
	w := apptest.New(t)
	w.Accounts = account.NewService(w.DB, w.Now)
	user, err := w.DB.Read(t.Context()).UserByEmail(w.Member().Email)
	apptest.Must(t, err)
	apptest.Holds(t, user.PasswordHash, "$argon2id$v=19$m=19456,t=2,p=1$", "!"+apptest.Password)
}

func TestCountries(t *testing.T) {
	for code, want := range map[string]string{"GB": "United Kingdom", "NZ": "New Zealand", "UK": "", "EU": "", "ZZ": "", "DD": "", "gb": ""} {
		if got := account.CountryName(code); got != want {
			t.Errorf("%s is %q, want %q", code, got, want)
		}
	}
	// ISO 3166 assigns 249 codes, and Kosovo uses XK.
	if got := len(account.Countries()); got != 250 {
		t.Errorf("there are %d countries: %v", got, account.Countries())
	}
}

func TestGuessesMadeAtOnceAreAllCounted(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		email := w.Member().Email
		var judged atomic.Int32
		var group sync.WaitGroup
		for range 32 {
			group.Go(func() {
				if _, err := w.Accounts.Verify(t.Context(), email, "a guess", "stranger"); !fault.Is(err, fault.RateLimited) {
					judged.Add(1)
				}
			})
		}
		group.Wait()
		if judged.Load() != 8 {
			t.Errorf("%d guesses were judged", judged.Load())
		}
	})
}
