package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

func (b *browser) keys(keys ...string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(strings.Join(keys, "")))
}

func (b *browser) chord(modifiers kb.Modifier, key string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(modifiers)))
}

// tabTo presses Tab until the focus is on what has that name or begins with that text.
func (b *browser) tabTo(label string) {
	b.t.Helper()
	b.waitUntil("true")
	for range 200 {
		if script[bool](b, `(e => e !== document.body && (e.ariaLabel ?? e.innerText).trim().startsWith(`+quoted(label)+`))(document.activeElement)`) {
			return
		}
		b.keys(kb.Tab)
	}
	b.t.Fatalf("Tab never reaches %q. The page says:\n%s", label, b.text())
}

func (b *browser) focusIsOn(label string) {
	b.t.Helper()
	b.waitUntil("document.activeElement.ariaLabel === " + quoted(label))
}

func (b *browser) paste(text string) {
	b.t.Helper()
	b.waitUntil("true")
	script[bool](b, `(data => { data.setData("text/plain", `+quoted(text)+`); return document.activeElement.dispatchEvent(
		new ClipboardEvent("paste", {clipboardData: data, bubbles: true, cancelable: true})) })(new DataTransfer())`)
}

// gridHolds compares the page's rules, each with bars between its cells.
func (b *browser) gridHolds(want ...string) {
	b.t.Helper()
	b.waitUntil("true")
	got := script[[]string](b, `[...document.querySelectorAll("#grid tbody tr")].map(row => [...row.querySelectorAll("[data-field]")].map(cell => cell.value).join("|"))`)
	if !slices.Equal(got, want) {
		b.t.Fatalf("the grid holds %q, want %q", got, want)
	}
}

func (b *browser) auditBothSizes(name string) {
	b.t.Helper()
	b.resize(390, 844)
	b.audit(name)
	b.resize(1280, 900)
	b.audit(name)
}

func atTheDesk(t *testing.T) (*webtest.Site, *browser, *apptest.Member) {
	site := webtest.New(t)
	b, author := onPhone(t, site), site.Member(account.Author)
	b.resize(1280, 900)
	b.logIn(author)
	return site, b, author
}

// follow reaches a link or a button with Tab, and presses Enter.
func (b *browser) follow(label string) {
	b.t.Helper()
	b.tabTo(label)
	b.keys(kb.Enter)
}

func TestByKeyboardAloneAGapIsMadeMendedAndPublished(t *testing.T) {
	const (
		request = "I keep worrying about what might happen tomorrow. Can you suggest an exercise?"
		reason  = "Worry is gentler in a friend's voice."
	)
	site, b, _ := atTheDesk(t)
	apptest.Holds(t, site.Member().Say(request).Text(), "!Double standard")
	b.follow("Tables")
	b.see("These decide what the coach suggests")
	b.follow("Line")
	b.see("No errors")

	b.tabTo("rule 1, Practice")
	b.chord(kb.ModifierCtrl, kb.ArrowDown)
	b.focusIsOn("rule 20, Practice")
	b.keys("not(C5)", kb.Enter)
	b.see("1 error", "No rule matches when")
	b.screenshot("grid gap")

	b.keys(kb.Escape)
	b.chord(kb.ModifierShift, kb.Tab)
	b.follow("Review and publish")
	b.see("This can't be published yet", "Gap: no rule matches when")
	b.audit("publish refused")
	b.follow("Tables: Line")
	b.see("Hit policy")

	b.follow("1 error")
	b.follow("Add a rule for this")
	b.focusIsOn("rule 21, Rank")
	b.keys("0", kb.Tab, reason, kb.Enter)
	b.see("No errors")
	apptest.Holds(t, site.Member().Say(request).Text(), "!Double standard")

	b.keys(kb.Escape)
	b.chord(kb.ModifierShift, kb.Tab)
	b.follow("Review and publish")
	b.see("What would change", "Double standard, then")
	b.screenshot("publish a table")
	b.follow("Publish 1 draft")
	b.see("Members have version 1")

	b.resize(390, 844)
	b.logIn(site.Member())
	b.say(request)
	b.see("Start Double standard")
	apptest.Holds(t, script[string](b, "document.body.textContent"), reason) // folded under "Why this?"
}

func TestPasteABlockAndWorkItLikeASpreadsheet(t *testing.T) {
	site, b, author := atTheDesk(t)
	b.visit(paths.AuthorModels)
	b.audit("models")
	b.fill("name", "Shipping")
	b.press("Start a model")
	b.tabTo("the name of column 1")
	b.paste("Weight\tZone\t→ Price\r\n< 5\thome\t4\r\n")
	b.gridHolds("< 5|home|4|")

	// Typing goes on while the new rule is on its way.
	b.keys(kb.ArrowDown, kb.ArrowDown, kb.ArrowDown, kb.ArrowDown)
	b.chord(kb.ModifierCtrl, kb.Enter)
	b.keys("[5..", kb.Tab)
	b.see("unreadable")
	b.waitUntil(`document.querySelector("[name='cell.2.1']").ariaInvalid`)
	b.reload()
	b.gridHolds("< 5|home|4|", "[5..|||")

	b.tabTo("rule 2, Weight")
	b.paste("≥ 5\thome\t9\tHeavy\r\n\t\"not(\"\"home\"\")\"\t20\t\"Abroad,\nany weight\"\r\n")
	pasted := []string{"< 5|home|4|", "≥ 5|home|9|Heavy", `|not("home")|20|Abroad, any weight`}
	b.gridHolds(pasted...)
	b.see("No errors")

	b.chord(kb.ModifierShift, kb.ArrowDown)
	b.chord(kb.ModifierAlt|kb.ModifierShift, kb.ArrowUp)
	b.gridHolds(pasted[1], pasted[2], pasted[0])
	b.chord(kb.ModifierCtrl, "z")
	b.gridHolds(pasted...)

	b.keys(kb.ArrowRight, kb.ArrowUp, kb.ArrowUp, "home, abroad", kb.Enter, kb.Enter)
	b.focusIsOn("rule 1, Zone")
	b.see("Saved: change the values of column 2")
	b.chord(kb.ModifierAlt, kb.ArrowDown)
	b.screenshot("grid pick list")
	b.keys(kb.ArrowDown, kb.Enter)
	b.see("Rules 1 and 3 match the same input")
	b.keys(kb.Escape, kb.Enter)
	b.follow("Try the example")
	b.waitUntil(`document.querySelectorAll("#grid [data-hit]").length === 2`)
	b.auditBothSizes("grid overlap")

	site.LogIn(author).Post(paths.Model(1).Editor(), "revision", b.value("revision"), "cell.1.3", "5").Is(200)
	b.tabTo("rule 1, Price")
	b.keys("6", kb.Enter)
	b.see("You wrote “6” in rule 1, Price, which now has “5”")
	b.audit("grid conflict")
	b.press("Put mine in")
	b.gridHolds("< 5|abroad|6|", pasted[1], pasted[2])

	var block strings.Builder
	for weight := range 120 {
		fmt.Fprintf(&block, "%d\thome\t%d\n", weight, weight)
	}
	b.tabTo("rule 1, Weight")
	b.paste(block.String())
	b.see("Rules 1 to 50 of 120")
	b.chord(kb.ModifierCtrl, kb.ArrowDown)
	b.focusIsOn("rule 120, Weight")
	b.press("Import and export")
	b.see("Hand-off bundle")
	b.audit("table files")
	b.visit(paths.AuthorTables)
	b.audit("coach tables")
	b.visit(paths.CoachTable("distress").Editor())
	b.audit("coach distress")
}
