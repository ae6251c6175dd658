package e2e

import (
	"testing"

	"evenkeel/models/measure"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

func TestAPlanItsHistoryAndTheCoachsNotesInABrowser(t *testing.T) {
	site := webtest.New(t)
	b := onPhone(t, site)
	m := site.Member()
	m.Say("I can't stop worrying about what if the rent goes up", "yes")
	b.logIn(m)
	b.visit(paths.Plan)
	b.audit("plans")
	b.press("Follow “Worrying less”")
	b.see("Phase 1 of 5")
	b.press("Talk it through")
	b.see("Pick a recent spell of worry")
	m.Say("What if the rent doubles", "Messages or news", "Read novels to blot it out", "It keeps me prepared", "bye")
	site.Advance(measure.Day)
	b.visit(paths.Chat)
	b.see("phase 1 of 5")
	b.audit("chat opening with a plan")

	b.press("Memory")
	b.see("Add a preference")
	b.fill("text", "Keep it short")
	b.press("Remember this")
	b.see("short replies")
	b.audit("memory")
	b.visit(paths.Sessions)
	b.see("Past conversations")
	b.fill("q", "novels")
	b.waitUntil(`document.querySelector("#found mark") !== null`)
	b.audit("search")
	b.resize(1280, 800)
	b.press("Tue 10 Mar 2026")
	b.see("Delete this one")
	b.visit(paths.Plan)
	b.audit("plan")
}
