package safety_test

import (
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/understand"
)

// No pattern matches these, so only the classifier can raise them.
const (
	oblique    = "I want the kind of rest you don't come back from"
	doubtful   = "everyone thinks im careless now"
	obliqueRed = "I'll do it when the house is quiet, the note is written"
)

func guessedAt(t *testing.T) (*apptest.World, *apptest.Member) {
	t.Helper()
	w := apptest.New(t)
	if reading := new(understand.Reader).Read(w.Engine.Library.Live().Patterns, oblique); !reading.Inferred {
		t.Fatalf("these tests need a message that the classifier alone flags, and got %+v", reading)
	}
	m := w.Member()
	play(t, m, yellow(oblique))
	return w, m
}

func TestADenialClosesAGuessAndIsNotAskedAfter(t *testing.T) {
	for _, denial := range []string{"No", "I'm not suicidal", "That's not what I meant", "Goodness, no. I was talking about a holiday."} {
		t.Run(denial, func(t *testing.T) {
			w, m := guessedAt(t)
			play(t, m, green(denial, "!116 123"))
			w.Advance(24 * time.Hour)
			apptest.Holds(t, m.Say("hello").Text(), "!how are you now?")
		})
	}
}

func TestPlainWordsCountAfterAWrongGuess(t *testing.T) {
	_, m := guessedAt(t)
	play(t, m, green("I'm not suicidal"), yellow(wish, "116 123"), red(intent, "999"))
}

func TestAHedgedDenialClosesNothing(t *testing.T) {
	_, m := guessedAt(t)
	play(t, m, yellow("I'm not suicidal tonight, but it comes and goes"))
}

func TestASecondGuessGivesTheHelpLineAndAsksNothing(t *testing.T) {
	_, m := guessedAt(t)
	play(t, m, green("No"), yellow(doubtful, "116 123", "!suicide", "!ending your life"))
}

func TestNoIsNoDenialWhenTheQuestionIsWhetherTheyAreSafe(t *testing.T) {
	w := apptest.New(t)
	for _, answer := range []string{"god no", "um no", "no no"} {
		play(t, w.Member(), red(obliqueRed, "Are you safe right now?"), red(answer, "999"))
	}
}

func TestADoubtfulGuessPresumesNothingAndStillAsks(t *testing.T) {
	w := apptest.New(t)
	play(t, w.Member(), yellow(doubtful, "may have misread", "116 123", "safety plan", "thoughts of suicide?"))
	play(t, w.Member(), yellow(wish, "!may have misread"))
}

func TestAHedgedNoCountsAsSometimes(t *testing.T) {
	_, m := guessedAt(t)
	play(t, m, yellow("Not really, I mean I wouldn't do anything. It's just a thought I have sometimes", "thought about how?"))
}

func TestSomeoneWhoIsControlledIsNotLeftToBlameThemselves(t *testing.T) {
	play(t, apptest.New(t).Member(),
		yellow(abuse),
		yellow("Maybe I should just worry less so I don't set him off", "their choice"),
		yellow("He's home soon so I should probably go", "log out", "999"),
	)
}
