package understand

import (
	"math"

	"evenkeel/models/understand/phrase"
)

// amount names a quantity that a message can state.
type amount string

const (
	distress     amount = "distress"
	minutes      amount = "minutes"
	dailyMinutes amount = "daily_minutes"
	duration     amount = "duration" // turns "half an hour" into minutes for the two above
)

func (a amount) most() int {
	if a == distress {
		return 10
	}
	return 24 * 60
}

// size is a fixed value or, without one, a multiple of what the matched words state.
type size struct {
	value *int
	times int
}

// measure returns the amount according to the first rule that gives a possible value.
func (p *Patterns) measure(a amount, text phrase.Text) *int {
	for size, spans := range p.amounts[a].matches(text, nearby) {
		if size.value != nil {
			return new(*size.value)
		}
		// The last mention wins: "it was a 9 this morning, now it's a 4".
		last := spans[len(spans)-1]
		for _, span := range spans {
			if span.End == last.End && span.Start < last.Start {
				last = span
			}
		}
		stated, ok := p.stated(a, text.Within(last))
		if value := math.Round(stated * float64(size.times)); ok && value <= float64(a.most()) {
			return new(int(value))
		}
	}
	return nil
}

func (p *Patterns) stated(a amount, match phrase.Text) (float64, bool) {
	if a == minutes || a == dailyMinutes {
		if length := p.measure(duration, match); length != nil {
			return float64(*length), true
		}
		return 0, false
	}
	for i, word := range match.Words {
		value, ok := phrase.Number(word)
		if !ok {
			continue
		}
		if value >= 20 && i+1 < len(match.Words) { // "forty five"
			if units, ok := phrase.Number(match.Words[i+1]); ok && units < 10 {
				value += units
			}
		}
		return value, true
	}
	return 0, false
}
