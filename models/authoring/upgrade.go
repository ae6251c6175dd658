package authoring

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"evenkeel/models/account"
	"evenkeel/models/fault"
	"evenkeel/models/store"
)

// Move is a file that an author has changed, and whose default an upgrade has changed since.
type Move struct {
	// Default is what the upgrade did, and Ours what authors had done, to the same text.
	Default, Ours Change
	// Merges reports that the two changed different lines.
	Merges bool
	// SetAside reports that the authors' file no longer works, so members get the default.
	SetAside bool
}

func (s *Service) moved(record store.ContentFile) bool {
	current := s.defaults.Files[record.Path]
	return record.Published.State != store.LayerClear && !bytes.Equal(record.Published.Basis, current) &&
		statusOf(current, through(record.Published, current)) != Unchanged
}

func (s *Service) Moves(ctx context.Context, who account.Account) ([]Move, error) {
	if err := Admit(who); err != nil {
		return nil, err
	}
	records, err := s.records(s.db.Read(ctx))
	var moves []Move
	for _, path := range slices.Sorted(maps.Keys(records)) {
		record, setAside := records[path], slices.Contains(s.SetAside(), path)
		if !s.moved(record) && !setAside {
			continue
		}
		basis := textThen(store.Layer{Basis: record.Published.Basis})
		move := Move{Default: Change{path, basis, s.defaults.Files[path]}, Ours: Change{path, basis, through(record.Published, nil)}, SetAside: setAside}
		_, move.Merges = merge(basis, move.Ours.After, move.Default.After)
		moves = append(moves, move)
	}
	return moves, err
}

// Settlement is what an author does about a Move.
type Settlement string

const (
	MergeBoth   Settlement = "merge"   // drafts the file with both changes
	TakeDefault Settlement = "default" // drafts the new default
	KeepOurs    Settlement = "keep"    // stops showing the move
)

func (s *Service) Settle(ctx context.Context, who account.Account, path string, how Settlement) error {
	moves, err := s.Moves(ctx, who)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(moves, func(m Move) bool { return m.Ours.Path == path })
	if at < 0 {
		return fault.New(fault.Conflict, "That has been settled already.")
	}
	move := moves[at]
	switch merged, ok := merge(move.Ours.Before, move.Ours.After, move.Default.After); {
	case how == MergeBoth && ok:
		return s.draftAfresh(ctx, who, path, merged)
	case how == TakeDefault:
		return s.draftAfresh(ctx, who, path, move.Default.After)
	case how == KeepOurs && statusOf(s.Live().Files[path], move.Ours.After) == Unchanged:
		return s.rebase(ctx, who, path)
	}
	return fault.New(fault.Invalid, "This version of Evenkeel needs its change to the file. Take the new built-in text, and make your changes to that.")
}

func (s *Service) rebase(ctx context.Context, who account.Account, path string) error {
	if err := MayEdit(who, path); err != nil {
		return err
	}
	return s.db.Write(ctx, func(q *store.Queries) error {
		record, err := q.HoldContentFile(path)
		if err != nil {
			return err
		}
		record.Published.Basis = s.defaults.Files[path]
		return q.SaveContentFile(record)
	})
}
