package catalog

import (
	"cmp"
	"errors"
	"slices"

	"evenkeel/models/catalog/yamlfile"
)

// unwritten stands in for words that an author hasn't come to yet.
const unwritten = "…"

// Rehearsing gives the content with one practice's file in it, so that the practice can be run while it is being written.
// Missing words are stood in for. It fails only for faults in the steps, which the runner relies on.
func (s *Snapshot) Rehearsing(file yamlfile.File) (*Snapshot, *Practice, error) {
	p := &Practice{}
	if err := file.Decode(p); err != nil {
		return nil, nil, err
	}
	fillIn(&p.Name, &p.Goal, &p.WhyItWorks, &p.Rating.Question)
	fillIn(&p.Closing)
	if len(p.Cautions) == 0 {
		p.Cautions = []string{unwritten}
	}
	fillInSteps(p.Steps)
	if p.Homework != nil {
		fillIn(&p.Homework.Task)
	}
	if p.FollowUp != nil {
		fillIn(&p.FollowUp.Closing)
		fillInSteps(p.FollowUp.Steps)
	}
	content := *s
	content.Practices = append(slices.DeleteFunc(slices.Clone(s.Practices), func(other *Practice) bool { return other.ID == p.ID }), p)
	l := &loader{snapshot: &content}
	l.checkScript(source{file, &l.problems}, p)
	return &content, p, errors.Join(l.problems...)
}

func fillInSteps(steps []Step) {
	for i := range steps {
		fillIn(&steps[i].Label)
		fillIn(&steps[i].Text, &steps[i].Differently, &steps[i].Smaller)
		for n := range steps[i].Cues {
			fillIn(&steps[i].Cues[n].Text)
		}
	}
}

func fillIn[T ~string](texts ...*T) {
	for _, text := range texts {
		*text = cmp.Or(*text, unwritten)
	}
}

// TableFile is the path of the file that holds a table.
func (s *Snapshot) TableFile(name Table) string { return s.tables[name].file }
