package authoring

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/fault"
	"evenkeel/models/store"
)

// File is a content file as authors see it. Its bytes are shared, and must not be changed.
type File struct {
	Path string // within the content folder, such as "tables/line.yaml"
	// Data is the draft, or with none what is published. It is nil when the draft removes the file.
	Data []byte
	// Published is nil for a file that members don't have.
	Published []byte
	// Revision rises whenever Data changes. It is 0 for a file that nobody has touched.
	Revision int64
	Status   Status
	// Overtaken marks a draft that began before the file was last imported or rolled back.
	Overtaken bool
	EditedAt  time.Time
}

// Status is how a file's draft differs from what is published.
type Status string

const (
	Unchanged Status = ""
	Added     Status = "added"
	Changed   Status = "changed"
	Removed   Status = "removed"
)

var errNoFile = fault.New(fault.NotFound, "There's no such content. Its draft may have been discarded.")

// Read gives a file's draft, or what is published if it has none.
func (s *Service) Read(ctx context.Context, who account.Account, path string) (File, error) {
	if err := Admit(who); err != nil {
		return File{}, err
	}
	if checkPath(path) != nil {
		return File{}, errNoFile
	}
	record, err := s.db.Read(ctx).ContentFile(path)
	if err != nil && !fault.Is(err, fault.NotFound) {
		return File{}, err
	}
	file := s.fileOf(record, path)
	if !file.exists() {
		return File{}, errNoFile
	}
	return file, nil
}

// List gives the files beneath a folder by path, or with "" every file.
func (s *Service) List(ctx context.Context, who account.Account, folder string) ([]File, error) {
	if err := Admit(who); err != nil {
		return nil, err
	}
	records, err := s.records(s.db.Read(ctx))
	var files []File
	for _, path := range slices.Sorted(maps.Keys(records)) {
		if file := s.fileOf(records[path], path); file.exists() && (folder == "" || strings.HasPrefix(path, folder+"/")) {
			files = append(files, file)
		}
	}
	return files, err
}

// Save keeps data as a file's draft, valid or not, and returns the new revision.
// It is a fault.Conflict if the file is no longer at the revision that the author saw.
// A file that doesn't exist is saved at revision 0.
func (s *Service) Save(ctx context.Context, who account.Account, path string, data []byte, revision int64) (int64, error) {
	if len(data) > catalog.MaxFileBytes {
		return 0, fault.New(fault.TooLong, "A content file can be %d MB at most.", catalog.MaxFileBytes>>20)
	}
	return s.redraft(ctx, who, path, revision, func(File) []byte { return present(data) })
}

// Remove drafts a file's removal. A file that was never published is gone at once.
func (s *Service) Remove(ctx context.Context, who account.Account, path string, revision int64) error {
	_, err := s.redraft(ctx, who, path, revision, func(File) []byte { return nil })
	return err
}

// Discard drops a file's draft.
func (s *Service) Discard(ctx context.Context, who account.Account, path string, revision int64) error {
	_, err := s.redraft(ctx, who, path, revision, asPublished)
	return err
}

// DiscardAll drops drafts, each at the revision that the author looked over. If any has changed since, it drops none.
func (s *Service) DiscardAll(ctx context.Context, who account.Account, revisions map[string]int64) error {
	return s.db.Write(ctx, func(q *store.Queries) error {
		for _, path := range slices.Sorted(maps.Keys(revisions)) {
			if _, err := s.redraftIn(q, who, path, revisions[path], asPublished); err != nil {
				return err
			}
		}
		return nil
	})
}

func asPublished(file File) []byte { return file.Published }

func (s *Service) redraft(ctx context.Context, who account.Account, path string, revision int64, text func(File) []byte) (next int64, err error) {
	err = s.db.Write(ctx, func(q *store.Queries) error {
		next, err = s.redraftIn(q, who, path, revision, text)
		return err
	})
	return next, err
}

func (s *Service) redraftIn(q *store.Queries, who account.Account, path string, revision int64, text func(File) []byte) (next int64, err error) {
	if err := cmp.Or(MayEdit(who, path), checkPath(path)); err != nil {
		return 0, err
	}
	record, err := q.HoldContentFile(path)
	if err != nil {
		return 0, err
	}
	file := s.fileOf(record, path)
	if revision != record.Revision && (file.exists() || revision != 0) {
		return 0, conflict(q, who, record)
	}
	draft := layerOver(file.Published, text(file))
	if draft.State != store.LayerClear && file.Status != Unchanged {
		draft.Basis = record.Draft.Basis
	}
	record.Draft, record.Revision, record.AuthorID, record.EditedAt = draft, record.Revision+1, &who.ID, s.now().UTC()
	return record.Revision, q.SaveContentFile(record)
}

func conflict(q *store.Queries, who account.Account, record store.ContentFile) error {
	other, err := q.Email(record.AuthorID)
	if err != nil {
		return err
	}
	if other == who.Email {
		return fault.New(fault.Conflict, "You changed this in another tab or window after opening it here, so this edit wasn't saved over it.")
	}
	return fault.New(fault.Conflict, "%s changed this after you opened it, so your edit wasn't saved over theirs.", cmp.Or(other, "Someone"))
}

// records has an entry for every file that has a default or a row.
func (s *Service) records(q *store.Queries) (map[string]store.ContentFile, error) {
	records := map[string]store.ContentFile{}
	for path := range s.defaults.Files {
		records[path] = store.ContentFile{Path: path}
	}
	rows, err := q.ContentFiles()
	for _, row := range rows {
		records[row.Path] = row
	}
	return records, err
}

func (s *Service) fileOf(record store.ContentFile, path string) File {
	file := File{Path: path, Revision: record.Revision, EditedAt: record.EditedAt}
	file.Published = through(record.Published, s.defaults.Files[path])
	file.Data = through(record.Draft, file.Published)
	file.Status = statusOf(file.Published, file.Data)
	file.Overtaken = file.Status != Unchanged && !bytes.Equal(record.Draft.Basis, file.Published)
	return file
}

func (f File) exists() bool { return f.Data != nil || f.Published != nil }

func statusOf(before, after []byte) Status {
	switch {
	case before == nil && after != nil:
		return Added
	case before != nil && after == nil:
		return Removed
	case !bytes.Equal(before, after):
		return Changed
	}
	return Unchanged
}

// through is the text that shows when a layer lies over another. Nil is no file.
func through(layer store.Layer, beneath []byte) []byte {
	switch layer.State {
	case store.LayerEdited:
		return present(layer.Data)
	case store.LayerRemoved:
		return nil
	}
	return beneath
}

// layerOver is the layer that makes text show over what is beneath.
func layerOver(beneath, text []byte) store.Layer {
	switch statusOf(beneath, text) {
	case Unchanged:
		return store.Layer{}
	case Removed:
		return store.Layer{State: store.LayerRemoved, Basis: beneath}
	}
	return store.Layer{State: store.LayerEdited, Data: text, Basis: beneath}
}

// present keeps an empty file from passing for a missing one.
func present(data []byte) []byte {
	if data == nil {
		return []byte{}
	}
	return data
}
