package authoring

import (
	"bytes"
	"context"
	"slices"

	"evenkeel/models/account"
	"evenkeel/models/authoring/forms"
	"evenkeel/models/catalog/yamlfile"
	"evenkeel/models/fault"
)

// Document is a file open in the editor.
type Document struct {
	File
	// Form is nil while the file isn't YAML that a form can show.
	Form *forms.Form
	// Problems would keep the draft from being published. Some may be in files that rely on this one.
	Problems []Problem
	Drafted  Drafted
}

func (s *Service) Open(ctx context.Context, who account.Account, path string) (doc Document, err error) {
	if doc.File, err = s.Read(ctx, who, path); err != nil {
		return doc, err
	}
	if doc.Drafted, err = s.Drafted(ctx, who); err != nil {
		return doc, err
	}
	doc.Problems = doc.Drafted.ProblemsOf(path)
	if doc.Problems == nil && Folder(path) == cuesFolder && !who.Is(account.Admin) {
		doc.Problems = slices.DeleteFunc(safetyCueChanges(s.Live(), doc.Drafted.Snapshot), func(p Problem) bool { return p.File != path })
	}
	if form, unreadable := forms.Open(doc.YAML(), doc.Drafted.Snapshot); unreadable == nil {
		doc.Form = form
		form.Mark(slices.DeleteFunc(slices.Clone(doc.Problems), func(p Problem) bool { return p.File != path }))
	} else if doc.Problems == nil {
		doc.Problems = problemsIn(unreadable)
	}
	return doc, nil
}

// YAML is the draft, or for one that removes the file, what it removes.
func (f File) YAML() yamlfile.File {
	return yamlfile.File{Name: f.Path, Data: Change{Before: f.Published, After: f.Data}.Text()}
}

// Edit is a page of a form, or else the whole file as text.
type Edit struct {
	forms.Edit
	Text *string
}

// apply gives what an edit makes of a file, and the place to show next.
func (s *Service) apply(file File, edit Edit) (data []byte, next string, err error) {
	if edit.Text != nil {
		return plainText([]byte(*edit.Text)), "", nil
	}
	form, err := forms.Open(file.YAML(), s.Live())
	if err != nil {
		return nil, "", fault.New(fault.Invalid, "The form can't be used until the YAML is mended: %v", err)
	}
	untouched := form.Bytes()
	if next, err = form.Apply(edit.Edit); err != nil {
		return nil, "", err
	}
	if data = form.Bytes(); bytes.Equal(data, untouched) {
		return file.YAML().Data, next, nil
	}
	// Words that are put back as they were leave no draft, even if they would now be laid out differently.
	if published, err := forms.Open(yamlfile.File{Name: file.Path, Data: file.Published}, s.Live()); err == nil && published.Same(form) {
		data = file.Published
	}
	return data, next, nil
}

// Saved is how an edit left a file.
type Saved struct {
	Revision int64
	// Next is the place in the form to show.
	Next string
}

// Edit saves an edit to the revision that the author saw.
func (s *Service) Edit(ctx context.Context, who account.Account, path string, revision int64, edit Edit) (Saved, error) {
	file, err := s.Read(ctx, who, path)
	if err != nil {
		return Saved{}, err
	}
	data, next, err := s.apply(file, edit)
	// At another revision Save stores nothing, and says who was first.
	if file.Revision != revision || err == nil && !bytes.Equal(data, file.Data) {
		revision, err = s.Save(ctx, who, path, data, revision)
	}
	return Saved{revision, next}, err
}

// Overlay opens a file with an edit's words laid over it, unsaved, and gives what saving them would change.
func (s *Service) Overlay(ctx context.Context, who account.Account, path string, edit Edit) (Document, Change, error) {
	doc, err := s.Open(ctx, who, path)
	if err != nil {
		return doc, Change{}, err
	}
	change := Change{Path: path, Before: doc.Data}
	edit.Command = ""
	if change.After, _, err = s.apply(doc.File, edit); err != nil {
		return doc, change, err
	}
	doc.Data, doc.Problems = change.After, nil
	doc.Form, _ = forms.Open(doc.YAML(), doc.Drafted.Snapshot) // with none, it is shown as YAML
	return doc, change, nil
}
