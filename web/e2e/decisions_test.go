package e2e

import (
	"fmt"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/decision"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

// deliberate answers a deliberation's questions on its page: by button where the answer begins with ">".
func (b *browser) deliberate(answers ...string) {
	b.t.Helper()
	for _, answer := range answers {
		b.waitUntil(`document.querySelector("[name=revision]")`)
		before := b.value("revision")
		if answer[0] == '>' {
			b.press(answer[1:])
		} else {
			b.fill("text", answer)
			b.press("Next")
		}
		b.waitUntil(`document.querySelector("[name=revision]")?.value !== ` + quoted(before))
	}
}

func TestDeliberateLogReaskOverrideAddNewsAndReview(t *testing.T) {
	site := webtest.New(t)
	b := onPhone(t, site)
	b.logIn(site.Member().WithOCD())
	b.press("Decisions")
	b.see("Nothing logged yet")
	b.audit("decisions empty")

	b.press("Think one through")
	b.deliberate("Whether to take the job in Leeds", ">A lot", ">30 minutes", "Take the Leeds job", "Being near my sister", "Stay where I am", "The pay rise")
	b.audit("deliberation option")
	b.deliberate("Commute for six months", "My evenings", "Go freelance", "A steady income", ">Skip", ">Skip", ">Skip", ">Skip", "The offer lapses on Friday")
	b.press("Pause")
	b.see("Still deciding")
	b.press("Whether to take")
	b.deliberate(">They differ", "The offer is 6k more", "My manager promised a review in May", "The train takes 70 minutes", ">No fact", ">No fact", ">Some are ahead")
	b.deliberate("I'd have moved for nothing", "Yes, after a year's lease", ">Skip to the pre", "I never made friends there")
	b.deliberate(">Skip to the pre", "The review came to nothing", ">Skip to the pre", "I was worn out by winter")
	b.audit("deliberation choice")
	b.deliberate(">1. Take", "The work is what I want to learn")
	b.audit("deliberation confidence")
	b.deliberate(">70%")
	b.see("Copy the brief")
	b.audit("deliberation brief")
	b.deliberate("I only met the team once", ">It stands", ">Keep that name", ">In a week")
	b.see("Take the Leeds job", "Rejected “Stay where I am”", "Its review is on Tue 17 Mar")
	b.audit("decision")

	b.press("Talk")
	b.say("Should I really take the Leeds job?")
	b.see("1st time today")
	b.say("am I sure about it?")
	b.say("is this okay?")
	b.see("3rd time today", "What was decided", "Confidence: 0.70", "What you weighed", "The grounded reply", `--override "fresh-context"`)
	b.audit("finality")
	b.pick("Override")
	b.say("should we revisit Leeds?")
	b.see("4th time today")
	b.pick("Something Changed")
	b.say("They moved the start date to June")
	b.see("recorded that as new information")

	site.Advance(7 * 24 * time.Hour)
	b.press("Decisions")
	b.see("Ready to review")
	b.audit("decisions")
	b.press("Take the Leeds job\n\nDecided")
	b.press("It aged well")
	b.fill("lesson", "One visit was enough")
	b.audit("decision review")
	b.press("Save the review")
	b.see("One visit was enough", "Reviewed Tue 17 Mar")
	b.press("Facts")
	b.see("override:fresh-context", "start date to June")
	b.audit("decision facts")
	b.resize(1280, 800)
	b.visit(paths.Deliberation(1))
	b.audit("deliberation worksheet")
}

func TestTheLogsOtherPages(t *testing.T) {
	site := webtest.New(t)
	b, m := onPhone(t, site), site.Member()
	b.logIn(m)
	for i := range 12 {
		d := m.Decide(decision.Draft{Name: fmt.Sprint("Plant bed ", i), Project: "Garden", Confidence: new(0.4 + float64(i)/20), FollowedUrge: new(i%2 == 0)})
		apptest.Must(t, site.Decisions().Review(t.Context(), m.Account, d.ID, decision.Outcomes[i*i%5%3], ""))
	}
	b.visit(paths.NewDecision)
	b.fill("name", "Keep the shed")
	b.press("Details")
	b.fill("confidence", "7")
	b.press("Log it")
	b.see("from 0 to 1, such as")
	b.audit("decision form")
	b.fill("confidence", "0.7")
	b.press("Log it")
	b.press("Delete")
	b.see("Delete this for good?")
	b.audit("decision delete")

	b.visit(paths.Calibration)
	b.audit("calibration")
	b.resize(1280, 800)
	b.visit(paths.Decisions)
	b.fill("q", "shed")
	b.see("1 decision")
	b.audit("decisions searched")
}
