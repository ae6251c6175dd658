package views

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"evenkeel/models/authoring"
	"evenkeel/models/catalog"
	"evenkeel/models/coach"
	"evenkeel/models/fault"
	"evenkeel/models/understand"
	"evenkeel/views/paths"
)

type Publishing struct {
	authoring.Review
	Effects
	// LeftOut are the drafts that the author has chosen not to publish now.
	LeftOut []string
	Note    string
	// Refusal is why the button that was just pressed published nothing.
	Refusal *fault.Error
}

// Effects are how the coach would act differently.
type Effects struct {
	Tables []catalog.TableChange
	Shifts []coach.Shift
}

func without(page string, leftOut []string) string {
	if len(leftOut) == 0 {
		return page
	}
	return page + "?" + url.Values{"without": leftOut}.Encode()
}

func (p Publishing) leaving(path string) string {
	return without(paths.Publish, append(slices.Clone(p.LeftOut), path))
}

func (p Publishing) including(path string) string {
	return without(paths.Publish, slices.DeleteFunc(slices.Clone(p.LeftOut), func(other string) bool { return other == path }))
}

func (p Publishing) noteProblems() fault.Fields {
	if p.Refusal == nil {
		return nil
	}
	return p.Refusal.Fields
}

// nameIn names a file as a proposal would leave it.
func nameIn(p authoring.Proposal, path string) string {
	if at := slices.IndexFunc(p.Changes, func(c authoring.Change) bool { return c.Path == path }); at >= 0 {
		return fileName(path, p.Changes[at].Text())
	}
	return fileName(path, p.Before.Files[path])
}

func faultPlace(found authoring.Fault) string { return found.File + " " + found.Where }

func placeIn(p authoring.Proposal, found authoring.Fault) string {
	if found.Where == "" {
		return nameIn(p, found.File)
	}
	return nameIn(p, found.File) + " › " + found.Where
}

func situationWords(situation catalog.Difference) string {
	var parts []string
	for _, condition := range situation.When {
		parts = append(parts, condition.Input+" is "+condition.Values)
	}
	return cmp.Or(strings.Join(parts, "; "), "Always")
}

func cycleWords(cycle understand.Cycle) string {
	return cmp.Or(cycleNames[cycle], "No clear pattern")
}

func numberWords(numbers []*int, all bool) string {
	if all {
		return "Any"
	}
	words := make([]string, len(numbers))
	for i, number := range numbers {
		if words[i] = "Not known"; number != nil {
			words[i] = fmt.Sprint(*number)
		}
	}
	return strings.Join(words, ", ")
}

func offerWords(content *catalog.Snapshot, ids []string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = content.PracticeName(id)
	}
	return cmp.Or(strings.Join(names, ", then "), "Nothing")
}
