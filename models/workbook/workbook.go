// Package workbook keeps what the table editor works on. The coach's tables are
// drafts, which all authors share and publish; a free-standing model is one
// author's own. Either is opened, edited, undone and exported the same way.
package workbook

import (
	"bytes"
	"context"
	"errors"
	"time"
	"unicode"
	"unicode/utf8"

	"evenkeel/models/account"
	"evenkeel/models/authoring"
	"evenkeel/models/catalog"
	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/sheet"
	"evenkeel/models/fault"
	"evenkeel/models/store"
)

type Service struct {
	DB        *store.DB
	Authoring *authoring.Service
	Now       func() time.Time
}

// Ref names a book: a CoachTable or a ModelID.
type Ref interface {
	// subject is the book's name in an author's history of edits.
	subject() string
	// load gives a book with its bytes, not yet decoded.
	load(ctx context.Context, s Service, who account.Account) (*Book, error)
	// save gives the new revision, or a fault.Conflict if the book's own is no longer the latest.
	save(ctx context.Context, s Service, who account.Account, b *Book) (int64, error)
	decode(b *Book) (*sheet.Document, error)
	// encode may replace the book's document with the one that its bytes read as.
	encode(b *Book) ([]byte, error)
}

// Book is a model at one revision.
type Book struct {
	Ref
	*sheet.Document
	Revision int64
	// Coach is nil for a free-standing model.
	Coach *Coach
	// Undo and Redo are the labels of the steps that they would take, or empty.
	Undo, Redo string

	data   []byte
	review *sheet.Review
}

// Coach is what only one of the coach's tables has.
type Coach struct {
	Path  string // in the content folder
	About string
	// Drafted is set while it differs from what is published.
	Drafted bool

	proof     catalog.TableProof
	published []byte
	live      *catalog.Snapshot
}

// Review compiles and analyses the book, once.
func (b *Book) Review() (review *sheet.Review, err error) {
	switch {
	case b.review != nil:
	case b.Coach != nil:
		b.review, err = b.Document.Review(b.Coach.proof.Check)
	default:
		b.review, err = b.Document.Review(nil)
	}
	return b.review, err
}

// Supplied lists what the coach may give an input, if this is one of its tables.
func (b *Book) Supplied(s sheet.Sheet, input string) []feel.Value {
	if b.Coach == nil {
		return nil
	}
	return b.Coach.proof.Choices(catalog.Table(s.Decision.Name), input)
}

// Gloss gives the name of the practice whose id a value is, in one of the coach's tables.
func (b *Book) Gloss(value string) string {
	if b.Coach == nil || b.Coach.live.Practice(value) == nil {
		return ""
	}
	return b.Coach.live.PracticeName(value)
}

func (s Service) Open(ctx context.Context, who account.Account, ref Ref) (*Book, error) {
	if err := authoring.Admit(who); err != nil {
		return nil, err
	}
	b, err := ref.load(ctx, s, who)
	if err != nil {
		return nil, err
	}
	if b.Document, err = ref.decode(b); err != nil {
		return nil, err
	}
	return b, s.readHistory(ctx, who, b)
}

// Edit applies and saves an edit that was made to a revision. If it fails, nothing has changed.
func (s Service) Edit(ctx context.Context, who account.Account, ref Ref, revision int64, edit sheet.Edit) (*Book, sheet.Outcome, error) {
	return s.change(ctx, who, ref, revision, func(b *Book) (sheet.Outcome, error) { return b.Apply(edit) })
}

func (s Service) change(ctx context.Context, who account.Account, ref Ref, revision int64, apply func(*Book) (sheet.Outcome, error)) (*Book, sheet.Outcome, error) {
	b, err := s.openAt(ctx, who, ref, revision)
	if err != nil {
		return nil, sheet.Outcome{}, err
	}
	before := b.data
	outcome, err := apply(b)
	if err == nil && outcome.Label != "" {
		if b.data, err = ref.encode(b); err == nil {
			_, err = b.Review()
		}
	}
	if err != nil {
		return nil, outcome, refusal(err)
	}
	if bytes.Equal(b.data, before) {
		return b, outcome, nil
	}
	if err := s.put(ctx, who, b); err != nil {
		return nil, outcome, err
	}
	return b, outcome, s.remember(ctx, who, b, before, outcome)
}

func (s Service) openAt(ctx context.Context, who account.Account, ref Ref, revision int64) (*Book, error) {
	b, err := s.Open(ctx, who, ref)
	if err != nil || b.Revision == revision {
		return b, err
	}
	return nil, errOvertaken
}

var errOvertaken = fault.New(fault.Conflict, "This was changed after you opened it, by someone else or in another window, so your edit wasn't saved over that.")

func (s Service) put(ctx context.Context, who account.Account, b *Book) (err error) {
	if b.Revision, err = b.save(ctx, s, who, b); err == nil && b.Coach != nil {
		b.Coach.Drafted = !bytes.Equal(b.data, b.Coach.published)
	}
	return err
}

// refusal makes a sentence of what the pure packages say. A line of a draft means nothing in a grid.
func refusal(err error) error {
	if _, known := errors.AsType[*fault.Error](err); known {
		return err
	}
	message := err.Error()
	if located, ok := errors.AsType[*dmn.Error](err); ok {
		message = located.Message
	}
	first, size := utf8.DecodeRuneInString(message)
	return fault.New(fault.Invalid, "%c%s.", unicode.ToUpper(first), message[size:])
}
