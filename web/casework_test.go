package web_test

import (
	"net/http"
	"testing"

	"evenkeel/models/care"
	"evenkeel/models/measure"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

func TestTriageShowsWhoIsNewAndWhoHasBeenReviewed(t *testing.T) {
	site := webtest.New(t)
	clinician, client := site.Clinician("Dr Quill"), site.Member()
	share := client.ShareWith(clinician, clientName, care.AllScopes...)
	c := site.LogIn(clinician)
	c.Get(paths.Clients).Is(http.StatusOK, clientName+" (no scores yet)")

	client.Arrive(measure.Week, 4, 4, 4, 4)
	client.Say("I wish I was dead")
	c = site.LogIn(clinician)
	c.Post(paths.Review(share)).Is(http.StatusOK, "Marked as reviewed", "They have written no safety plan")
	c.Get(paths.Clients).Is(http.StatusOK, "Safety flag", "!reviewed")

	site.LogIn(client).Post(paths.EditSafetyPlan, "people", "A neighbour")
	flag := c.Get(paths.Client(share)).Is(http.StatusOK, "Read their safety plan").Value("flag_id")
	c.Post(paths.Flags(share), "flag_id", flag, "action", "Rang them").Is(http.StatusOK, "Acknowledged. Your note is kept", "!open safety flag")
	c.Get(paths.Clients).Is(http.StatusOK, "Stalled", "· reviewed ")
}

func TestAClientsPageOpensWithWhatASessionNeeds(t *testing.T) {
	site := webtest.New(t)
	clinician, client := site.Clinician("Dr Quill"), site.Member()
	share := client.ShareWith(clinician, clientName, care.AllScopes...)
	c := site.LogIn(clinician)
	for _, item := range []string{"U4", "gad7"} {
		c.Post(paths.Assignments(share), "item", item, "due", "2026-03-12")
	}
	client.Complete("U4")
	client.Answer(measure.PHQ9, 0, 0, 3, 0, 0, 0, 0, 0, 0)
	client.Answer(measure.GAD2, 1, 0)

	page := c.Post(paths.Limits(share), "withheld", "A2").Is(http.StatusOK,
		"Saved. The coach keeps to this", "never to suggest: Postponement", "Cloud: done.", "GAD-7: not done yet.")
	for item, want := range map[string]string{"3. Trouble falling": "Nearly every day (3)", "1. Feeling nervous": "Several days (1)"} {
		if got := page.Find("dt:contains('" + item + "') + dd").Text(); got != want {
			t.Errorf("%s is answered %q, want %q", item, got, want)
		}
	}
	for _, link := range page.Find("main a[href^='#']").EachIter() {
		if target := link.AttrOr("href", ""); page.Find(target).Length() != 1 {
			t.Errorf("%s leads nowhere", target)
		}
	}
}
