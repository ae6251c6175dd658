package practice

import (
	"time"

	"evenkeel/models/turn"
)

// WayBack is the button that takes a run further: on with an open one, or into a finished one's follow-up.
// There is none if nothing is left to do.
func (n *Runner) WayBack(scene *turn.Scene, id int64) (*Run, []turn.Choice, error) {
	run, err := n.load(scene, id)
	if err != nil {
		return nil, nil, err
	}
	if run.Open() {
		return run, []turn.Choice{run.resumeChoice(scene)}, nil
	}
	entries, err := n.withFollowUps(scene, []*Run{run})
	if err != nil || !entries[0].Awaits() {
		return run, nil, err
	}
	return run, []turn.Choice{run.button(run.Practice.FollowUp.Name, verbFollowUp, turn.Answers)}, nil
}

// noteContact has the scheduler look again, since a step restores check-ins that had slowed or stopped.
func noteContact(scene *turn.Scene) error {
	if !scene.Member.Checkins {
		return nil
	}
	return scene.Data.WakeBy(scene.Now.Add(time.Hour)) // well within the shortest interval
}
