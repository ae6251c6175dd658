package authoring

import (
	"fmt"
	"slices"

	"evenkeel/models/authoring/forms"
	"evenkeel/models/catalog"
	"evenkeel/models/catalog/yamlfile"
)

// Fault is a problem in the words of the form where it can be mended.
type Fault struct {
	File string
	// At is the place in the file's form, and Where names it. Both are empty for a file as a whole.
	At, Where string
	Message   string
	Line      int // 1 or less for a file as a whole
}

// mostFaults keeps a list readable when one mistake is reported many times.
const mostFaults = 50

// Faults places problems in their files' forms. A file is as in changes, or else as in the content.
func Faults(problems []Problem, content *catalog.Snapshot, changes ...Change) (faults []Fault) {
	opened := map[string]*forms.Form{}
	for _, problem := range problems[:min(len(problems), mostFaults)] {
		form, tried := opened[problem.File]
		if !tried && problem.File != "" && Folder(problem.File) != TablesFolder {
			file := yamlfile.File{Name: problem.File, Data: content.Files[problem.File]}
			if at := slices.IndexFunc(changes, func(c Change) bool { return c.Path == problem.File }); at >= 0 {
				file.Data = changes[at].After
			}
			form, _ = forms.Open(file, content) // with none, the line is given
			opened[problem.File] = form
		}
		fault := Fault{File: problem.File, Message: forms.Sentence(problem.Message), Line: problem.Line}
		if form != nil {
			fault.At, fault.Where, fault.Message = form.Place(problem)
		}
		if fault.Where == "" && problem.Line > 1 && Folder(problem.File) != TablesFolder {
			fault.Where = fmt.Sprint("Line ", problem.Line)
		}
		faults = append(faults, fault)
	}
	return faults
}

func (p Proposal) Faults() []Fault { return Faults(p.Problems, p.Before, p.Changes...) }

func (d Document) Faults() []Fault {
	return Faults(d.Problems, d.Drafted.Snapshot, Change{Path: d.Path, After: d.Data})
}
