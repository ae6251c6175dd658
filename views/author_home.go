package views

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/authoring"
	"evenkeel/models/authoring/forms"
	"evenkeel/models/catalog"
	"evenkeel/models/fault"
)

type AuthorHome struct {
	Live  *catalog.Snapshot
	Files []authoring.File
	Uses  map[string]authoring.Use
	Moves []authoring.Move

	Query string
	Found []authoring.Found
}

func (h AuthorHome) drafts() (count int) {
	for _, file := range h.Files {
		if file.Status != authoring.Unchanged {
			count++
		}
	}
	return count
}

// aroundMatch splits a text at the words searched for, which it takes as loosely as forms.Folded does.
func aroundMatch(text, query string) (before, match, after string) {
	loosely := strings.NewReplacer(" ", `\s+`, "'", "['’]").Replace(regexp.QuoteMeta(forms.Folded(query)))
	if pattern, err := regexp.Compile("(?i)" + loosely); err == nil {
		if at := pattern.FindStringIndex(text); at != nil {
			return text[:at[0]], text[at[0]:at[1]], text[at[1]:]
		}
	}
	return text, "", ""
}

// shelfOfFiles is the files of one kind.
type shelfOfFiles struct {
	contentKind
	files []authoring.File
}

// shelves leave out the tables, which have a page of their own, and gather all safety text in one place.
func (h AuthorHome) shelves() (shelves []shelfOfFiles) {
	for _, kind := range contentKinds {
		shelves = append(shelves, shelfOfFiles{contentKind: kind})
	}
	for _, file := range h.Files {
		folder := authoring.Folder(file.Path)
		if authoring.IsSafetyText(file.Path) {
			folder = "safety"
		} else if path.Dir(file.Path) == looseFiles {
			folder = looseFiles
		}
		at := slices.IndexFunc(shelves, func(s shelfOfFiles) bool { return s.folder == folder })
		if at < 0 {
			at, shelves = len(shelves), append(shelves, shelfOfFiles{contentKind: kindOf(folder)})
		}
		shelves[at].files = append(shelves[at].files, file)
	}
	return slices.DeleteFunc(shelves, func(s shelfOfFiles) bool { return s.files == nil || s.folder == authoring.TablesFolder })
}

func (s shelfOfFiles) title(file authoring.File) string {
	if authoring.Folder(file.Path) != s.folder {
		return fileName(file.Path, file.Data)
	}
	return file.Title()
}

// practiceUse is one row of figures. An empty one is for a group too small to show.
type practiceUse struct {
	practice                          *catalog.Practice
	starts, completions, stop, change string
}

func (h AuthorHome) uses() (rows []practiceUse) {
	for _, p := range h.Live.Practices {
		use, enough := h.Uses[p.ID]
		if !enough {
			continue
		}
		row := practiceUse{practice: p, starts: strconv.Itoa(use.Starts), completions: fmt.Sprintf("%d (%d%%)", use.Completions, 100*use.Completions/use.Starts)}
		if use.StopStep != "" {
			row.stop = fmt.Sprintf("%s (%d people)", stepName(p, use.StopStep), use.Stoppers)
		} else if use.Completions == use.Starts {
			row.stop = "Nobody has"
		}
		if use.MeanChange != nil {
			row.change = fmt.Sprintf("%+.1f (%s is better)", *use.MeanChange, p.Rating.Better)
		}
		rows = append(rows, row)
	}
	return rows
}

func stepName(p *catalog.Practice, id string) string {
	if at := catalog.StepIndex(p.Steps, id); at >= 0 {
		return fmt.Sprintf("Step %d: %s", at+1, forms.Excerpt(cmp.Or(p.Steps[at].Label, string(p.Steps[at].Text))))
	}
	return cmp.Or(map[string]string{catalog.StepBefore: "The opening rating", catalog.StepAfter: "The closing rating"}[id], "A step since removed")
}

type NewContent struct {
	Folder, Name, CopyOf string
	Others               []authoring.File
	Problems             fault.Fields
}

func (n NewContent) starts() []option {
	options := []option{{"", "Nothing"}}
	for _, other := range n.Others {
		options = append(options, option{other.Path, "A copy of " + other.Title()})
	}
	return options
}
