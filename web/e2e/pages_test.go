package e2e

import (
	"strings"
	"testing"

	"evenkeel/models/account"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

func TestEveryPageIsAccessibleInBothThemes(t *testing.T) {
	site := webtest.New(t)
	b := onPhone(t, site)
	visit := func(name, path string) {
		b.visit(path)
		b.see("Get help now")
		b.audit(name)
	}
	m := site.Member(account.Member, account.Admin)
	visit("login", paths.Login)
	visit("help for a visitor", paths.Help)
	visit("protocol", paths.Protocol)
	visit("not found", "/nowhere")

	b.logIn(m)
	visit("empty notebook", paths.Notebook)
	visit("empty plan", paths.SafetyPlan)

	m.Say("I keep replaying the row on Monday", "no, it's my sister, not my boss", "No, I said my sister")
	visit("chat repair", paths.Chat)
	m.Say("yes")
	pie, ladder := m.Complete("C6").RunID, m.Complete("B2").RunID
	m.Say("Take the homework", site.Engine.Library.Live().Practice("B2").FollowUp.Name)
	m.Finish()
	m.Complete("A2")
	rating := m.Say("start C5").RunID
	asking := m.Say("start M1", "6", "A short reply from my manager").RunID
	paused := m.Say("start C2", "6", "pause").RunID
	site.LogIn(m).Post(paths.EditSafetyPlan, "warning_signs", "Skipping meals\nAwake after two", "people", "Sam, 07700 900123")

	for name, path := range map[string]string{
		"earlier chat": paths.Chat + "?before=9", "catalog": paths.Practices, "empty catalog": paths.Practices + "?q=zzz",
		"practice": paths.Practice("M1"), "run rating": paths.Run(rating), "run asking": paths.Run(asking), "run paused": paths.Run(paused),
		"pie": paths.Run(pie), "ladder": paths.Run(ladder), "edit": paths.EditRun(ladder), "delete": paths.DeleteRun(ladder),
		"notebook": paths.Notebook, "settings": paths.Settings, "referrals": paths.Referrals,
		"topics": paths.Learn, "topic search": paths.Learn + "?q=worse+at+night", "topic": paths.Topic("reassurance"), "repairs": paths.Repairs,
		"help": paths.Help, "plan": paths.SafetyPlan, "edit plan": paths.EditSafetyPlan,
	} {
		visit(name, path)
	}
	b.resize(1280, 800)
	m.Say("goodbye", "I wish I was dead")
	visit("chat yellow", paths.Chat)
	visit("catalog", paths.Practices)
	visit("notebook", paths.Notebook)
}

func TestAPageIsSmallAndAsksNoOtherHost(t *testing.T) {
	site := webtest.New(t)
	b := onPhone(t, site)
	m := site.Member()
	m.Complete("C1")
	b.logIn(m)
	loaded := script[[]struct {
		Name string
		Size int
	}](b, `performance.getEntries().filter(e => "encodedBodySize" in e).map(e => ({Name: e.name, Size: e.encodedBodySize}))`)
	total := 0
	for _, file := range loaded {
		if total += file.Size; !strings.HasPrefix(file.Name, site.URL) {
			t.Errorf("it loaded %s", file.Name)
		}
	}
	t.Logf("the chat page is %d bytes in %d files", total, len(loaded))
	if total < 10_000 || total > 100_000 {
		t.Errorf("the chat page is %d bytes: %v", total, loaded)
	}
}
