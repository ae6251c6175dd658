package workbook

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"strings"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/authoring"
	"evenkeel/models/dmn/sheet"
	"evenkeel/models/fault"
	"evenkeel/models/store"
)

// ModelID is a free-standing model, which only its author can reach.
type ModelID int64

const (
	maxNameLength = 200
	// maxDocumentBytes holds whatever the largest upload reads as, and stops a model growing without end.
	maxDocumentBytes = 64 << 20
)

func (id ModelID) subject() string { return fmt.Sprint("models/", int64(id)) }

func (id ModelID) load(ctx context.Context, s Service, who account.Account) (*Book, error) {
	row, err := s.DB.ReadAs(ctx, who.ID).DecisionModel(int64(id))
	return &Book{Ref: id, Revision: row.Revision, data: []byte(row.Document)}, err
}

func (id ModelID) save(ctx context.Context, s Service, who account.Account, b *Book) (int64, error) {
	row := s.rowOf(b)
	row.ID = int64(id)
	err := s.DB.WriteAs(ctx, who.ID, func(o *store.Owned) error { return o.ReviseDecisionModel(row) })
	if fault.Is(err, fault.NotFound) {
		err = errOvertaken
	}
	return row.Revision, err
}

func (s Service) rowOf(b *Book) store.DecisionModel {
	return store.DecisionModel{Name: b.Model.Name, Decisions: len(b.Model.Decisions), Revision: b.Revision + 1, ChangedAt: s.Now(), Document: string(b.data)}
}

func (ModelID) decode(b *Book) (*sheet.Document, error) { return sheet.Decode(b.data) }

func (ModelID) encode(b *Book) ([]byte, error) {
	data, err := b.Encode()
	if len(data) > maxDocumentBytes {
		return nil, fault.New(fault.TooLong, "A model may hold %d MB in all. Split it into smaller ones.", maxDocumentBytes>>20)
	}
	return data, err
}

// ModelSummary is a line in an author's list of models.
type ModelSummary struct {
	ID        ModelID
	Name      string
	Decisions int
	ChangedAt time.Time
}

func (s Service) Models(ctx context.Context, who account.Account) ([]ModelSummary, error) {
	if err := authoring.Admit(who); err != nil {
		return nil, err
	}
	rows, err := s.DB.ReadAs(ctx, who.ID).DecisionModels()
	summaries := make([]ModelSummary, len(rows))
	for i, row := range rows {
		summaries[i] = ModelSummary{ModelID(row.ID), row.Name, row.Decisions, row.ChangedAt}
	}
	return summaries, err
}

// NewModel starts a model with one empty table.
func (s Service) NewModel(ctx context.Context, who account.Account, name string) (ModelID, error) {
	name, err := modelName(name)
	if err != nil {
		return 0, err
	}
	return s.add(ctx, who, sheet.New(name), name)
}

func modelName(typed string) (string, error) {
	switch name := sheet.Line(typed); {
	case name == "":
		return "", fault.Fields{"name": "Give the model a name."}.Err()
	case len([]rune(name)) > maxNameLength:
		return "", fault.Fields{"name": fmt.Sprintf("A name can have %d characters at most.", maxNameLength)}.Err()
	default:
		return name, nil
	}
}

// ImportModel makes a new model of a file in any format.
func (s Service) ImportModel(ctx context.Context, who account.Account, upload Upload) (ModelID, error) {
	document, err := upload.model()
	if err != nil {
		return 0, err
	}
	return s.add(ctx, who, document, upload.Name)
}

// ScaffoldModel starts a table for each decision point of a process narrative, and traces them to it.
func (s Service) ScaffoldModel(ctx context.Context, who account.Account, upload Upload) (ModelID, error) {
	narrative, err := upload.narrative()
	if err != nil {
		return 0, err
	}
	model, err := narrative.Scaffold()
	if err != nil {
		return 0, upload.refuse(err)
	}
	return s.add(ctx, who, &sheet.Document{Model: model, Narrative: narrative}, upload.Name)
}

// add names a model that has no name after its file.
func (s Service) add(ctx context.Context, who account.Account, document *sheet.Document, fileName string) (id ModelID, err error) {
	if err := authoring.Admit(who); err != nil {
		return 0, err
	}
	name := cmp.Or(sheet.Line(document.Model.Name), sheet.Line(strings.TrimSuffix(fileName, path.Ext(fileName))), "Model")
	document.Model.Name = fmt.Sprintf("%.*s", maxNameLength, name)
	b := &Book{Document: document}
	if b.data, err = id.encode(b); err != nil {
		return 0, err
	}
	row := s.rowOf(b)
	err = s.DB.WriteAs(ctx, who.ID, func(o *store.Owned) error { return o.AddDecisionModel(&row) })
	return ModelID(row.ID), err
}

func (s Service) RenameModel(ctx context.Context, who account.Account, id ModelID, revision int64, name string) error {
	_, _, err := s.change(ctx, who, id, revision, func(b *Book) (outcome sheet.Outcome, err error) {
		b.Model.Name, err = modelName(name)
		return sheet.Outcome{Label: "rename the model"}, err
	})
	return err
}

// Trace checks a model against a narrative from now on. A nil upload ends that.
func (s Service) Trace(ctx context.Context, who account.Account, id ModelID, revision int64, upload *Upload) error {
	_, _, err := s.change(ctx, who, id, revision, func(b *Book) (outcome sheet.Outcome, err error) {
		if b.Narrative = nil; upload != nil {
			b.Narrative, err = upload.narrative()
		}
		return sheet.Outcome{Label: "change the narrative"}, err
	})
	return err
}

func (s Service) DeleteModel(ctx context.Context, who account.Account, id ModelID) error {
	if err := authoring.Admit(who); err != nil {
		return err
	}
	return s.DB.WriteAs(ctx, who.ID, func(o *store.Owned) error {
		if err := o.DeleteDecisionModel(int64(id)); err != nil {
			return err
		}
		return o.KeepTableEdits(id.subject(), nil)
	})
}
