package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

// write fills fields of the editor by their labels, as its author knows them.
func (b *browser) write(pairs ...string) {
	b.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		control := `[...document.querySelectorAll("#editor label")].findLast(e => e.innerText.trim() === ` + quoted(pairs[i]) + `)?.control`
		b.waitUntil(control)
		b.fill(script[string](b, control+".name"), pairs[i+1])
	}
}

func (b *browser) seeInPreview(text string) {
	b.t.Helper()
	b.waitUntil(`document.getElementById("preview").innerText.includes(` + quoted(text) + ")")
}

// turnTo presses what leads to another page of the editor, and waits for that page's heading.
func (b *browser) turnTo(label, heading string) {
	b.t.Helper()
	b.press(label)
	b.waitUntil(`document.querySelector("#editor h2").innerText === ` + quoted(heading))
}

func TestAnAuthorWritesAPracticeThatAMemberRunsAndThenRollsItBack(t *testing.T) {
	site := webtest.New(t)
	b := onPhone(t, site)
	b.resize(1280, 800)
	author, member := site.Member(account.Author), site.Member()
	b.logIn(author)
	b.audit("author home")
	b.press("New practice")
	b.fill("name", "Kettle break")
	b.press("Create the draft")

	b.write("Goal", "Leave the thought for as long as a kettle takes.", "Why it works", "A thought left alone: it <cools>.", "Sources", "Made up for a test.")
	b.turnTo("Step 1", "Step 1")
	b.write("What the coach says", "What is on your mind?", "Heading for the answer", "The thought", "Explained differently", "What keeps coming back?", "Made smaller", "One word will do.")
	b.seeInPreview("What is on your mind?")

	b.turnTo("Offer a choice", "Step 2")
	b.write("What the coach says", "Is there time to leave ", "Heading for the answer", "Time", "Explained differently", "Have you a minute?", "Made smaller", "Now?")
	script[bool](b, `document.querySelector(".quotes").open = true`)
	b.press("The thought")
	b.write("Leads to", "end")
	b.seeInPreview("Is there time to leave ‹The thought›")
	b.audit("practice editor")

	b.turnTo("Run a timer", "Step 3")
	b.write("What the coach says", "Listen to the kettle.", "Explained differently", "Just listen.", "Made smaller", "Listen briefly.", "Seconds", "half")
	b.see("This needs a number.")
	b.write("Seconds", "90")
	b.seeInPreview("1:30")
	b.turnTo("Closing and homework", "Closing and homework")
	b.write("Last words", "You left “{{step1}}” alone.")
	b.see("ready to publish")

	b.press("Offers")
	b.fill("cycle", "worry")
	b.fill("rank", "0")
	b.fill("reason", "It takes no longer than a kettle.")
	b.press("Add the guidance row")
	b.see("Offered first")
	b.audit("practice offers")

	const request = "I keep worrying about what might happen tomorrow. Can you suggest an exercise?"
	b.press("Sandbox")
	b.fill("text", request)
	b.waitUntil(`(document.querySelector("[name=text]").focus(), true)`)
	b.keys(kb.Enter)
	b.see("Start Kettle break")
	b.audit("sandbox")
	apptest.Holds(t, site.Member().Say(request).Text(), "!Kettle")

	b.visit(paths.Publish)
	b.see("What would change", "Kettle break, then")
	b.audit("publish")
	b.press("Publish 2 drafts")
	b.see("Members have version 1")

	b.resize(390, 844)
	b.logIn(member)
	b.say(request)
	b.pick("Start Kettle break")
	b.pick("7")
	b.say("the interview")
	b.see("Is there time to leave the interview")
	b.pick("Yes")
	b.see("Listen to the kettle.", "1:30")
	b.pick("Continue")
	b.pick("3")
	b.see("You left “the interview” alone.")
	member.Say("start kettle break", "5")

	b.logIn(author)
	b.press("History")
	b.press("Roll back")
	b.see("Kettle break would be withdrawn")
	b.audit("roll back")
	b.press("Roll back now")
	b.see("Rolled back. Members have version 2")
	apptest.Holds(t, member.Say("the rent").Text(), "Kettle break has been withdrawn")
	apptest.Holds(t, site.Member().Say(request).Text(), "!Kettle")
}

func TestTypingOverAnotherAuthorsEditShowsTheConflict(t *testing.T) {
	site := webtest.New(t)
	b := onPhone(t, site)
	b.logIn(site.Member(account.Author))
	address := paths.File(paths.EditContent, "lines/coach.yaml")
	b.visit(address)
	site.LogIn(site.Member(account.Author)).Post(address, "revision", "0", "/greet.first/0", "Their greeting.")
	b.fill("/greet.first/0", "My greeting.")
	b.see("changed this after you opened it", "Their greeting.")
	b.audit("conflict")
	b.press("Save mine over it")
	b.waitUntil(`"autosave" in document.getElementById("editor").dataset`) // the conflict's page says "Draft saved" too
	b.see("Draft saved")
	if greeting := b.value("/greet.first/0"); !strings.HasPrefix(greeting, "My greeting.") {
		t.Errorf("the greeting is %q", greeting)
	}

	b.visit(paths.File(paths.EditYAML, "subjects.yaml"))
	b.fill("yaml", "things: [kettle]\npeeple: [aunt]\n")
	b.press("Go to line 2")
	b.waitUntil(`(e => e.value?.slice(e.selectionStart, e.selectionEnd))(document.activeElement) === "peeple: [aunt]"`)
	b.audit("yaml")
}
