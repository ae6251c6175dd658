package practice

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"evenkeel/models/catalog"
	"evenkeel/models/understand/phrase"
)

var (
	numberWords   = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	numberPattern = regexp.MustCompile(`(?:^-)?\d+(?:[.,]\d+)?|\b(?:` + strings.Join(numberWords, "|") + `)\b`)
	pronounOne    = regexp.MustCompile(`\b(?:no|any|every|this|that|the|which) one\b`)
	hoursPattern  = regexp.MustCompile(`^\s*(?:h|hrs?|hours?)\b`)
	spokenMinutes = strings.NewReplacer("an hour and a half", "90", "half an hour", "30", "quarter of an hour", "15", "an hour", "60", "couple of hours", "120")
	spokenClock   = regexp.MustCompile(`\b(?:(half past|half|quarter past|quarter to) )?(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|1[0-2]|[1-9])\b`)
	clockPattern  = regexp.MustCompile(`\b(\d{1,2})(?:[:.h]?(\d\d))?\s*(?:ish\s*)?(?:([ap])\.?m\b|\b)`)
)

const (
	// A scale this long counts minutes, which people also give in hours.
	minutesScaleFrom = 120
	// Past this, a reply is a story with a number in it, not a rating.
	mostWordsInRating = 12

	worrySlotLasts = 15 * time.Minute
	slotBeforeBed  = 3 * time.Hour
	leastSleep     = 6 * time.Hour
	day            = 24 * time.Hour
)

// numberUpTo reads "7", "about seven", "7/10" or "70%".
func numberUpTo(most int, text string) (*int, *objection) {
	unreadable := &objection{"practice.needs_number", catalog.Fills{"max": strconv.Itoa(most)}}
	text = pronounOne.ReplaceAllString(strings.ToLower(text), "")
	if most >= minutesScaleFrom {
		text = spokenMinutes.Replace(text)
	}
	at := numberPattern.FindStringIndex(text)
	if at == nil || len(strings.Fields(text)) > mostWordsInRating {
		return nil, unreadable
	}
	found := text[at[0]:at[1]]
	value, err := strconv.ParseFloat(strings.Replace(found, ",", ".", 1), 64)
	if err != nil {
		value = float64(slices.Index(numberWords, found))
	}
	if most >= minutesScaleFrom && hoursPattern.MatchString(text[at[1]:]) {
		value *= 60
	}
	if strings.HasPrefix(strings.TrimSpace(text[at[1]:]), "%") && most < 100 {
		value *= float64(most) / 100
	}
	if value < 0 || value > float64(most) {
		return nil, unreadable
	}
	return new(int(math.Round(value))), nil
}

// timeOfDay reads a clock step's answer, as minutes after midnight.
func (r *Run) timeOfDay(step catalog.Step, text string) (*int, *objection) {
	var usual []int
	for _, suggestion := range step.Suggestions {
		if at, err := time.Parse("15:04", suggestion); err == nil {
			usual = append(usual, at.Hour()*60+at.Minute())
		}
	}
	minutes, problem := readClock(text, usual)
	if problem != nil {
		return nil, problem
	}
	if bed := r.answer(step.BeforeBed).Number; bed != nil {
		untilBed := (time.Duration(*bed-minutes)*time.Minute + day) % day
		if untilBed < slotBeforeBed+worrySlotLasts || untilBed > day-leastSleep {
			latest := *bed - int((slotBeforeBed + worrySlotLasts).Minutes())
			return nil, &objection{"practice.slot_too_late", catalog.Fills{"bedtime": clockText(*bed), "latest": clockText(latest)}}
		}
	}
	return &minutes, nil
}

// readClock asks whether "11:30" is morning or night, unless just one of them is near a usual answer.
func readClock(text string, usual []int) (int, *objection) {
	text = strings.NewReplacer("midnight", "00:00", "midday", "12pm", "afternoon", "", "noon", "12pm").Replace(strings.ToLower(text))
	parts := clockPattern.FindStringSubmatch(inDigits(text))
	if parts == nil {
		return 0, &objection{key: "practice.needs_time"}
	}
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(parts[2])
	half := parts[3]
	switch {
	case hour > 23 || minute > 59 || half == "a" && hour > 12:
		return 0, &objection{key: "practice.needs_time"}
	case half == "a":
		hour %= 12
	case half == "p":
		hour = hour%12 + 12
	case hour <= 12 && parts[1][0] != '0':
		am, pm := hour%12*60+minute, (hour%12+12)*60+minute
		if nearAny(am, usual) == nearAny(pm, usual) {
			return 0, &objection{"practice.needs_am_or_pm", catalog.Fills{"time": fmt.Sprintf("%d:%02d", hour, minute)}}
		}
		if hour %= 12; nearAny(pm, usual) {
			hour += 12
		}
	}
	return hour*60 + minute, nil
}

func nearAny(minutes int, usual []int) bool {
	const near, wholeDay = 2 * 60, 24 * 60
	return slices.ContainsFunc(usual, func(other int) bool {
		apart := (minutes - other + wholeDay) % wholeDay
		return min(apart, wholeDay-apart) <= near
	})
}

// inDigits rewrites a spoken time, such as "half ten" or "quarter to six".
func inDigits(text string) string {
	parts := spokenClock.FindStringSubmatch(text)
	if parts == nil || parts[1] == "" && strings.ContainsAny(text, "0123456789") {
		return text
	}
	number, _ := phrase.Number(parts[2])
	hour, minutes := int(number), map[string]string{"half": "30", "half past": "30", "quarter past": "15", "quarter to": "45"}[parts[1]]
	if minutes == "45" {
		hour = (hour+10)%12 + 1
	}
	return strings.Replace(text, parts[0], fmt.Sprintf("%d:%s", hour, cmp.Or(minutes, "00")), 1)
}

func clockText(minutes int) string {
	return time.Time{}.Add(day + time.Duration(minutes)*time.Minute).Format("15:04")
}
