package workbook

import (
	"cmp"
	"context"
	"errors"
	"math"
	"path"
	"slices"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/authoring"
	"evenkeel/models/catalog"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/formats"
	"evenkeel/models/dmn/sheet"
	"evenkeel/models/dmn/trace"
	"evenkeel/models/fault"
)

// CoachTable is a file among the coach's tables, by its name without the extension.
type CoachTable string

var errNoTable = fault.New(fault.NotFound, "The coach has no such table.")

func (t CoachTable) subject() string { return authoring.TablesFolder + "/" + string(t) }

// shelf is the drafts of the coach's tables, and what they are proved against.
type shelf struct {
	files []authoring.File
	proof catalog.TableProof
	live  *catalog.Snapshot
}

func (s Service) shelf(ctx context.Context, who account.Account) (shelf, error) {
	files, err := s.Authoring.List(ctx, who, "")
	found := shelf{live: s.Authoring.Live()}
	for _, file := range files {
		switch folder := path.Dir(file.Path); {
		case file.Data == nil:
		case file.Path == catalog.NarrativeFile:
			found.proof.Narrative, _ = trace.ReadNarrative(file.Data) // its own editor says what is wrong with it
		case folder == authoring.TablesFolder:
			found.files = append(found.files, file)
		case folder == authoring.PracticesFolder:
			if id := file.PracticeID(); id != "" {
				found.proof.PracticeIDs = append(found.proof.PracticeIDs, id)
			}
		}
	}
	return found, err
}

func tableOf(file authoring.File) CoachTable {
	return CoachTable(strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path)))
}

func (f shelf) book(file authoring.File) *Book {
	return &Book{Ref: tableOf(file), Revision: file.Revision, data: file.Data, Coach: &Coach{
		About: formats.OpeningComment(file.Data), Drafted: file.Status != authoring.Unchanged,
		Path: file.Path, proof: f.proof, published: file.Published, live: f.live,
	}}
}

func (t CoachTable) load(ctx context.Context, s Service, who account.Account) (*Book, error) {
	found, err := s.shelf(ctx, who)
	if err != nil {
		return nil, err
	}
	for _, file := range found.files {
		if tableOf(file) == t {
			return found.book(file), nil
		}
	}
	return nil, errNoTable
}

func (CoachTable) save(ctx context.Context, s Service, who account.Account, b *Book) (int64, error) {
	return s.Authoring.Save(ctx, who, b.Coach.Path, b.data, b.Revision)
}

func (CoachTable) decode(b *Book) (*sheet.Document, error) {
	document, err := sheet.ReadFile(b.Coach.Path, b.data)
	if err != nil {
		return nil, fault.New(fault.Invalid, "The draft of %s can't be read as a table: %v. Mend its text or discard it, from the Publish page.", b.Coach.Path, err)
	}
	document.Narrative = b.Coach.proof.Narrative
	return document, nil
}

// encode reads its YAML back, so that the findings are those of the very file that would be published.
func (CoachTable) encode(b *Book) ([]byte, error) {
	data := formats.RewriteYAML(b.data, b.Model)
	model, err := formats.ReadYAML(data)
	b.Model = model
	return data, err
}

// TableSummary is a line in the list of the coach's tables.
type TableSummary struct {
	Table CoachTable
	Name  string
	*Coach
	Rules, Errors int
	// Unreadable says why the draft can't be opened, if it can't.
	Unreadable string
	// Activity describes the part of a coaching turn that the table serves.
	Activity string
	// point is its place among the narrative's decision points.
	point int
}

// CoachTables lists the tables in the order in which a turn consults them.
func (s Service) CoachTables(ctx context.Context, who account.Account) ([]TableSummary, error) {
	found, err := s.shelf(ctx, who)
	var summaries []TableSummary
	for _, file := range found.files {
		b := found.book(file)
		summary := TableSummary{Table: tableOf(file), Name: string(tableOf(file)), Coach: b.Coach, point: math.MaxInt}
		if err := summary.read(b); err != nil {
			summary.Unreadable = err.Error()
		}
		summaries = append(summaries, summary)
	}
	slices.SortStableFunc(summaries, func(a, b TableSummary) int { return cmp.Compare(a.point, b.point) })
	return summaries, err
}

func (t *TableSummary) read(b *Book) (err error) {
	if b.Document, err = b.decode(b); err != nil {
		return err
	}
	review, err := b.Review()
	if err != nil {
		return err
	}
	var names []string
	for _, s := range b.Sheets() {
		names, t.Rules = append(names, s.Decision.Name), t.Rules+s.Height()
	}
	t.Name, t.Errors = strings.Join(names, ", "), review.Report.Count(analysis.Error)
	if b.Narrative != nil {
		t.place(b.Narrative, b.Sheets()[0].Decision.ID)
	}
	return nil
}

func (t *TableSummary) place(narrative *trace.Narrative, decisionID string) {
	point := slices.IndexFunc(narrative.Points, func(p trace.Point) bool { return p.ID == decisionID })
	for _, activity := range narrative.Activities {
		if point >= 0 && activity.ID == narrative.Points[point].ActivityID {
			t.Activity, t.point = activity.Description, point
		}
	}
}

// Guidance gathers the drafts of all the coach's tables into one model, to hand over.
func (s Service) Guidance(ctx context.Context, who account.Account) (*Book, error) {
	found, err := s.shelf(ctx, who)
	if err != nil {
		return nil, err
	}
	whole := sheet.New("Coach guidance")
	whole.Model.Decisions, whole.Narrative = nil, found.proof.Narrative
	for _, file := range found.files {
		b := found.book(file)
		document, unreadable := b.decode(b)
		if err = errors.Join(err, unreadable); unreadable == nil {
			whole.Model.Decisions = append(whole.Model.Decisions, document.Model.Decisions...)
		}
	}
	return &Book{Document: whole}, err
}
