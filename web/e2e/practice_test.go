package e2e

import (
	"fmt"
	"slices"
	"testing"

	"evenkeel/models/catalog"
	"evenkeel/static"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

func TestAPracticeIsFoundRunEditedAndDeletedOnItsOwnPages(t *testing.T) {
	site := webtest.New(t)
	b := onPhone(t, site)
	b.logIn(site.Member())
	b.press("Practices")
	b.fill("q", "mood check")
	b.waitUntil(`document.querySelector("#found .card").innerText.includes("Mood check-in") && document.querySelectorAll("#found .card").length < 5`)
	b.press("Mood check-in")
	b.press("Start")
	b.press("4")

	b.see("Which one word")
	b.fill("text", "frazzled")
	b.press("Make it smaller")
	b.see("Is it nearest to")
	b.reload()
	if b.value("text") != "frazzled" {
		t.Error("the draft was lost")
	}
	b.press("Next")
	b.see("So far", "“frazzled”")
	b.press("Skip")
	b.see("Once more")
	b.press("5")
	b.see("from 4 to 5")

	b.press("Edit")
	b.fill("answer.word", "rested")
	b.press("Save")
	b.see("What I wrote", "rested")
	b.press("Delete")
	b.press("Delete it")
	b.see("No finished practices yet")
}

func TestAttentionTrainingRunsItsCues(t *testing.T) {
	site := webtest.New(t)
	b := onPhone(t, site)
	m := site.Member()
	for m.Say("start U3"); m.Last.Step.Timer == nil; {
		m.Say(m.PlainAnswer())
	}
	cues := m.Last.Step.Timer.Cues
	b.logIn(m)
	b.visit(paths.Run(m.Last.RunID))
	skipTo := func(second int) {
		script[bool](b, fmt.Sprintf("window.seconds = %d, true", second))
	}
	script[bool](b, "window.seconds = 0, performance.now = () => window.seconds * 1000, true")

	b.press("Start the timer")
	skipTo(cues[1].At)
	b.see(cues[1].Text)
	b.audit("timer")
	b.press("Use the sounds of the room")
	b.see(cues[1].Room)
	skipTo(m.Last.Step.Timer.Seconds)
	b.see("0:00", "That's the time")
}

// listen renders each sound alone, and measures how loud it is and where it sits.
const listen = `import(%q).then(({voices}) => Promise.all(Object.entries(voices).map(async ([name, voice]) => {
	const context = new OfflineAudioContext(2, 44100 * 3, 44100);
	const place = new StereoPannerNode(context, {pan: voice.pan});
	place.connect(context.destination);
	voice.make(place, 0);
	const sound = await context.startRendering();
	const [left, right] = [0, 1].map(side => sound.getChannelData(side).reduce((peak, v) => Math.max(peak, Math.abs(v)), 0));
	return {Name: name, Peak: Math.max(left, right), Balance: right / (left + right)};
})))`

func TestSixAudibleSoundsArePlacedLeftToRight(t *testing.T) {
	b := onPhone(t, webtest.New(t))
	b.visit(paths.Help)
	heard := script[[]struct {
		Name          string
		Peak, Balance float64
	}](b, fmt.Sprintf(listen, static.URL("sounds.js")))
	var names []string
	for i, sound := range heard {
		names = append(names, sound.Name)
		if sound.Peak < 0.02 || sound.Peak > 1 || i > 0 && sound.Balance < heard[i-1].Balance+0.1 {
			t.Errorf("%+v", sound)
		}
	}
	if !slices.Equal(names, catalog.Sounds) {
		t.Errorf("the script has %v, and content may name %v", names, catalog.Sounds)
	}
}
