package account

import (
	"errors"
	"testing"
	"time"

	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

func TestALoginInFlightMeetsWhatChangedMeanwhile(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		const password = "a few unrelated words"
		s, ctx := NewService(db, time.Now), t.Context()
		reset := func(data *store.Owned) error { return replacePassword(data, UsualCost.Hash("some other words")) }
		twoStep := func(data *store.Owned) error { return setTwoStep(data, true) }
		for name, c := range map[string]struct {
			change func(*store.Owned) error
			want   error
		}{
			"reset":     {reset, errNoMatch},
			"suspended": {func(data *store.Owned) error { return data.SetSuspended(true) }, ErrSuspended},
			"two-step":  {twoStep, nil},
			"both":      {func(data *store.Owned) error { return errors.Join(twoStep(data), reset(data)) }, errNoMatch},
		} {
			who, addErr := s.Add(ctx, name+"@example.org", password, []Role{Member})
			verified, verifyErr := s.verify(ctx, who.Email, password, "")
			if err := errors.Join(addErr, verifyErr, db.WriteAs(ctx, who.ID, c.change)); err != nil {
				t.Fatal(err)
			}
			pass, err := s.issuePass(ctx, verified, Browser{})
			if _, loginErr := s.ByLogin(ctx, pass.Token); !errors.Is(err, c.want) || pass.NeedsCode != (c.want == nil) || loginErr == nil {
				t.Errorf("%s: got %+v, %v", name, pass, err)
			}
		}
	})
}
