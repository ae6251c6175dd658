package authoring_test

import (
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/authoring"
	"evenkeel/models/fault"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

func TestADraftKeepsAnyBytesAndASecondAuthorGetsAConflict(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		ana, ben := w.Member(account.Author).Account, w.Member(account.Author).Account
		const halfTyped = "rules: [\x00\xff"
		revision, err := w.Authoring.Save(t.Context(), ana, lineTable, []byte(halfTyped), 0)
		apptest.Must(t, err)
		_, err = w.Authoring.Save(t.Context(), ben, lineTable, []byte("other"), 0)
		refused(t, err, fault.Conflict, ana.Email)

		file, err := w.Authoring.Read(t.Context(), ben, lineTable)
		apptest.Must(t, err)
		if string(file.Data) != halfTyped || file.Status != authoring.Changed || file.Revision != revision {
			t.Errorf("got %q, %q, at revision %d", file.Data, file.Status, file.Revision)
		}
		apptest.Must(t, w.Authoring.Discard(t.Context(), ben, lineTable, revision))
		_, err = w.Authoring.Save(t.Context(), ana, lineTable, []byte("late"), revision)
		refused(t, err, fault.Conflict, ben.Email)
		if file, _ := w.Authoring.Read(t.Context(), ana, lineTable); file.Status != authoring.Unchanged {
			t.Errorf("after discarding, the file is %q", file.Status)
		}
	})
}

func TestWhoMaySaveWhat(t *testing.T) {
	w := apptest.New(t)
	member, author, admin := w.Member().Account, w.Member(account.Author).Account, w.Member(account.Admin).Account
	for _, c := range []struct {
		who  account.Account
		path string
		want fault.Code
	}{
		{member, lineTable, fault.Forbidden},
		{author, "safety/conversation.yaml", fault.Forbidden},
		{author, "cues/risk-suicide.yaml", fault.Forbidden},
		{author, "lines/safety.yaml", fault.Forbidden},
		{author, "../outside.yaml", fault.Invalid},
		{author, "topics/.hidden.yaml", fault.Invalid},
		{author, "topics/grief.yaml", ""},
		{admin, "safety/conversation.yaml", ""},
	} {
		_, err := w.Authoring.Save(t.Context(), c.who, c.path, []byte("x"), 0)
		if c.want == "" && err != nil || c.want != "" && !fault.Is(err, c.want) {
			t.Errorf("%v saving %s: got %v, want %q", c.who.Roles, c.path, err, c.want)
		}
	}
}
