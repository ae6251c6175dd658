package practice_test

import (
	"cmp"
	"maps"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// route is the option to pick at each step that has a say in reaching somewhere.
type route map[string]string

// routes gives one route through each option of each step, and the plain one.
func routes(steps []catalog.Step) []route {
	all, to := []route{{}}, map[string]route{steps[0].ID: {}}
	for i, step := range steps {
		options := step.Options
		if options == nil {
			options = []catalog.Option{{}}
		}
		for _, option := range options {
			through := route{step.ID: option.Label}
			maps.Copy(through, to[step.ID])
			if option.Label != "" {
				all = append(all, through)
			}
			for _, next := range []string{cmp.Or(option.Next, step.Next, steps[min(i+1, len(steps)-1)].ID), step.IfNone} {
				if to[next] == nil {
					to[next] = through
				}
			}
		}
	}
	return all
}

type walker struct {
	*apptest.Member
	t     *testing.T
	tried map[string]bool
	taken map[string]bool
}

func TestEveryPracticeEndsByEveryBranchAndFallback(t *testing.T) {
	for _, p := range apptest.Content(t).Practices {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			k := walker{apptest.New(t).Member(), t, map[string]bool{}, map[string]bool{}}
			walkAll := func() {
				for _, route := range routes(p.Steps) {
					k.Say("Start " + p.Name)
					k.walk(route)
				}
			}
			walkAll()
			for _, step := range p.Steps {
				if step.Recall != "" {
					k.Complete(step.Recall)
					walkAll()
				}
			}
			k.checkCovered(p.Steps)
			if p.FollowUp != nil {
				for _, route := range routes(p.FollowUp.Steps) {
					k.Complete(p.ID)
					k.Say(p.FollowUp.Name)
					k.walk(route)
				}
				k.checkCovered(p.FollowUp.Steps)
			}
		})
	}
}

func (k walker) walk(route route) {
	if k.Last.Step == nil {
		k.t.Fatalf("nothing started:\n%s", k.Last.Text())
	}
	for turns := 0; k.Last.Step != nil; turns++ {
		step, _ := k.Step()
		if turns > 80 {
			k.t.Fatalf("stuck at %s:\n%s", step.ID, k.Last.Text())
		}
		if !k.tried[step.ID] && step.Text != "" {
			k.tried[step.ID] = true
			k.tryControls(step)
		}
		answer := cmp.Or(route[step.ID], k.PlainAnswer())
		k.taken[step.ID+"/"+answer] = true
		k.check(k.Say(answer))
	}
}

// tryControls uses everything that must work at any step, and ends at the same step.
func (k walker) tryControls(step catalog.Step) {
	seen := map[string]bool{lastParagraph(k.Last): true}
	for _, control := range []string{"Explain differently", "Make it smaller", "Why does this work?"} {
		reply := k.check(k.Say(control))
		if control != "Why does this work?" && seen[lastParagraph(reply)] {
			k.t.Errorf("%s: %q changes nothing", step.ID, control)
		}
		seen[lastParagraph(reply)] = true
	}
	k.check(k.Say("Pause"))
	k.check(k.Say("carry on"))
	if k.Last.Step.Number > 1 {
		previous := k.Last.Step.Number
		if k.check(k.Say("Back")).Step.Number < previous {
			k.redo(step.ID)
		}
	}
	if now, _ := k.Step(); now.ID != step.ID {
		k.t.Fatalf("the controls moved from %s to %s", step.ID, now.ID)
	}
}

// redo answers the step gone back to, so as to reach the same step again.
func (k walker) redo(target string) {
	step, script := k.Step()
	answer := k.PlainAnswer()
	for _, option := range step.Options {
		if next := cmp.Or(option.Next, step.Next, script[catalog.StepIndex(script, step.ID)+1].ID); next == target {
			answer = option.Label
		}
	}
	k.check(k.Say(answer))
}

func (k walker) check(reply turn.Reply) turn.Reply {
	k.t.Helper()
	apptest.Holds(k.t, reply.Text(), "!{{", "!“”", "!I need a", "!I couldn't tell")
	if reply.Kind != turn.KindPractice || reply.Safety != understand.Green {
		k.t.Fatalf("the practice was left:\n%s", reply.Text())
	}
	return reply
}

func (k walker) checkCovered(steps []catalog.Step) {
	for _, step := range steps {
		if !k.tried[step.ID] {
			k.t.Errorf("the step %s was never reached", step.ID)
		}
		for _, option := range step.Options {
			if !k.taken[step.ID+"/"+option.Label] {
				k.t.Errorf("the option %q of %s was never taken", option.Label, step.ID)
			}
		}
	}
}

func lastParagraph(reply turn.Reply) string { return reply.Paragraphs[len(reply.Paragraphs)-1] }
