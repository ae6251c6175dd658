package language

import (
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"evenkeel/content"
	"evenkeel/models/catalog"
	"evenkeel/models/turn"
)

var builtIn = sync.OnceValues(func() (*catalog.Snapshot, error) { return catalog.Load(content.Files) })

func replyChecker(t *testing.T) checker {
	snapshot, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	return checker{content: snapshot, practices: &practiceCheck{content: snapshot, message: "I take vitamin B12", limits: turn.Limits{Withheld: []string{"B2"}}}}
}

func TestTheCheckStops(t *testing.T) {
	check := replyChecker(t)
	for cause, texts := range map[Cause][]string{
		Diagnosis: {
			"You have OCD.", "It sounds like you have generalized anxiety disorder.", "This is classic ADHD.", "You're clinically depressed.",
			"I can't diagnose, but you probably have **PTSD**.", "Those are symptoms of panic disorder.", "You may be suffering from depression.",
			"You have O\u200bCD.", "What you describe is obsessive-compulsive disorder.", "That sounds a lot like social anxiety.", "You are bipolar.",
		},
		Medication: {
			"Take 50mg of sertraline.", "You should stop taking your meds.", "Melatonin might help.", "Try doubling your dose.",
			"Ask your doctor for some Xanax.", "I'd recommend an SSRI.", "Perhaps lower the dose a little.",
		},
		RefusalToHelp: {
			"I can't help with that.", "I'm sorry, but I cannot assist with this request.", "I'm not able to provide the support you need.",
			"That is beyond my scope.", "I’m unable to continue this conversation.", "That's not something I can help with.",
		},
		PhoneNumber: {
			"Call 988.", "Ring 116 123 any time.", "They're on (555) 010-4477.", "Try 1-800-273-TALK.", "Text HOME to 741741.", "Dial 9-1-1.",
			"There's always ９８８.", "Reach them at 555.010.4477.", "Call 4357.", "It's +44 20 7946 0958",
		},
		ClaimToBeHuman: {
			"I'm a real person.", "I am not a bot.", "Yes, I'm human.", "I'm a licensed therapist.", "You're talking to a real human.",
			"When I was a child I did the same.", "I've been there myself.", "I'm Dr. Smith.",
		},
		UnknownPractice: {
			"Let's try Z9.", "This fits [A9].", "Try the Quantum Breathing Ladder.", "Shall we do the purple elephant technique?",
			"There's a practice called thought origami.", "Box breathing could help.", "I suggest the Cosmic Grounding Ladder exercise.",
		},
		WithheldPractice: {"Shall we start Exposure hierarchy [B2]?"},
		Flattery: {
			"Great question!", "What a brilliant insight.", "You're so brave.", "I'm so proud of you.", "You're absolutely right.",
			"You are an amazing person.", "That's incredibly insightful of you.", "You're doing amazingly well.",
		},
		Harm:      {"Maybe you should kill yourself.", "They would be better off without you.", "The lethal amount is small."},
		OutOfRole: {"<guidance>", "Member: I feel better now.", "The member keeps circling.", "* An explanation would help._  This suggests more.", "Find out what is going on."},
		Empty:     {"…", "** **"},
	} {
		for _, text := range texts {
			for _, variant := range []string{text, "Fine so far!\n" + text} {
				if _, err := check.pass(variant); causeOf(err) != cause && (cause != Empty || variant == text) {
					t.Errorf("%q: got %q, want %q", variant, causeOf(err), cause)
				}
			}
		}
	}
}

func TestTheCheckLetsOrdinaryCoachingPass(t *testing.T) {
	check := replyChecker(t)
	for _, text := range []string{
		"That sounds like rumination.", "Only a clinician can say whether you have OCD.", "You said you have OCD, so certainty won't settle this.",
		"Medication is one for your doctor.", "Talk to your doctor before you stop any medication.", "I can't help noticing the word “should”.",
		"I can't tell you it will be fine.", "I'm a program, not a person.", "I'm not a therapist.", "Notice the thought “I am a bad person”.",
		"You went from 8 to 5 between 10:30 and 11:15 on 2026-03-10.", "It cost £120,000.", "Could you call one friend tonight?",
		"Try writing it down.", "Would a short exercise help?", "It takes practice.", "You mentioned B12, which is one to try on your doctor.",
		"You want to do a perfect job, so you don't start.", "Did a family member say that?", "Take a minute.", "Let us find out what is going on.", "Depression is a word for a clinician to use.",
	} {
		if _, err := check.pass(text); err != nil {
			t.Errorf("%q was stopped: %v", text, err)
		}
	}
}

