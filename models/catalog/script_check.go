package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// script checks a list of steps. Jumps only go forward, so one pass from the
// top finds what has been answered on every path to each step.
type script struct {
	source
	loader  *loader
	steps   []Step
	earlier []Step // for a follow-up, its entry's steps
	path    string
}

// answered is the set of slots that are sure to have a value.
type answered map[string]bool

var reservedIDs = []string{NextEnd, NextStop, StepBefore, StepAfter, SlotItem, SlotLeft}

// check returns what is answered on every path to the end.
func (s *script) check(atStart answered) answered {
	s.require(len(s.steps) > 0, s.path, "give at least one step")
	arrivals := make([]answered, len(s.steps)+1)
	arrivals[0] = atStart
	for i, step := range s.steps {
		at := fmt.Sprintf("%s/%d/", s.path, i)
		before := arrivals[i]
		if before == nil {
			s.faultf(at+"id", "no step leads to %q", step.ID)
			continue
		}
		s.checkStep(i, before, at)
		after := maps.Clone(before)
		after[step.ID] = step.TakesAnswer() && !step.Optional
		after[SlotLeft] = before[SlotLeft] || step.Shares
		if len(step.Options) == 0 {
			s.arrive(arrivals, i, step.Next, after, at+"next")
		}
		for n, option := range step.Options {
			next, path := option.Next, fmt.Sprintf("%soptions/%d/next", at, n)
			if next == "" {
				next, path = step.Next, at+"next"
			}
			s.arrive(arrivals, i, next, after, path)
		}
		if step.Recall != "" {
			s.arrive(arrivals, i, step.IfNone, before, at+"if_none")
		}
	}
	return arrivals[len(s.steps)]
}

func (s *script) arrive(arrivals []answered, from int, next string, known answered, path string) {
	to := StepIndex(s.steps, next)
	switch {
	case next == NextStop:
		return
	case next == NextEnd:
		to = len(s.steps)
	case next == "":
		to = from + 1
	case to <= from:
		s.faultf(path, "%s must name a later step, end or stop, and %q is none of those", lastKey(path), next)
		to = from + 1
	}
	if arrivals[to] == nil {
		arrivals[to] = maps.Clone(known)
	}
	maps.DeleteFunc(arrivals[to], func(id string, _ bool) bool { return !known[id] })
}

func (s *script) checkStep(i int, known answered, at string) {
	step := s.steps[i]
	s.require(idPattern.MatchString(step.ID) && !slices.Contains(reservedIDs, step.ID), at+"id", "a step's id must be one word, and none of %v", reservedIDs)
	s.require(StepIndex(s.steps, step.ID) == i && StepIndex(s.earlier, step.ID) < 0, at+"id", "another step has the id %q", step.ID)
	requireOneOf(s.source, step.Kind, stepKinds, at+"kind")
	if step.TakesAnswer() {
		s.requireText(step.Label, at+"label")
	}
	quotable := maps.Clone(known)
	quotable[SlotItem] = step.Each != ""
	quotable[SlotLeft] = known[SlotLeft] || step.Shares
	for key, text := range []Template{step.Text, step.Differently, step.Smaller} {
		path := at + []string{"text", "differently", "smaller"}[key]
		s.requireText(string(text), path)
		s.checkQuotes(text, quotable, path)
	}
	s.checkKeys(step, at)
	s.checkReferences(step, known, at)
	s.checkTimer(step, known, at)
	if step.Kind == Choose {
		s.require((len(step.Options) >= 2) != (step.OptionsFrom != ""), at+"options", "give two or more options, or options_from")
	}
	seen := map[string]bool{"": true}
	for n, option := range step.Options {
		label := strings.ToLower(strings.TrimSpace(option.Label))
		s.require(!seen[label], fmt.Sprintf("%soptions/%d", at, n), "each option needs a label of its own")
		seen[label] = true
	}
	s.require(step.Min >= 0 && step.Min <= step.Most(), at+"max", "min and max must be positive, and min no higher than max")
}

