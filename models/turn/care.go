package turn

import (
	"slices"
	"strings"
)

// Clinicians names those whom the member shares with, for a referral. It is empty if there are none.
func (s *Scene) Clinicians() (string, error) {
	shares, err := s.Data.Shares()
	var names []string
	for _, share := range shares {
		names = append(names, share.ClinicianName)
	}
	return strings.Join(names, " or "), err
}

// Limits are what a member's clinicians have asked the coach not to suggest.
// They never keep a member from a practice that they ask for.
type Limits struct {
	Withheld     []string
	AssignedOnly bool
	Assigned     []string
}

func (l Limits) Allow(practiceID string) bool {
	return !slices.Contains(l.Withheld, practiceID) && (!l.AssignedOnly || slices.Contains(l.Assigned, practiceID))
}

func (s *Scene) Limits() (limits Limits, err error) {
	shares, err := s.Data.Shares()
	for _, share := range shares {
		limits.Withheld = append(limits.Withheld, share.Withheld...)
		limits.AssignedOnly = limits.AssignedOnly || share.AssignedOnly
	}
	if !limits.AssignedOnly || err != nil {
		return limits, err
	}
	assignments, err := s.Data.Assignments()
	for _, assignment := range assignments {
		limits.Assigned = append(limits.Assigned, assignment.Item)
	}
	return limits, err
}
