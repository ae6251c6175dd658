package measure

import (
	"fmt"
	"slices"
	"time"

	"evenkeel/models/fault"
	"evenkeel/models/store"
)

// Answers hold a score for each item, in order.
type Answers []int

const Unanswered = -1

// At is Unanswered beyond the answers given.
func (a Answers) At(item int) int {
	if item < 0 || item >= len(a) {
		return Unanswered
	}
	return a[item]
}

// FieldOf names an item in a form and in its problems.
func FieldOf(item int) string { return fmt.Sprintf("q%d", item+1) }

// Check is nil for answers that can be scored.
func (q *Questionnaire) Check(answers Answers) error {
	if len(answers) != len(q.Items) {
		return fault.New(fault.Invalid, "The %s takes %d answers, and got %d.", q.Name, len(q.Items), len(answers))
	}
	problems := fault.Fields{}
	for i, answer := range answers {
		if answer == Unanswered {
			problems[FieldOf(i)] = fmt.Sprintf("Question %d needs one of the four answers.", i+1)
		} else if answer < 0 || answer >= len(Options) {
			problems[FieldOf(i)] = fmt.Sprintf("The answer to question %d must be from 0 to 3.", i+1)
		}
	}
	return problems.Err()
}

// AtRisk holds for any set of answers, complete or not. No table can turn it off.
func (q *Questionnaire) AtRisk(answers Answers) bool { return answers.At(q.RiskItem()) > 0 }

// Response is a completed questionnaire.
type Response struct {
	ID            int64
	Questionnaire *Questionnaire
	Answers       Answers
	At            time.Time
}

func (r Response) Total() (total int) {
	for _, answer := range r.Answers {
		total += answer
	}
	return total
}

func (r Response) Band() string { return r.Questionnaire.Band(r.Total()) }

func (r Response) IsCase() bool { return r.Questionnaire.Case > 0 && r.Total() >= r.Questionnaire.Case }

func (r Response) AtRisk() bool { return r.Questionnaire.AtRisk(r.Answers) }

// Responses are oldest first.
type Responses []Response

func ResponsesOf(records []store.Response) Responses {
	responses := make(Responses, len(records))
	for i, r := range records {
		responses[i] = Response{ID: r.ID, Questionnaire: Named(r.Questionnaire), Answers: r.Answers, At: r.CreatedAt.UTC()}
	}
	return responses
}

func (all Responses) To(q *Questionnaire) Responses {
	return slices.DeleteFunc(slices.Clone(all), func(r Response) bool { return r.Questionnaire != q })
}

// Latest also finds a short form within its full scale, whose first items it is.
func (all Responses) Latest(q *Questionnaire) (Response, bool) {
	for _, r := range slices.Backward(all) {
		if r.Questionnaire == q || r.Questionnaire.Short == q {
			return Response{ID: r.ID, Questionnaire: q, Answers: r.Answers[:len(q.Items)], At: r.At}, true
		}
	}
	return Response{}, false
}

// scoreLasts is how long a score speaks for the present: two turns of its schedule.
const scoreLasts = 4 * Week

// Current is the latest response, if it is recent.
func (all Responses) Current(q *Questionnaire, now time.Time) (Response, bool) {
	latest, ok := all.Latest(q)
	return latest, ok && now.Sub(latest.At) <= scoreLasts
}

// Change compares two responses to one questionnaire.
type Change struct {
	From, To Response
}

// Points is negative for a fall, which is the better way.
func (c Change) Points() int { return c.To.Total() - c.From.Total() }

func (c Change) Reliable() bool {
	least := c.To.Questionnaire.Reliable
	return least > 0 && max(c.Points(), -c.Points()) >= least
}

// ChangeSince compares the latest response with the one that stood at a moment,
// or failing that with the first after it.
func (all Responses) ChangeSince(q *Questionnaire, moment time.Time) (Change, bool) {
	own := all.To(q)
	from := slices.IndexFunc(own, func(r Response) bool { return r.At.After(moment) })
	if from < 0 || len(own) < 2 {
		return Change{}, false
	}
	return Change{own[max(from-1, 0)], own[len(own)-1]}, true
}

// LastChange compares the latest response with the one before it.
func (all Responses) LastChange(q *Questionnaire) (Change, bool) {
	own := all.To(q)
	if len(own) < 2 {
		return Change{}, false
	}
	return Change{own[len(own)-2], own[len(own)-1]}, true
}
