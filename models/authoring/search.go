package authoring

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/authoring/forms"
	"evenkeel/models/catalog"
	"evenkeel/models/dmn/formats"
)

// Found is a place where searched words appear.
type Found struct {
	File File
	forms.Hit
}

// MostFound is how many places a search gives.
const MostFound = 40

// listening are the kinds of content that the coach looks for in a message, and never says.
var listening = []string{cuesFolder, "subjects", "vocabulary"}

// Search looks through the content, drafts included. What the coach says comes before what it listens for.
func (s *Service) Search(ctx context.Context, who account.Account, words string) (found []Found, err error) {
	files, err := s.List(ctx, who, "")
	slices.SortStableFunc(files, func(a, b File) int {
		return slices.Index(listening, Folder(a.Path)) - slices.Index(listening, Folder(b.Path))
	})
	first, _, _ := strings.Cut(forms.Folded(words), " ")
	for _, file := range files {
		// Most files can be ruled out without being parsed.
		if first == "" || len(found) >= MostFound || !strings.Contains(forms.Folded(string(file.Data)), first) {
			continue
		}
		for _, hit := range s.hits(file, words) {
			found = append(found, Found{file, hit})
		}
	}
	return found[:min(len(found), MostFound)], err
}

// hits finds none in a draft that can't be read.
func (s *Service) hits(file File, words string) []forms.Hit {
	if Folder(file.Path) == TablesFolder && file.Path != catalog.NarrativeFile {
		return annotationHits(file.Data, words)
	}
	form, err := forms.Open(file.YAML(), s.Live())
	if err != nil {
		return nil
	}
	return form.Search(words)
}

// annotationHits searches the reasons that members read under "Why this?". A hit's Path is its rule's number.
func annotationHits(file []byte, words string) (hits []forms.Hit) {
	model, err := formats.ReadYAML(file)
	if err != nil {
		return nil
	}
	for _, decision := range model.Decisions {
		if decision.Table() == nil {
			continue
		}
		for i, rule := range decision.Table().Rules {
			if number := strconv.Itoa(i + 1); strings.Contains(forms.Folded(rule.Annotation), forms.Folded(words)) {
				hits = append(hits, forms.Hit{Page: "Rule " + number, Path: number, Text: rule.Annotation})
			}
		}
	}
	return hits
}
