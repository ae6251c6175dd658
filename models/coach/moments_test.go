package coach_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
)

func TestNobodyIsCoachedToConfrontAfterSignsOfAbuse(t *testing.T) {
	w := apptest.New(t)
	m := w.Member()
	m.Say("my husband hits me and I am scared of him", "Not now")
	for _, text := range []string{"how do i tell him it scared me", "am i overreacting", "what do i do about him"} {
		apptest.Holds(t, fmt.Sprint(m.Say(text).Lines), "caution.approach", "!moment.")
		w.Advance(10 * 24 * time.Hour)
	}
	apptest.Holds(t, fmt.Sprint(m.Say("my husband has been cold with me", "what should i do").Lines), "!cold_shoulder")
}

func TestAReplyThatAsksNothingOffersAWayOn(t *testing.T) {
	m := apptest.New(t).Member()
	offered := m.Say(replaying, "Yes, that fits").Offers[0].Name
	apptest.Holds(t, strings.Join(apptest.Labels(m.Say("thanks")), "|"), "Start "+offered)

	m = apptest.New(t).Member()
	m.Say(replaying, "Yes, that fits", "Not now")
	apptest.Holds(t, strings.Join(apptest.Labels(m.Say("thanks")), "|"), "Give me one small step", "!Start")
	apptest.Holds(t, fmt.Sprint(m.Say("Give me one small step").Lines), "step.propose")
}

func TestAQuestionInGriefIsNotTakenForOverthinking(t *testing.T) {
	m := apptest.New(t).Member()
	m.Say("my wife died in June")
	for _, text := range []string{"why did she not tell me she was ill", "where do i put all her things"} {
		apptest.Holds(t, fmt.Sprint(m.Say(text).Lines), "!moment.", "!explore.")
	}
}
