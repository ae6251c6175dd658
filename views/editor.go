package views

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"evenkeel/models/authoring"
	"evenkeel/models/authoring/forms"
	"evenkeel/views/paths"
)

type Editor struct {
	authoring.Document
	// At is the page of the form, or a field on it.
	At     string
	AsYAML bool
	// Refusal is why the viewer can only read.
	Refusal error
	// Conflict is why the words on the page aren't saved, and Overwrite what saving them would do.
	Conflict  error
	Overwrite authoring.Change
}

func (e Editor) address(at string) string {
	if e.AsYAML {
		return paths.File(paths.EditYAML, e.Path)
	}
	return paths.File(paths.EditContent, e.Path, "at", at)
}

func (e Editor) view() string {
	if e.AsYAML {
		return paths.EditYAML
	}
	return paths.EditContent
}

func (e Editor) page() (page forms.Page) {
	if !e.AsYAML {
		page, _ = e.Form.Page(e.At)
	}
	return page
}

// previewAt is what the preview shows for a page: its item, or else its first field.
func previewAt(page forms.Page) string {
	if page.Item == nil && len(page.Fields) > 0 {
		return page.Fields[0].Path
	}
	return page.At
}

func (e Editor) nextPage(after forms.Page) (forms.Page, bool) {
	pages := e.Form.Pages()
	if at := slices.IndexFunc(pages, func(p forms.Page) bool { return p.At == after.At }) + 1; at < len(pages) {
		return pages[at], true
	}
	return forms.Page{}, false
}

// elsewhere are the faults that no field of this file's form shows.
func (e Editor) elsewhere() []authoring.Fault {
	return slices.DeleteFunc(e.Faults(), func(f authoring.Fault) bool { return !e.AsYAML && f.File == e.Path && f.At != "" })
}

func draftState(doc authoring.Document) string {
	switch {
	case doc.Status == authoring.Unchanged:
		return "This is what members have."
	case len(doc.Problems) > 0:
		return "Draft saved, with " + counted(len(doc.Problems), "thing") + " to see to."
	}
	return "Draft saved, and ready to publish."
}

func fileViews(doc authoring.Document) []option {
	views := []option{{paths.EditContent, "Form"}, {paths.EditYAML, "YAML"}}
	if authoring.Folder(doc.Path) == authoring.PracticesFolder {
		views = append(views, option{paths.Guidance, "Offers"})
	}
	return views
}

// fieldID is safe in a list of ids, whatever the file's keys hold.
func fieldID(f *forms.Field) string { return "at-" + strings.ReplaceAll(f.Path, " ", "%20") }

func describedBy(f *forms.Field) string {
	if f.Hint == "" {
		return fieldID(f) + "-problems"
	}
	return fieldID(f) + "-hint " + fieldID(f) + "-problems"
}

// controlOf ties an input to its label, hint and problems. focus is the path that the author has just come for.
func controlOf(f *forms.Field, focus string) templ.Attributes {
	return templ.Attributes{
		"id": fieldID(f), "name": f.Name(), "aria-describedby": describedBy(f),
		"autofocus": f.Path == focus, "readonly": f.Locked, "data-reshapes": f.Reshapes,
	}
}

// firstInput is the path of the field to put the cursor in: the one at a path, or the first beneath it.
// An item's own page gets the cursor only while the item is new, so that otherwise it opens at its top.
func firstInput(page forms.Page, at string) string {
	var first *forms.Field
	page.Each(func(f *forms.Field) {
		typed := f.Control == forms.Line || f.Control == forms.Prose || f.Control == forms.Lines
		if first == nil && !f.Paged && (f.Path == at && f.Fields == nil || typed && strings.HasPrefix(f.Path, at+"/")) {
			first = f
		}
	})
	if first == nil || at == page.At && (first.Value != "" || first.Values != nil) {
		return ""
	}
	return first.Path
}

func foldedFields(fields []*forms.Field, more bool) []*forms.Field {
	return slices.DeleteFunc(slices.Clone(fields), func(f *forms.Field) bool { return f.More != more })
}

// inUse reports whether folded fields hold anything that an author should see. Every step has an id.
func inUse(fields []*forms.Field) bool {
	return slices.ContainsFunc(fields, func(f *forms.Field) bool {
		return f.Problems != nil || f.Values != nil || f.Value != "" && !strings.HasSuffix(f.Path, "/id")
	})
}

func commandOf(f *forms.Field, verb forms.Verb, variant int) templ.Attributes {
	return templ.Attributes{"name": "do", "value": f.Command(verb, variant)}
}
