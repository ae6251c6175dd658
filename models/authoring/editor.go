package authoring

import (
	"bytes"
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/authoring/forms"
	"evenkeel/models/catalog"
	"evenkeel/models/catalog/yamlfile"
	"evenkeel/models/fault"
)

// Folders that have more to them than a form.
const (
	PracticesFolder = "practices"
	TablesFolder    = "tables"
	cuesFolder      = "cues"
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

var titleLines = []*regexp.Regexp{regexp.MustCompile(`(?m)^title:.*`), regexp.MustCompile(`(?m)^name:.*`), regexp.MustCompile(`(?m)\bdecision_name:.*`)}

// orderPrefix is the number that puts a file in its place, as in "1-life".
var orderPrefix = regexp.MustCompile(`^\d+-`)

var fixedTitles = map[string]string{
	"safety/conversation.yaml": "The safety conversation",
	"safety/plan.yaml":         "The safety plan",
	"probes.yaml":              "Further questions",
	"lines/checkins.yaml":      "Check-ins",
	"cues/checkins.yaml":       "Check-ins",
	catalog.NarrativeFile:      "The narrative of a coaching turn",
}

// Title names a file for people. It reads one line, so that a list of files is quick and a broken one has a name too.
func Title(file string, data []byte) string {
	if title, ok := fixedTitles[file]; ok {
		return title
	}
	for _, line := range titleLines {
		if tree, err := forms.Parse(yamlfile.File{Data: line.Find(data)}); err == nil && len(tree.Children) == 1 && tree.Children[0].Value != "" {
			return tree.Children[0].Value
		}
	}
	return forms.Words(orderPrefix.ReplaceAllString(strings.TrimSuffix(path.Base(file), path.Ext(file)), ""))
}

func (f File) Title() string { return Title(f.Path, f.YAML().Data) }

// Folder is the kind of content, such as "topics". A file at the top is a kind of its own.
func Folder(file string) string {
	folder, _, _ := strings.Cut(file, "/")
	return strings.TrimSuffix(folder, path.Ext(folder))
}

// Found is a place where searched words appear.
type Found struct {
	File File
	forms.Hit
}

// MostFound is how many places a search gives.
const MostFound = 40

// Search looks through everything that is edited by form, drafts included.
func (s *Service) Search(ctx context.Context, who account.Account, words string) (found []Found, err error) {
	files, err := s.List(ctx, who, "")
	first, _, _ := strings.Cut(forms.Folded(words), " ")
	for _, file := range files {
		// Most files can be ruled out without being parsed.
		if Folder(file.Path) == TablesFolder || first == "" || len(found) >= MostFound || !strings.Contains(forms.Folded(string(file.Data)), first) {
			continue
		}
		if form, err := forms.Open(file.YAML(), s.Live()); err == nil {
			for _, hit := range form.Search(words) {
				found = append(found, Found{file, hit})
			}
		}
	}
	return found[:min(len(found), MostFound)], err
}
