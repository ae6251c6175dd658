package e2e

import (
	"testing"

	"evenkeel/models/account"
	"evenkeel/views/paths"
	"evenkeel/web/llm/llmtest"
	"evenkeel/web/webtest"
)

func TestTalkingWithAModel(t *testing.T) {
	site, model := webtest.New(t), llmtest.New(t)
	model.Connect(site.Model)
	b := onPhone(t, site)
	b.logIn(site.Member(account.Member, account.Admin))
	atBothWidths := func(name string) {
		b.resize(1280, 800)
		b.screenshot(name)
		b.resize(390, 844)
		b.audit(name)
	}
	b.press("with a language model")
	b.see("go to models.example.org")
	atBothWidths("model consent")
	b.press("I agree")
	b.press("Go to the chat")

	const hostile = `<img src=x onerror="document.title='taken'">`
	gate := make(chan struct{})
	model.Reply(llmtest.Answer{Pieces: []string{"That row is still running " + hostile + " days later.", " Shall we try Postponement [A2]?"}, Gate: gate})
	b.say("I keep replaying the row with my sister")
	b.see(hostile)
	b.reload()
	b.see(hostile, "Stop")
	atBothWidths("model writing")
	close(gate)
	b.see("Shall we try Postponement?", "Start Postponement")

	model.Reply(llmtest.Answer{Pieces: []string{"Monday, then.", " Never shown."}, Gate: make(chan struct{})}, llmtest.Says("You have OCD."))
	b.say("It happened on a Monday evening")
	b.see("Monday, then.")
	b.press("Stop")
	b.see("You stopped this reply.")
	b.say("We have not spoken since then")
	b.see("The built-in coach answered this time")
	atBothWidths("model fall-back")
	if !script[bool](b, `document.querySelectorAll(".message").length === 7 && !document.querySelector("#log img, .writing")`) {
		t.Errorf("the log holds:\n%s", b.text())
	}

	b.visit(paths.ModelAdmin)
	b.press("Test the connection")
	b.see("It works", "The check stopped a diagnosis.")
	atBothWidths("model admin")
}
