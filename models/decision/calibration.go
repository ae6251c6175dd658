package decision

import (
	"context"
	"math"

	"evenkeel/models/account"
	"evenkeel/models/store"
)

const (
	// FewestToCalibrate is the reviews below which one more could turn the verdict over.
	FewestToCalibrate = 10
	// FewestToCompare applies to each side of the comparison of urges.
	FewestToCompare = 5
	// A gap under this is well within what chance gives so few decisions.
	tellingGap = 0.15
)

// bandTops divide confidence more finely where people tend to put it.
var bandTops = []float64{0.4, 0.6, 0.8, 1}

// credit is how much of a good outcome each review counts as.
var credit = map[Outcome]float64{Well: 1, Mixed: 0.5, Badly: 0}

// Tally is a group of reviewed decisions.
type Tally struct {
	Count              int
	confidence, credit float64
}

func (t Tally) Confidence() float64 { return t.confidence / float64(max(t.Count, 1)) }

// AgedWell is a share from 0 to 1, in which a mixed outcome counts as half.
func (t Tally) AgedWell() float64 { return t.credit / float64(max(t.Count, 1)) }

func (t *Tally) add(outcome Outcome, confidence float64) {
	t.Count, t.confidence, t.credit = t.Count+1, t.confidence+confidence, t.credit+credit[outcome]
}

// Band holds the decisions whose confidence was over From and up to To.
type Band struct {
	From, To float64
	Tally
}

type Calibration struct {
	Bands               []Band
	All                 Tally
	Followed, Overruled Tally // the urge
}

// Leaning is which of two shares is the greater.
type Leaning int

const (
	TooFew Leaning = iota
	Level
	First
	Second
)

func leaning(enough bool, first, second float64) Leaning {
	switch {
	case !enough:
		return TooFew
	case math.Abs(first-second) < tellingGap:
		return Level
	case first > second:
		return First
	}
	return Second
}

// ConfidenceOrOutcome says which has run higher.
func (c Calibration) ConfidenceOrOutcome() Leaning {
	return leaning(c.All.Count >= FewestToCalibrate, c.All.Confidence(), c.All.AgedWell())
}

// FollowedOrOverruled says which way with an urge has aged better.
func (c Calibration) FollowedOrOverruled() Leaning {
	return leaning(min(c.Followed.Count, c.Overruled.Count) >= FewestToCompare, c.Followed.AgedWell(), c.Overruled.AgedWell())
}

func (l Log) Calibration(ctx context.Context, member account.Account) (Calibration, error) {
	rows, err := l.View(ctx, member).Data.Decisions(store.DecisionFilter{})
	var c Calibration
	from := 0.0
	for _, top := range bandTops {
		c.Bands, from = append(c.Bands, Band{From: from, To: top}), top
	}
	for _, row := range rows {
		if row.Outcome != "" {
			c.add(Outcome(row.Outcome), row.Confidence, row.FollowedUrge)
		}
	}
	return c, err
}

func (c *Calibration) add(outcome Outcome, confidence *float64, followedUrge *bool) {
	if followedUrge != nil && *followedUrge {
		c.Followed.add(outcome, 0)
	} else if followedUrge != nil {
		c.Overruled.add(outcome, 0)
	}
	if confidence == nil {
		return
	}
	c.All.add(outcome, *confidence)
	for i := range c.Bands {
		if *confidence <= c.Bands[i].To {
			c.Bands[i].add(outcome, *confidence)
			return
		}
	}
}
