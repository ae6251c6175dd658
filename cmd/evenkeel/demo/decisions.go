package demo

import (
	"time"

	"evenkeel/models/decision"
)

// reviewAfter is the days from each made-up decision to its review.
const reviewAfter = 21

// decided is the featured member's log, oldest first and a week apart. The last two await their reviews.
var decided = []struct {
	name, weighed string
	confidence    float64
	outcome       decision.Outcome
	lesson        string
}{
	{"Start seeing Dr Quill", "The fee vs another year like the last", 0.5, decision.Well, "I needed less certainty than I thought."},
	{"Give the talk in person", "A recording is safer, and nobody watches it", 0.3, decision.Well, "The dread was the worst part."},
	{"Keep the old laptop", "It's slow, but it's paid for", 0.8, decision.Badly, "Count the waiting as a cost."},
	{"Join the Thursday choir", "One evening a week vs having somewhere to be", 0.5, decision.Well, ""},
	{"Take work e-mail off my phone", "I might miss something urgent", 0.4, decision.Well, "Urgent things come as calls."},
	{"Lend my brother the car", "Two weeks of buses", 0.7, decision.Mixed, "Agree the return date first."},
	{"Say no to the committee", "They may not ask again", 0.6, decision.Well, ""},
	{"Paint the kitchen myself", "Three weekends vs a decorator's quote", 0.9, decision.Mixed, ""},
	{"Book the cheaper flight", "It leaves at six in the morning", 0.7, decision.Well, ""},
	{"Ask for Fridays at home", "Being seen less in the office", 0.5, decision.Well, "Asking took two minutes."},
	{"Stay in the flat another year", "The rent may go up, but moving would take the whole summer", 0.7, "", ""},
	{"Take the evening course", "Less time for the choir", 0.6, "", ""},
}

func (c *clinic) decide(who client) error {
	log := decision.Log{Stage: c.Engine.Stage}
	for i, entry := range decided {
		ago := 7 * (len(decided) - i + 1)
		c.clock = c.daysAgo(ago, 18)
		review := c.daysAgo(ago-reviewAfter, 18)
		draft := decision.Draft{Name: entry.name, TradeOffs: []string{entry.weighed}, Confidence: &entry.confidence, ReviewOn: review.In(c.zone).Format(time.DateOnly)}
		d, err := log.Record(c.ctx, who.Account, draft)
		if c.clock = review; err == nil && entry.outcome != "" {
			err = log.Review(c.ctx, who.Account, d.ID, entry.outcome, entry.lesson)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
