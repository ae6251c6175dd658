package measure

import (
	"slices"
	"time"

	"evenkeel/models/store"
)

const (
	Day  = 24 * time.Hour
	Week = 7 * Day
	// Horizon is how far back a trend is read.
	Horizon = 12 * Week
	// A window needs a first two and a last two sessions, and time for a change to show.
	fewestSessions = 4
	shortestWindow = 2 * Week
	// Someone who arrives in this good a mood, and this calm, has no progress left to make.
	wellMood    = 7
	wellAnxiety = 3
)

// Sitting is one session's ratings. Nil is not rated, and is never counted as zero.
type Sitting struct {
	At                      time.Time
	Mood, Anxiety           *int
	MoodAfter, AnxietyAfter *int
}

// Sittings are oldest first.
type Sittings []Sitting

// SittingsOf leaves out the sessions in which neither mood nor anxiety was rated.
func SittingsOf(ratings []store.Rating) Sittings {
	var sittings Sittings
	places := map[int64]int{}
	for _, rating := range ratings {
		if rating.Value == nil || !slices.Contains(sessionKinds, RatingKind(rating.Kind)) {
			continue
		}
		if _, seen := places[rating.SessionID]; !seen {
			places[rating.SessionID] = len(sittings)
			sittings = append(sittings, Sitting{At: rating.CreatedAt.UTC()})
		}
		*sittings[places[rating.SessionID]].field(RatingKind(rating.Kind)) = rating.Value
	}
	return sittings
}

func (s *Sitting) field(kind RatingKind) **int {
	switch kind {
	case Mood:
		return &s.Mood
	case Anxiety:
		return &s.Anxiety
	case MoodAfter:
		return &s.MoodAfter
	}
	return &s.AnxietyAfter
}

// Point is a number at a moment.
type Point struct {
	At    time.Time
	Value int
}

// Series is oldest first.
type Series []Point

func (all Sittings) Series(kind RatingKind) (series Series) {
	for _, sitting := range all {
		if value := *sitting.field(kind); value != nil {
			series = append(series, Point{sitting.At, *value})
		}
	}
	return series
}

// Between takes the points after from, up to and including until.
func (s Series) Between(from, until time.Time) Series {
	return slices.DeleteFunc(slices.Clone(s), func(p Point) bool { return !p.At.After(from) || p.At.After(until) })
}

// Mean is false for no points.
func (s Series) Mean() (float64, bool) {
	sum := 0
	for _, point := range s {
		sum += point.Value
	}
	return float64(sum) / float64(max(len(s), 1)), len(s) > 0
}

// Ends gives the means of the first two points and of the last two, if those are four points.
func (s Series) Ends() (first, last float64, ok bool) {
	if len(s) < fewestSessions {
		return 0, 0, false
	}
	first, _ = s[:2].Mean()
	last, _ = s[len(s)-2:].Mean()
	return first, last, true
}

// History is what a trend is read from.
type History struct {
	Sittings  Sittings
	Responses Responses
}

// SessionsWithoutProgress is the length of the longest run of latest sessions
// that shows none. It is zero for someone who is well, or has rated too little to tell.
func (h History) SessionsWithoutProgress(now time.Time) (sessions int) {
	opened := slices.DeleteFunc(slices.Clone(h.Sittings), func(s Sitting) bool {
		return s.Mood == nil && s.Anxiety == nil || now.Sub(s.At) > Horizon
	})
	if h.well(opened) {
		return 0
	}
	for from := len(opened) - fewestSessions; from >= 0; from-- {
		window := opened[from:]
		if window[len(window)-1].At.Sub(window[0].At) < shortestWindow {
			continue
		}
		progress, known := h.progressIn(window)
		if progress {
			break
		}
		if known {
			sessions = len(window)
		}
	}
	return sessions
}

func (h History) progressIn(window Sittings) (progress, known bool) {
	firstMood, lastMood, moodKnown := window.Series(Mood).Ends()
	firstAnxiety, lastAnxiety, anxietyKnown := window.Series(Anxiety).Ends()
	fell := slices.ContainsFunc(FullScales, func(q *Questionnaire) bool {
		change, ok := h.Responses.ChangeSince(q, window[0].At)
		return ok && change.Reliable() && change.Points() < 0
	})
	return lastMood-firstMood >= 1 || firstAnxiety-lastAnxiety >= 1 || fell, moodKnown || anxietyKnown
}

// well takes good ratings in the last two sessions at their word, unless a questionnaire since says otherwise.
func (h History) well(opened Sittings) bool {
	if len(opened) < 2 {
		return false
	}
	latest := opened[len(opened)-2:]
	mood, moodRated := latest.Series(Mood).Mean()
	anxiety, _ := latest.Series(Anxiety).Mean()
	isCase := slices.ContainsFunc(FullScales, func(q *Questionnaire) bool {
		response, ok := h.Responses.Latest(q)
		return ok && response.IsCase() && latest[0].At.Sub(response.At) <= shortestWindow
	})
	return (!moodRated || mood >= wellMood) && anxiety <= wellAnxiety && !isCase
}

// Slide is a run of weeks in which one opening rating's mean got worse.
type Slide struct {
	Kind RatingKind
	// Means are oldest first, beginning with the week before the first worse one.
	Means []float64
}

func (s Slide) Weeks() int { return max(len(s.Means)-1, 0) }

// LongestSlide is the longer of mood's and anxiety's.
func (h History) LongestSlide(now time.Time) Slide {
	mood := Slide{Mood, weeksRunning(h.Sittings.Series(Mood), now, func(earlier, later float64) bool { return later < earlier })}
	anxiety := Slide{Anxiety, weeksRunning(h.Sittings.Series(Anxiety), now, func(earlier, later float64) bool { return later > earlier })}
	if anxiety.Weeks() > mood.Weeks() {
		return anxiety
	}
	return mood
}

// weeksRunning counts weeks back from the latest rating, so that the answer holds
// until the next one. Someone who gets worse and then stops coming stays flagged.
func weeksRunning(series Series, now time.Time, worse func(earlier, later float64) bool) (means []float64) {
	series = series.Between(now.Add(-Horizon), now)
	if len(series) == 0 {
		return nil
	}
	for end := series[len(series)-1].At; ; end = end.Add(-Week) {
		mean, rated := series.Between(end.Add(-Week), end).Mean()
		if !rated || len(means) > 0 && !worse(mean, means[0]) {
			return means
		}
		means = slices.Insert(means, 0, mean)
	}
}
