// Package scenario follows a member through a course of some weeks. It recognises one
// that fits, proposes it, counts contacts, moves through the phases and holds their talks.
// It orients and never gates: nothing is refused for being out of phase.
package scenario

import (
	"slices"
	"time"

	"evenkeel/models/catalog"
	"evenkeel/models/fault"
	"evenkeel/models/measure"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// ShortestPhase gives a new habit some days to be tried in, however often the member comes.
const ShortestPhase = 5 * measure.Day

// Course is a member's place in a scenario. Scenario is nil if they follow none.
type Course struct {
	store.Course
	Scenario *catalog.Scenario
}

// courseOf joins a record to its content, which may have lost phases, or the whole scenario, since.
func courseOf(content *catalog.Snapshot, record store.Course) Course {
	scenario := content.Scenario(record.ScenarioID)
	if scenario == nil {
		return Course{}
	}
	record.Phase = min(record.Phase, len(scenario.Phases)-1)
	return Course{record, scenario}
}

// Followed is the course that the member is on, or has finished and not replaced.
func Followed(scene *turn.Scene) (Course, error) {
	return find(scene, func(c store.Course) bool { return c.Followed })
}

func courseIn(scene *turn.Scene, scenarioID string) (Course, error) {
	return find(scene, func(c store.Course) bool { return c.ScenarioID == scenarioID })
}

func find(scene *turn.Scene, matches func(store.Course) bool) (Course, error) {
	records, err := scene.Data.Courses()
	if i := slices.IndexFunc(records, matches); i >= 0 {
		return courseOf(scene.Content, records[i]), err
	}
	return Course{}, err
}

func (c Course) Active() bool { return c.Scenario != nil && c.FinishedAt == nil }

func (c Course) Current() catalog.Phase { return c.Scenario.Phases[c.Phase] }

func (c Course) InLastPhase() bool { return c.Phase == len(c.Scenario.Phases)-1 }

// ContactsLeft is how many more the phase is meant to have.
func (c Course) ContactsLeft() int {
	contacts := c.Scenario.ContactsOf(c.Phase)
	return max(contacts.Max-contacts.Min+1-c.PhaseContacts, 0)
}

func (c Course) EarliestEnd() time.Time { return c.PhaseBeganAt.Add(ShortestPhase) }

var errNoScenario = fault.New(fault.Invalid, "There is no such plan. Choose one from the list.")

// Follow takes up a scenario where it was left, or from the start if it is new or was finished.
func Follow(scene *turn.Scene, scenarioID string) (Course, error) {
	scenario := scene.Content.Scenario(scenarioID)
	if scenario == nil {
		return Course{}, errNoScenario
	}
	course, err := courseIn(scene, scenarioID)
	if err != nil {
		return Course{}, err
	}
	if !course.Active() {
		course = Course{store.Course{ScenarioID: scenarioID, BeganAt: scene.Now, PhaseBeganAt: scene.Now}, scenario}
	}
	course.Followed = true
	return course, scene.Data.SaveCourse(course.Course)
}

func Leave(scene *turn.Scene) (Course, error) {
	course, err := Followed(scene)
	if course.Scenario == nil || err != nil {
		return Course{}, err
	}
	course.Followed = false
	return course, scene.Data.SaveCourse(course.Course)
}

// Set is a clinician's choice of scenario and phase. The coach tells the member whose it was.
func Set(scene *turn.Scene, scenarioID string, phase int, clinician string) error {
	before, err := Followed(scene)
	if err != nil || before.Active() && before.ScenarioID == scenarioID && before.Phase == phase {
		return err
	}
	course, err := Follow(scene, scenarioID)
	if err != nil {
		return err
	}
	if phase < 0 || phase >= len(course.Scenario.Phases) {
		return fault.New(fault.Invalid, "%s has %d phases.", course.Scenario.Name, len(course.Scenario.Phases))
	}
	course.enter(phase, scene.Now)
	course.SetBy = clinician
	return scene.Data.SaveCourse(course.Course)
}

func (c *Course) enter(phase int, now time.Time) {
	c.Phase, c.PhaseBeganAt, c.PhaseContacts, c.Skipped, c.SetBy, c.Untold = phase, now, 0, nil, "", true
}

// arrive counts a session as a contact, once a day. The contact belongs to the next phase
// if this one has had its contacts, its days and some practice. It stores nothing.
func (c *Course) arrive(scene *turn.Scene) error {
	today := scene.Member.Local(scene.Now).Format(time.DateOnly)
	if !c.Active() || c.LastContact == today {
		return nil
	}
	if c.ContactsLeft() == 0 && !scene.Now.Before(c.EarliestEnd()) {
		practised, err := scene.Data.RunsFinishedSince(c.PhaseBeganAt)
		switch {
		case err != nil:
			return err
		case len(practised) == 0:
		case c.InLastPhase():
			c.FinishedAt, c.Untold = new(scene.Now), true
			return nil
		default:
			c.enter(c.Phase+1, scene.Now)
		}
	}
	c.LastContact = today
	c.Contacts++
	c.PhaseContacts++
	return nil
}

// Focus is what a member's phase asks of the guidance. It is empty if they follow no scenario.
type Focus struct {
	// Practices come first among those that the guidance allows.
	Practices []string
	// Maintaining is the last phase or beyond, when practices for keeping well may be suggested.
	Maintaining bool
	// Reason is for "Why this?".
	Reason string
}

func FocusOf(scene *turn.Scene) (Focus, error) {
	course, err := Followed(scene)
	if !course.Active() {
		return Focus{Maintaining: course.Scenario != nil}, err
	}
	reason := scene.Content.Lines.Fixed("plan.reason", catalog.Fills{"plan": course.Scenario.Title})
	return Focus{course.Current().Practices(), course.InLastPhase(), reason}, err
}
