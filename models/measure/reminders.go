package measure

import "evenkeel/models/turn"

// DueChoices are the buttons that begin each questionnaire that is due.
func DueChoices(scene *turn.Scene) ([]turn.Choice, error) {
	schedule, err := scheduleOf(scene)
	var choices []turn.Choice
	for _, due := range schedule.By(scene.Now) {
		choices = append(choices, beginChoice(scene, "choice.questionnaire", due.Questionnaire, turn.Answers))
	}
	return choices, err
}