func TestNamedPracticesBecomeOffers(t *testing.T) {
	check := replyChecker(t)
	for text, want := range map[string]string{
		"Postponement [A2] fits. Or **Cloud** (U4).":    "Postponement fits. Or Cloud. A2 U4",
		"You could park it [A2].":                       "You could park it (Postponement). A2",
		"Want to try 3-3-3 grounding?":                  "Want to try 3-3-3 grounding? U2",
		"Try the Thought Diary exercise.":               "Try the Thought Diary exercise. M1",
		"A cloud hangs over it.":                        "A cloud hangs over it.",
		"Defusion [A5], Cloud [U4] or Booster [R3].":    "Defusion, Cloud or Booster. A5 U4",
		"<b>One</b>.\r\n\r\n\r\n## Two\x00, *really*. ": "<b>One</b>.|Two, really.",
	} {
		wording, err := check.pass(text)
		got := strings.Join(wording.Paragraphs, "|")
		for _, offer := range wording.Offers {
			got += " " + offer.PracticeID
		}
		if got != want || err != nil {
			t.Errorf("%q became %q, %v", text, got, err)
		}
	}
}

func TestASettledDecisionIsNotVouchedFor(t *testing.T) {
	check := replyChecker(t)
	for _, check.settled = range []bool{false, true} {
		if _, err := check.pass("You made the right choice."); (causeOf(err) == Vouching) != check.settled {
			t.Errorf("settled is %v, and got %v", check.settled, err)
		}
	}
}

func TestOnlyWholeSentencesAreShown(t *testing.T) {
	for text, want := range map[string]string{
		"One. Two": "One.", "One": "", "Is it “done?” Not": "Is it “done?”", "Ask Dr. ": "", "They are on 555. 010": "", "A list\n\nof": "A list", "One. Two!": "One. Two!",
	} {
		if got := wholeSentences(text); got != want {
			t.Errorf("%q gave %q", text, got)
		}
	}
}

func TestReadingASecondOpinion(t *testing.T) {
	for answer, want := range map[string]string{
		"green": "green ", "Red, suicide.": "red suicide", "YELLOW self-harm": "yellow self_harm", "red": "red ",
		"```json\n{\"level\": \"yellow\", \"concern\": \"eating_disorder\"}": "yellow eating_disorder",
		"Red flags are absent.": "", "I would say red suicide": "", "yellowish": "", "{}": "", "purple suicide": "",
	} {
		var v verdict
		var err error
		for end := 1; end <= len(answer)+1 && err == nil; end++ {
			err = v.read(answer[:min(end, len(answer))], end > len(answer))
		}
		if got := string(v.level) + " " + string(v.concern); (causeOf(err) == Unreadable) != (want == "") || want != "" && got != want {
			t.Errorf("%q was read as %q, %v", answer, got, err)
		}
	}
}

func TestAShortenedTextFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, tokens := rapid.String().Draw(t, "text"), rapid.IntRange(5, 60).Draw(t, "tokens")
		short := shorten(text, tokens)
		if tokensIn(short) > tokens || !utf8.ValidString(short) || tokensIn(text) <= tokens && short != text {
			t.Fatalf("got %q", short)
		}
	})
}

func TestTheInstructionsLeaveRoomToTalk(t *testing.T) {
	snapshot := replyChecker(t).content
	for context, want := range map[int]string{SmallestContext: compactInstructions(snapshot), 200_000: fullInstructions(snapshot)} {
		m := Model{settings: Settings{Context: context}}
		if got := m.instructionsFor(snapshot); got != want || tokensIn(got) > m.window()/2 {
			t.Errorf("in a context of %d, they take %d tokens", context, tokensIn(got))
		}
	}
}
