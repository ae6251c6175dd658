package authoring_test

import (
	"strings"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/authoring"
	"evenkeel/models/authoring/forms"
	"evenkeel/models/fault"
)

const (
	lineTable    = "tables/line.yaml"
	postponement = "practices/A2-postponement.yaml"
	coachLines   = "lines/coach.yaml"
)

// desk is one author at work.
type desk struct {
	*apptest.World
	t   *testing.T
	who account.Account
}

func deskIn(t *testing.T, w *apptest.World, role account.Role) desk {
	return desk{w, t, w.Member(role).Account}
}

func (d desk) read(path string) authoring.File {
	d.t.Helper()
	file, err := d.Authoring.Read(d.t.Context(), d.who, path)
	apptest.Must(d.t, err)
	return file
}

func (d desk) replace(path, old, replacement string) {
	d.t.Helper()
	file := d.read(path)
	apptest.Holds(d.t, string(file.Data), old)
	_, err := d.Authoring.Save(d.t.Context(), d.who, path, []byte(strings.Replace(string(file.Data), old, replacement, 1)), file.Revision)
	apptest.Must(d.t, err)
}

// fill sends a page of a file's form, with paths and their values.
func (d desk) fill(path, page, command string, pairs ...string) {
	d.t.Helper()
	edit := forms.Edit{At: page, Command: command, Values: map[string][]string{}}
	for i := 0; i < len(pairs); i += 2 {
		edit.Values["/"+pairs[i]] = append(edit.Values["/"+pairs[i]], pairs[i+1])
	}
	_, err := d.Authoring.Edit(d.t.Context(), d.who, path, d.read(path).Revision, authoring.Edit{Edit: edit})
	apptest.Must(d.t, err)
}

func (d desk) discard(path string) {
	apptest.Must(d.t, d.Authoring.Discard(d.t.Context(), d.who, path, d.read(path).Revision))
}

func (d desk) review() authoring.Review {
	d.t.Helper()
	review, err := d.Authoring.Review(d.t.Context(), d.who, nil)
	apptest.Must(d.t, err)
	return review
}

func revisionsOf(drafts []authoring.File) map[string]int64 {
	revisions := map[string]int64{}
	for _, draft := range drafts {
		revisions[draft.Path] = draft.Revision
	}
	return revisions
}

func (d desk) tryPublishing() error {
	return d.Authoring.Publish(d.t.Context(), d.who, revisionsOf(d.review().Drafts), "")
}

func (d desk) publish() {
	d.t.Helper()
	apptest.Must(d.t, d.tryPublishing())
}

func (d desk) rollBack(number int64) error {
	p, err := d.Authoring.ReviewRollBack(d.t.Context(), d.who, number)
	apptest.Must(d.t, err)
	return d.Authoring.RollBack(d.t.Context(), d.who, number, p.Follows)
}

func refused(t *testing.T, err error, code fault.Code, parts ...string) {
	t.Helper()
	if !fault.Is(err, code) {
		t.Fatalf("got %v, want a fault of the kind %q", err, code)
	}
	apptest.Holds(t, err.Error(), parts...)
}
