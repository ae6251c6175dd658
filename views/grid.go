package views

import (
	"slices"

	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/sheet"
	"evenkeel/models/fault"
	"evenkeel/models/workbook"
	"evenkeel/views/paths"
)

// rulesPerPage keeps the page, and the marks that follow each edit, small at any size of table.
const rulesPerPage = 50

func BookPath(ref workbook.Ref) paths.Book {
	if table, ok := ref.(workbook.CoachTable); ok {
		return paths.CoachTable(string(table))
	}
	id, _ := ref.(workbook.ModelID)
	return paths.Model(int64(id))
}

// GridState is what came of a GridForm.
type GridState struct {
	Book *workbook.Book
	At   sheet.Cursor
	// Whole is set if more has changed than the cells that were typed in.
	Whole bool
	// Unsaved entries stay in their fields.
	Unsaved []sheet.Entry
	// Returning is set on coming back from a change made on the page of files.
	Returning bool

	saved, problem string
}

// Advance takes in a change, unless it was refused and so gave no book.
func (s *GridState) Advance(form *GridForm, book *workbook.Book, outcome sheet.Outcome) {
	if book != nil {
		form.Revision = book.Revision
		s.Book, s.At, s.saved, s.Whole = book, outcome.At, outcome.Label, s.Whole || outcome.Reshaped
	}
}

// Refuse keeps what was typed: in its fields or, after a conflict, beside what is there now.
func (s *GridState) Refuse(form *GridForm, err error) {
	if s.problem = err.Error(); fault.Is(err, fault.Conflict) || form.Command == gridKeepMine {
		form.mine = slices.DeleteFunc(form.mine, func(old sheet.Entry) bool { return entryFor(s.Unsaved, old.Field) != nil })
		form.mine, s.Unsaved, s.Book, s.Whole = append(form.mine, s.Unsaved...), nil, nil, true
	}
}

func entryFor(entries []sheet.Entry, f sheet.Field) *sheet.Entry {
	if i := slices.IndexFunc(entries, func(entry sheet.Entry) bool { return entry.Field == f }); i >= 0 {
		return &entries[i]
	}
	return nil
}

// Grid is the table editor, on one page of one sheet.
type Grid struct {
	GridState
	form   GridForm
	review *sheet.Review
	sheet  sheet.Sheet
	// first and last are the rules on the page.
	first, last int
	findings    []analysis.Finding
	marks       map[int]sheet.Mark
	trial       *sheet.Trial
	// choices are the columns' pick lists, and seen the checksums of the fields drawn so far.
	choices map[int][]string
	seen    []string
}

func NewGrid(form GridForm, state GridState) (*Grid, error) {
	review, err := state.Book.Review()
	if err != nil {
		return nil, err
	}
	g := &Grid{GridState: state, form: form, review: review, choices: map[int][]string{}}
	g.Whole = g.Whole || form.Revision != g.Book.Revision
	if g.Returning {
		g.saved = g.Book.Undo
	}
	g.sheet, g.At = g.Book.Locate(g.At)
	g.findings = slices.Concat(review.Findings(g.sheet), review.Report.Findings)
	sheet.Rank(g.findings, g.At.Rule)
	g.marks = sheet.Marks(g.findings)
	if form.trying() && !g.sheet.Knowledge {
		g.trial = new(review.Try(g.sheet, form.test.Given))
	}
	if g.problem == "" && form.Command == string(sheet.Paste) {
		g.form.block = ""
	}
	if g.problem == "" && form.Command == string(sheet.SaveTest) {
		g.form.test.Name, g.form.test.Expect = "", ""
	}
	g.turnPage()
	return g, nil
}

// turnPage stays on the page that was open, unless a command has led somewhere else.
func (g *Grid) turnPage() {
	shown := g.form.first
	switch {
	case g.form.Command == gridExample && g.trial != nil && len(g.trial.Gave) > 0:
		shown = g.trial.Gave[0]
	case g.At.Rule > 0 && (g.Whole || shown == 0):
		shown = g.At.Rule
	}
	g.first = max(min(shown, g.sheet.Height())-1, 0)/rulesPerPage*rulesPerPage + 1
	g.last = min(g.first+rulesPerPage-1, g.sheet.Height())
}

func (g *Grid) path() paths.Book { return BookPath(g.Book.Ref) }

func (g *Grid) title() string {
	if g.Book.Coach != nil {
		return g.sheet.Decision.Name
	}
	return g.Book.Model.Name
}

func bookPlace(book *workbook.Book) string {
	if book.Coach != nil {
		return paths.AuthorTables
	}
	return paths.AuthorModels
}
