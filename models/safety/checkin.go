package safety

import (
	"evenkeel/models/catalog"
	"evenkeel/models/turn"
)

// Unasked reports a yellow or red that the coach has not yet come back to.
func Unasked(t *turn.Turn) bool { return slot.Of(t).FlaggedIn != 0 }

// AskAfter makes a check-in into the question that opens the visit after a concern,
// so that the guard hears its answer.
func AskAfter(t *turn.Turn, reply *turn.Reply) {
	reply.Kind = turn.KindSafety
	question := t.Content.Safety.Question(catalog.QuestionNextVisit)
	for i, answer := range question.Answers {
		if answer.Label != "" {
			reply.Choices = append(reply.Choices, answerChoice(question, i))
		}
	}
}

func answersCheckin(t *turn.Turn) bool {
	return t.Previous.Unprompted && t.Previous.Kind == turn.KindSafety && !t.Opening
}
