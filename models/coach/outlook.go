package coach

import (
	"slices"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/understand"
)

// Supposition is a made-up member with no history, for showing authors what would be offered. Nil is unknown.
type Supposition struct {
	Cycle                                 understand.Cycle
	Distress, Minutes                     *int
	Readiness                             account.Readiness
	CannotStop, Checking, Cautious, Night bool
}

// offered is how many suggestions a member is shown: one, and an alternative.
const offered = 2

var (
	// DistressBands has one value from each band that the built-in guidance tells apart.
	DistressBands = []*int{nil, new(2), new(5), new(9)}
	timeBands     = []*int{nil, new(2), new(5), new(10)}
	cyclesOrNone  = append(slices.Clone(understand.Cycles), "")
)

// ranking is the very order that the coach would suggest in.
func (s Supposition) ranking(content *catalog.Snapshot) ([]string, error) {
	suggestions, err := rank(content, circumstances{
		cycle: s.Cycle, distress: s.Distress, minutes: s.Minutes, readiness: s.Readiness,
		cannotStop: s.CannotStop, checking: s.Checking, cautious: s.Cautious, night: s.Night,
	}, nil)
	ids := make([]string, len(suggestions))
	for i, suggestion := range suggestions {
		ids[i] = suggestion.practice.ID
	}
	return ids, err
}

// Prospect is where a practice would come for one cycle, at each of the DistressBands.
type Prospect struct {
	Cycle understand.Cycle
	// Places count from 1. It is 0 where the practice wouldn't be suggested at all.
	Places []int
}

// Prospects tries a practice against every cycle and level of distress, with the rest as supposed.
func Prospects(content *catalog.Snapshot, practiceID string, s Supposition) (prospects []Prospect, err error) {
	for _, s.Cycle = range cyclesOrNone {
		prospect := Prospect{Cycle: s.Cycle}
		for _, s.Distress = range DistressBands {
			ranking, err := s.ranking(content)
			if err != nil {
				return nil, err
			}
			prospect.Places = append(prospect.Places, slices.Index(ranking, practiceID)+1)
		}
		prospects = append(prospects, prospect)
	}
	return prospects, nil
}

// Shift is a change in what is offered for one cycle. It holds for each of its Distress with each of its Minutes.
type Shift struct {
	Cycle             understand.Cycle
	Distress, Minutes []*int
	Before, After     []string
}

// Shifts compares two versions' offers to a member who is ready to act, across cycles, distress and time.
func Shifts(live, draft *catalog.Snapshot) (shifts []Shift, err error) {
	s := Supposition{Readiness: account.Action}
	for _, s.Cycle = range cyclesOrNone {
		var ofCycle []Shift
		for _, s.Distress = range DistressBands {
			found, err := s.shiftsOverTime(live, draft)
			if err != nil {
				return nil, err
			}
			for _, shift := range found {
				if at := slices.IndexFunc(ofCycle, func(o Shift) bool { return o.sameOffers(shift) && slices.Equal(o.Minutes, shift.Minutes) }); at >= 0 {
					ofCycle[at].Distress = append(ofCycle[at].Distress, s.Distress)
				} else {
					ofCycle = append(ofCycle, shift)
				}
			}
		}
		shifts = append(shifts, ofCycle...)
	}
	return shifts, nil
}

func (s Supposition) shiftsOverTime(live, draft *catalog.Snapshot) (shifts []Shift, err error) {
	for _, s.Minutes = range timeBands {
		shift := Shift{Cycle: s.Cycle, Distress: []*int{s.Distress}, Minutes: []*int{s.Minutes}}
		if shift.Before, err = s.ranking(live); err != nil {
			return nil, err
		}
		if shift.After, err = s.ranking(draft); err != nil {
			return nil, err
		}
		shift.Before, shift.After = shift.Before[:min(offered, len(shift.Before))], shift.After[:min(offered, len(shift.After))]
		if at := slices.IndexFunc(shifts, shift.sameOffers); at >= 0 {
			shifts[at].Minutes = append(shifts[at].Minutes, s.Minutes)
		} else if !slices.Equal(shift.Before, shift.After) {
			shifts = append(shifts, shift)
		}
	}
	return shifts, nil
}

func (s Shift) sameOffers(other Shift) bool {
	return slices.Equal(s.Before, other.Before) && slices.Equal(s.After, other.After)
}

// AnyDistress reports that the shift holds in every band of distress, and AnyTime in every band of time.
func (s Shift) AnyDistress() bool { return len(s.Distress) == len(DistressBands) }
func (s Shift) AnyTime() bool     { return len(s.Minutes) == len(timeBands) }
