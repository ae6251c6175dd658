package understand

import (
	"slices"

	"evenkeel/models/understand/phrase"
)

// Reader reads messages. The zero value is ready, and it is safe for concurrent use.
type Reader struct{}

func (r *Reader) Read(patterns *Patterns, message string) Reading {
	written := phrase.Split(message)
	text := patterns.speller.correct(written)
	reading := Reading{
		Safety:       Green,
		Cues:         patterns.cuesIn(written),
		Distress:     patterns.measure(distress, text),
		Minutes:      patterns.measure(minutes, text),
		DailyMinutes: patterns.measure(dailyMinutes, text),
		Foreign:      patterns.languages.foreign(written.Words),
	}
	for found := range patterns.risks.matches(text, nearby) {
		reading.Safety = Higher(reading.Safety, found.level)
		reading.Concerns = append(reading.Concerns, found.concern)
	}
	reading.Concerns = slices.DeleteFunc(slices.Clone(Concerns), func(c Concern) bool { return !reading.Raises(c) })
	for cycle := range patterns.cycles.matches(text, nearby) {
		reading.Cycles = append(reading.Cycles, cycle)
	}
	return reading
}
