package admin_test

import (
	"sync"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/admin"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

var proof = account.Proof{Password: apptest.Password}

// atOnce counts the jobs that succeed.
func atOnce(jobs ...func() error) (succeeded int) {
	errs := make([]error, len(jobs))
	var group sync.WaitGroup
	for i, job := range jobs {
		group.Go(func() { errs[i] = job() })
	}
	group.Wait()
	for _, err := range errs {
		if err == nil {
			succeeded++
		}
	}
	return succeeded
}

func TestOfAdminsWhoAllStepDownAtOnceOneRemains(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w, ctx, member := apptest.On(t, db), t.Context(), []account.Role{account.Member}
		a, b, c, d := w.Member(account.Admin), w.Member(account.Admin), w.Member(account.Admin), w.Member(account.Admin)
		succeeded := atOnce(
			func() error { return w.Admin.SetRoles(ctx, a.Account, a.ID, member, proof) },
			func() error { return w.Admin.SetRoles(ctx, b.Account, b.ID, member, proof) },
			func() error { return w.Admin.SetRoles(ctx, c.Account, c.ID, member, proof) },
			func() error { return w.Accounts.Delete(ctx, d.Account, proof) },
		)
		if left, err := db.Read(ctx).CountUsers(store.Roster{Role: string(account.Admin)}); succeeded != 3 || left != 1 || err != nil {
			t.Errorf("%d stepped down, and %d are left (%v)", succeeded, left, err)
		}
	})
}

func TestOfTwoAdminsWhoSuspendEachOtherOneDoes(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w, ctx := apptest.On(t, db), t.Context()
		a, b := w.Member(account.Admin), w.Member(account.Admin)
		w.Member(account.Admin) // so that neither is the last
		if n := atOnce(
			func() error { return w.Admin.Do(ctx, a.Account, b.ID, admin.Suspend, proof) },
			func() error { return w.Admin.Do(ctx, b.Account, a.ID, admin.Suspend, proof) },
		); n != 1 {
			t.Errorf("%d did", n)
		}
	})
}

func TestAnInvitationAndACodeWorkOnceInARace(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w, ctx := apptest.On(t, db), t.Context()
		boss := w.Member(account.Admin)
		token, err := w.Admin.Invite(ctx, boss.Account, "Pat", account.Roles, proof)
		apptest.Must(t, err)
		join := func(email string) func() error {
			return func() error {
				_, err := w.Accounts.SignUp(ctx, account.SignUp{Email: email, Password: apptest.Password, Adult: true, Admission: token})
				return err
			}
		}
		code := boss.WithTwoStep().Code()
		useCode := func() error {
			_, err := w.Accounts.AddNamedToken(ctx, boss.Account, "A name", account.Proof{Password: apptest.Password, Code: code})
			return err
		}
		if joined, used := atOnce(join("a@example.org"), join("b@example.org"), join("c@example.org")), atOnce(useCode, useCode, useCode); joined != 1 || used != 1 {
			t.Errorf("the invitation worked %d times, and the code %d", joined, used)
		}
	})
}

func TestAnotherServerFollowsASwitch(t *testing.T) {
	w, ctx := apptest.New(t), t.Context()
	other := account.NewService(w.DB, w.Now)
	if other.ChatIsOff(ctx) {
		t.Fatal("the chat begins off")
	}
	apptest.Must(t, w.Admin.SetSwitches(ctx, w.Member(account.Admin).Account, account.Switches{account.ChatOff}, proof))
	for deadline := time.Now().Add(5 * time.Second); !other.ChatIsOff(ctx); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never did")
		}
	}
}
