package care

import (
	"errors"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// Referrer names a member's own clinicians beside a reply that raises a flag or points to therapy.
type Referrer struct{}

func (Referrer) Claims(*turn.Turn) bool { return false }

func (Referrer) Step(*turn.Turn) (turn.Reply, error) {
	return turn.Reply{}, errors.New("the referrer takes no turns")
}

func (Referrer) Shape(t *turn.Turn, reply *turn.Reply) error {
	flagged := len(t.Reading.Concerns) > 0 || reply.Safety == understand.Red && t.Previous.Safety != understand.Red
	if !flagged && !t.Reading.Has("asks_for_therapist") {
		return nil
	}
	shares, err := sharesOf(t.Scene)
	for _, share := range shares {
		key := "clinician.referral"
		if flagged && share.Scopes.Has(Safety) {
			key = "clinician.flagged"
		} else if flagged {
			key = "clinician.not_flagged"
		}
		fills := catalog.Fills{"clinician": share.Clinician.Name, "reviews": share.Clinician.Reviews, "out_of_hours": share.Clinician.OutOfHours}
		reply.Asides = append(reply.Asides, t.Content.Lines.Fixed(key, fills)+"\n"+t.Content.Lines.Fixed("clinician.hours", fills))
	}
	return err
}
