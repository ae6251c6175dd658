package workbook

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"evenkeel/models/account"
	"evenkeel/models/dmn/sheet"
	"evenkeel/models/fault"
	"evenkeel/models/store"
)

// Each author has a history of their own edits to each book. A step holds the bytes that
// changed, and applies only to exactly the bytes that it left, so it can't undo anyone else's work.
const (
	maxSteps        = 100
	maxHistoryBytes = 32 << 20
)

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// steps finds what can be undone and redone from the book as it is. Either may be the zero edit.
func (s Service) steps(ctx context.Context, who account.Account, b *Book) (undo, redo store.TableEdit, err error) {
	edits, err := s.DB.ReadAs(ctx, who.ID).TableEdits(b.subject())
	hash := hashOf(b.data)
	done := slices.IndexFunc(edits, func(e store.TableEdit) bool { return !e.Undone })
	if done < 0 {
		done = len(edits)
	} else if edits[done].HashAfter == hash {
		undo = edits[done]
	}
	if done > 0 && edits[done-1].HashBefore == hash {
		redo = edits[done-1]
	}
	return undo, redo, err
}

func (s Service) readHistory(ctx context.Context, who account.Account, b *Book) error {
	undo, redo, err := s.steps(ctx, who, b)
	b.Undo, b.Redo = undo.Label, redo.Label
	return err
}

func (s Service) remember(ctx context.Context, who account.Account, b *Book, before []byte, outcome sheet.Outcome) error {
	step := difference(before, b.data)
	step.Subject, step.Label = b.subject(), outcome.Label
	step.AtSheet, step.AtRule, step.AtColumn = outcome.At.Sheet, outcome.At.Rule, outcome.At.Column
	b.Undo, b.Redo = step.Label, ""
	return s.DB.WriteAs(ctx, who.ID, func(o *store.Owned) error {
		edits, err := o.TableEdits(step.Subject)
		if err != nil {
			return err
		}
		var kept []int64
		size := 0
		for _, edit := range slices.DeleteFunc(edits, func(e store.TableEdit) bool { return e.Undone }) {
			if size += edit.Size; len(kept)+1 < maxSteps && size <= maxHistoryBytes {
				kept = append(kept, edit.ID)
			}
		}
		if err := o.KeepTableEdits(step.Subject, kept); err != nil {
			return err
		}
		return o.AddTableEdit(&step)
	})
}

// difference leaves out what both start and end with.
func difference(before, after []byte) store.TableEdit {
	start, end, shorter := 0, 0, min(len(before), len(after))
	for start < shorter && before[start] == after[start] {
		start++
	}
	for start+end < shorter && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	return store.TableEdit{
		HashBefore: hashOf(before), HashAfter: hashOf(after),
		Start: start, Removed: before[start : len(before)-end], Inserted: after[start : len(after)-end],
	}
}

// Direction is a way through an author's history.
type Direction string

const (
	Undo Direction = "undo"
	Redo Direction = "redo"
)

// Step undoes or redoes one of the author's own edits.
func (s Service) Step(ctx context.Context, who account.Account, ref Ref, revision int64, way Direction) (*Book, sheet.Outcome, error) {
	b, err := s.openAt(ctx, who, ref, revision)
	if err != nil {
		return nil, sheet.Outcome{}, err
	}
	step, err := s.takeStep(ctx, who, b, way)
	if err != nil {
		return nil, sheet.Outcome{}, err
	}
	if b.Document, err = ref.decode(b); err != nil {
		return nil, sheet.Outcome{}, err
	}
	if err := s.put(ctx, who, b); err != nil {
		return nil, sheet.Outcome{}, err
	}
	if err := s.DB.WriteAs(ctx, who.ID, func(o *store.Owned) error { return o.MarkTableEdit(step.ID, way == Undo) }); err != nil {
		return nil, sheet.Outcome{}, err
	}
	at := sheet.Cursor{Sheet: step.AtSheet, Rule: step.AtRule, Column: step.AtColumn}
	return b, sheet.Outcome{Label: string(way) + " “" + step.Label + "”", At: at, Reshaped: true}, s.readHistory(ctx, who, b)
}

// takeStep changes the book's bytes.
func (s Service) takeStep(ctx context.Context, who account.Account, b *Book, way Direction) (store.TableEdit, error) {
	step, redo, err := s.steps(ctx, who, b)
	if way == Redo {
		step = redo
	}
	if err != nil {
		return step, err
	}
	if step.ID == 0 {
		return step, fault.New(fault.Invalid, "There's nothing of yours to %s.", way)
	}
	if step, err = s.DB.ReadAs(ctx, who.ID).TableEdit(step.ID); err != nil {
		return step, err
	}
	out, in := step.Inserted, step.Removed
	if way == Redo {
		out, in = in, out
	}
	b.data = slices.Concat(b.data[:step.Start], in, b.data[step.Start+len(out):])
	return step, nil
}
