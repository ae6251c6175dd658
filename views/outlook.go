package views

import (
	"fmt"

	"evenkeel/models/authoring"
	"evenkeel/models/coach"
	"evenkeel/models/fault"
)

// Outlook is when a practice would be offered.
type Outlook struct {
	authoring.Document
	Supposed  coach.Supposition
	Prospects []coach.Prospect
	// Unranked is set if the tables have no answer for the practice as it stands.
	Unranked bool
	Row      authoring.Guidance
	Problems fault.Fields
	Added    bool
}

func (o Outlook) minutes() string {
	if o.Supposed.Minutes == nil {
		return ""
	}
	return fmt.Sprint(*o.Supposed.Minutes)
}

func placeWords(place int) string {
	switch place {
	case 0:
		return "Not suggested"
	case 1:
		return "Offered first"
	case 2:
		return "The alternative"
	}
	return fmt.Sprint("Number ", place)
}

var (
	spareMinutes  = []option{{"", "Not known"}, {"2", "2 minutes"}, {"5", "5 minutes"}, {"10", "10 minutes"}, {"20", "20 minutes or more"}}
	guidanceRanks = []option{{"0", "Ahead of the usual first choices"}, {"1", "Among the first choices"}, {"2", "Among the second choices"}}
)
