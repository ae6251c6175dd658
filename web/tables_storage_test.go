package web_test

import (
	"sync"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/models/dmn/sheet"
	"evenkeel/models/fault"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/models/workbook"
)

func TestOfSimultaneousTableEditsOneIsSavedAndCanBeUndone(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, db *store.DB) {
		w := apptest.On(t, db)
		author, books := w.Member(account.Author).Account, workbook.Service{DB: db, Authoring: w.Authoring, Now: w.Now}
		model, err := books.NewModel(t.Context(), author, "Fees")
		apptest.Must(t, err)
		cell := sheet.Field{Part: sheet.Cell, Rule: 1, Column: 1}
		for _, ref := range []workbook.Ref{model, workbook.CoachTable("decline")} {
			before, err := books.Open(t.Context(), author, ref)
			apptest.Must(t, err)
			texts, saved := []string{"≥ 1", "≤ 2", "é", "è"}, make(chan string, 4)
			var edits sync.WaitGroup
			for _, text := range texts {
				edits.Go(func() {
					_, _, err := books.Edit(t.Context(), author, ref, before.Revision, sheet.Edit{Verb: sheet.Enter, Entries: []sheet.Entry{{Field: cell, Text: text}}})
					if err == nil {
						saved <- text
					} else if !fault.Is(err, fault.Conflict) {
						t.Error(err)
					}
				})
			}
			if edits.Wait(); len(saved) != 1 {
				t.Fatalf("%d edits to %v were saved", len(saved), ref)
			}
			undone, _, err := books.Step(t.Context(), author, ref, before.Revision+1, workbook.Undo)
			apptest.Must(t, err)
			redone, _, err := books.Step(t.Context(), author, ref, undone.Revision, workbook.Redo)
			apptest.Must(t, err)
			if back, again := undone.Sheets()[0].Text(cell), redone.Sheets()[0].Text(cell); back != before.Sheets()[0].Text(cell) || again != <-saved {
				t.Errorf("undoing gives %q, and redoing %q", back, again)
			}
		}
		apptest.Must(t, books.DeleteModel(t.Context(), author, model))
	})
}