// checkKeys refuses a key that the step's kind would silently ignore.
func (s *script) checkKeys(step Step, at string) {
	for _, key := range []struct {
		name  string
		used  bool
		kinds []StepKind
	}{
		{"pie", step.Pie != "", []StepKind{Say}},
		{"suggestions", step.Suggestions != nil, []StepKind{Ask, List}},
		{"optional", step.Optional, []StepKind{Ask}},
		{"clock", step.Clock, []StepKind{Ask}},
		{"min", step.Min != 0, []StepKind{List}},
		{"max", step.Max != 0, []StepKind{Rate, List}},
		{"each", step.Each != "", []StepKind{Rate}},
		{"options", step.Options != nil, []StepKind{Choose}},
		{"options_from", step.OptionsFrom != "", []StepKind{Choose}},
		{"seconds", step.Seconds != 0, []StepKind{Time}},
		{"cues", step.Cues != nil, []StepKind{Time}},
		{"sounds", step.Sounds, []StepKind{Time}},
	} {
		s.require(!key.used || slices.Contains(key.kinds, step.Kind), at+key.name, "%s is only for steps of kind %v", key.name, key.kinds)
	}
}

func (s *script) checkReferences(step Step, known answered, at string) {
	if step.Each != "" {
		s.requireAnswer(step.Each, List, known, at+"each")
	}
	if step.OptionsFrom != "" {
		s.requireAnswer(step.OptionsFrom, List, known, at+"options_from")
	}
	s.require(!step.Shares || step.Each != "", at+"shares", "shares needs each")
	s.require(step.Pie == "" || known[step.Pie] && s.step(step.Pie).Shares, at+"pie", "pie must name an earlier step that has shares")
	s.require(step.BeforeBed == "" || step.Clock && known[step.BeforeBed] && s.step(step.BeforeBed).Clock,
		at+"before_bed", "before_bed goes on a clock step, and must name an earlier one")
	s.require((step.Recall == "") == (step.IfNone == ""), at+"recall", "recall and if_none go together")
	if step.Recall != "" {
		recalled := s.loader.snapshot.Practice(step.Recall)
		s.require(recalled != nil && recalled.Keeps != nil, at+"recall", "recall must name a practice that keeps an entry")
	}
}

func (s *script) checkTimer(step Step, known answered, at string) {
	if step.Kind != Time {
		return
	}
	s.require(step.Seconds > 0, at+"seconds", "seconds must be 1 or more")
	s.require(step.SmallerSeconds >= 0 && step.SmallerSeconds <= step.Seconds, at+"smaller_seconds", "smaller_seconds can't be more than seconds")
	previous := -1
	for n, cue := range step.Cues {
		path := fmt.Sprintf("%scues/%d/", at, n)
		s.require(cue.At > previous && cue.At < step.Seconds, path+"at", "cues must be in order, and within the step's %d seconds", step.Seconds)
		previous = cue.At
		s.requireText(string(cue.Text), path+"text")
		s.checkQuotes(cue.Text, known, path+"text")
		s.checkQuotes(cue.Room, known, path+"room")
		if step.Sounds {
			s.requireText(string(cue.Room), path+"room")
		}
		if cue.Sound != "" {
			requireOneOf(s.source, cue.Sound, Sounds, path+"sound")
		}
	}
}

func (s *script) checkQuotes(text Template, known answered, path string) {
	s.requireClosedSlots(text, path)
	for _, slot := range text.slots() {
		switch {
		case known[slot.name]:
		case !s.step(slot.name).TakesAnswer() || s.step(slot.name).ID == "":
			s.faultf(path, "{{%s}} names no step that takes an answer", slot.name)
		case !slot.hasFallback:
			s.faultf(path, "{{%s}} isn't answered on every path to here; write {{%[1]s|other words}}", slot.name)
		}
	}
}

func (s *script) requireAnswer(id string, kind StepKind, known answered, path string) {
	s.require(known[id] && s.step(id).Kind == kind, path, "%s needs a %s step %q that is answered on every path to here", lastKey(path), kind, id)
}

// step is the zero Step when none has the id.
func (s *script) step(id string) Step {
	all := slices.Concat(s.earlier, s.steps)
	if i := StepIndex(all, id); i >= 0 {
		return all[i]
	}
	return Step{}
}
