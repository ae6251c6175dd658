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

func publishWithout(leftOut []string) string {
	if len(leftOut) == 0 {
		return paths.Publish
	}
	return paths.Publish + "?" + url.Values{"without": leftOut}.Encode()
}

func (p Publishing) leaving(path string) string {
	return publishWithout(append(slices.Clone(p.LeftOut), path))
}

func (p Publishing) including(path string) string {
	return publishWithout(slices.DeleteFunc(slices.Clone(p.LeftOut), func(other string) bool { return other == path }))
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

func shiftWords(shift coach.Shift) string {
	words := cycleWords(shift.Cycle)
	if !shift.AnyDistress() {
		words += "; distress " + numbersOrUnknown(shift.Distress)
	}
	if !shift.AnyTime() {
		words += "; minutes to spare " + numbersOrUnknown(shift.Minutes)
	}
	return words
}

func numbersOrUnknown(numbers []*int) string {
	words := make([]string, len(numbers))
	for i, number := range numbers {
		if words[i] = "not known"; number != nil {
			words[i] = fmt.Sprint(*number)
		}
	}
	return strings.Join(words, " or ")
}

func offerWords(content *catalog.Snapshot, ids []string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = content.PracticeName(id)
	}
	return cmp.Or(strings.Join(names, ", then "), "Nothing")
}
