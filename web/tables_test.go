package web_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/content"
	"evenkeel/handlers"
	"evenkeel/models/account"
	"evenkeel/models/authoring"
	"evenkeel/models/catalog"
	"evenkeel/views"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

const feesCSV = "Age,Member,→ Fee\n< 18,any,0\n>= 18,yes,5\n>= 18,no,9\n"

// pressInGrid sends the whole editor as a browser without scripts does, after typing into some fields.
func pressInGrid(t *testing.T, c *webtest.Client, page webtest.Page, button string, typed ...string) webtest.Page {
	t.Helper()
	form := url.Values{}
	page.Find("#grid-form").Find("input:not([type=radio]), input[checked], textarea, select").Each(func(_ int, field *goquery.Selection) {
		form.Set(field.AttrOr("name", ""), field.AttrOr("value", field.Find("[selected]").AttrOr("value", field.Text())))
	})
	for i := 0; i < len(typed); i += 2 {
		form.Set(typed[i], typed[i+1])
	}
	command, found := page.Find("#grid-form button").FilterFunction(func(_ int, b *goquery.Selection) bool { return b.AttrOr("aria-label", b.Text()) == button }).Attr("value")
	if !found {
		t.Fatalf("there is no button %q in:\n%s", button, page.Text())
	}
	form.Set("do", command)
	return c.Send(http.MethodPost, page.Path, "application/x-www-form-urlencoded", form.Encode())
}

func sendFile(t testing.TB, c *webtest.Client, address, field, name, data string, pairs ...string) webtest.Page {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	pairs = append(pairs, views.CSRFField, c.Get(paths.Login).Value(views.CSRFField))
	for i := 0; i < len(pairs); i += 2 {
		apptest.Must(t, form.WriteField(pairs[i], pairs[i+1]))
	}
	file, err := form.CreateFormFile(field, name)
	apptest.Must(t, err)
	_, err = file.Write([]byte(data))
	apptest.Must(t, err)
	apptest.Must(t, form.Close())
	return c.Send(http.MethodPost, address, form.FormDataContentType(), body.String())
}

func fieldHolds(t *testing.T, page webtest.Page, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got := page.Value(pairs[i]); got != pairs[i+1] {
			t.Errorf("%s holds %q, want %q", pairs[i], got, pairs[i+1])
		}
	}
}

func TestACoachTableIsEditedWithoutScripts(t *testing.T) {
	site := webtest.New(t)
	ana := site.Member(account.Author)
	c := site.LogIn(ana)
	draft := func() authoring.File {
		file, err := site.Authoring.Read(t.Context(), ana.Account, "tables/decline.yaml")
		apptest.Must(t, err)
		return file
	}
	page := c.Get(paths.CoachTable("decline").Editor()).Is(http.StatusOK, "No errors")
	page = pressInGrid(t, c, page, "Save as a test", "given.Weeks Worse", "2", "test_name", "Two weeks").Is(http.StatusOK, "Weeks Worse 2 should give true")
	page = pressInGrid(t, c, page, "Save", "cell.1.1", "[3..").Is(http.StatusOK, "Rule 1, Weeks Worse: cannot read")
	if cell := page.Find("[aria-invalid]"); cell.AttrOr("value", "") != "[3.." {
		t.Errorf("the marked cell holds %q", cell.AttrOr("value", ""))
	}
	page = pressInGrid(t, c, page, "Save", "cell.1.1", ">= 3").Is(http.StatusOK, "No rule matches when Weeks Worse is [2..3)", `The saved test "Two weeks" expects true`)
	page = pressInGrid(t, c, page, "Add a rule for this").Is(http.StatusOK, "Rule 3: the coach needs a plain value for Flag", "!No rule matches when")
	page = pressInGrid(t, c, page, "Save", "cell.3.2", "no", "cell.3.3", "<b>Two</b>: a #trend").Is(http.StatusOK, "1 error", "expects true, but the result is false")

	files := catalog.Files{}
	for name, data := range site.Authoring.Live().Files {
		files[name] = data
	}
	files["tables/decline.yaml"] = draft().Data
	if _, err := catalog.Load(files.FS()); err == nil || !strings.Contains(err.Error(), `the saved test "Two weeks"`) || strings.Contains(err.Error(), "\n") {
		t.Errorf("loading the draft gives %v", err)
	}
	fieldHolds(t, c.Get(page.Path), "cell.3.3", "<b>Two</b>: a #trend")

	page = pressInGrid(t, c, page, "Save", "name.0.1", "Flag", "cell.2.1", "< 1").Is(http.StatusUnprocessableEntity, `Another column is named "Flag"`)
	fieldHolds(t, page, "name.0.1", "Flag", "cell.2.1", "< 1")
	page = pressInGrid(t, c, page, "Save", "name.0.1", "Weeks").Is(http.StatusOK, `and not "Weeks"`)
	for range 6 {
		page = pressInGrid(t, c, page, "Undo").Is(http.StatusOK)
	}
	if draft().Status != authoring.Unchanged {
		t.Errorf("undoing everything leaves the draft\n%s", draft().Data)
	}
	page = pressInGrid(t, c, page, "Undo").Is(http.StatusUnprocessableEntity, "nothing of yours to undo")
	pressInGrid(t, c, page, "Redo").Is(http.StatusOK, "Two weeks: Weeks Worse 2")
	site.LogIn(site.Member()).Get(page.Path).Is(http.StatusForbidden)
}

func TestTheCoachsTablesAreListedInTheOrderOfATurn(t *testing.T) {
	site := webtest.New(t)
	page := site.LogIn(site.Member(account.Author)).Get(paths.AuthorTables).Is(http.StatusOK, "!Other tables")
	titles := page.Find("section:contains('Order the rest') .title").Map(func(_ int, title *goquery.Selection) string { return title.Text() })
	if got, want := strings.Join(titles, ", "), "Distress, Checking, Process first, Behaviour first, Line"; got != want {
		t.Errorf("the orderings are %s, want %s", got, want)
	}
}

func TestASecondAuthorGetsAConflictAndLosesNothing(t *testing.T) {
	site := webtest.New(t)
	ana, ben := site.LogIn(site.Member(account.Author)), site.LogIn(site.Member(account.Author))
	address := paths.CoachTable("cautions").Editor()
	anas, bens := ana.Get(address), ben.Get(address)
	anas = pressInGrid(t, ana, anas, "Save", "cell.3.4", ">= 4", "cell.1.1", "B2, Z9").Is(http.StatusOK, `No practice has the id "Z9"`)
	bens = pressInGrid(t, ben, bens, "Delete the rule", "cell.3.4", ">= 5", "rule", "2").
		Is(http.StatusConflict, "You wrote “>= 5” in rule 3, Runs Today, which now has “>= 4”", "!in rule 1")
	fieldHolds(t, pressInGrid(t, ben, bens, "Put mine in").Is(http.StatusOK, "!You wrote"), "cell.3.4", ">= 5", "cell.1.1", "B2, Z9", "cell.2.1", "C1, C2")

	anas = pressInGrid(t, ana, anas, "Undo").Is(http.StatusConflict)
	pressInGrid(t, ana, anas, "Undo").Is(http.StatusUnprocessableEntity, "nothing of yours to undo")
}

func TestAModelGoesOutAndComesBackInEveryFormat(t *testing.T) {
	site := webtest.New(t)
	c := site.LogIn(site.Member(account.Author))
	page := sendFile(t, c, paths.ImportModel, "file", "fees.csv", feesCSV).Is(http.StatusOK, "No errors")
	page = pressInGrid(t, c, page, "Save as a test", "given.Age", "3")
	book := paths.Book(page.Path)
	c.Get(book.Files()).Is(http.StatusOK, "fees: its saved tests")
	for _, format := range []string{"yaml", "md", "csv", "xlsx", "dmn"} {
		file := c.Get(paths.With(book.Export(), "format", format)).Is(http.StatusOK)
		copied := sendFile(t, c, paths.ImportModel, "file", "copy."+format, file.Body).Is(http.StatusOK, "No errors")
		pressInGrid(t, c, copied, "Try it", "given.Age", "40", "given.Member", "no").Is(http.StatusOK, "Result: 9. From rule 3.")
	}

	for name, bad := range map[string]struct{ data, cause string }{
		"fees.pdf":  {feesCSV, `the extension ".pdf"`},
		"fees.yaml": {"decisions:\n  - rules: [", "line 2"},
		"fees.xlsx": {feesCSV, "fees.xlsx"},
		"long.csv":  {"A,B\n" + strings.Repeat("1,2\n", 20_001), "20,000 rules"},
	} {
		sendFile(t, c, book.Import(), "file", name, bad.data, "revision", page.Value("revision")).Is(http.StatusUnprocessableEntity, "Nothing was changed", bad.cause)
	}
	sendFile(t, c, book.Import(), "file", "huge.csv", strings.Repeat("1", handlers.MaxUploadBytes+1)).Is(http.StatusRequestEntityTooLarge, "20 MB")
	fieldHolds(t, c.Get(book.Editor()), "revision", page.Value("revision"))

	page = sendFile(t, c, book.Import(), "file", "new.csv", "Age;→ Fee\n< 1,5;0\n", "revision", page.Value("revision")).Is(http.StatusOK, "Saved: import new.csv", "No rule matches when Age is >= 1.5")
	fieldHolds(t, pressInGrid(t, c, page, "Undo"), "cell.3.3", "9")

	other := site.LogIn(site.Member(account.Author, account.Admin))
	other.Get(book.Editor()).Is(http.StatusNotFound)
	other.Post(book.Delete()).Is(http.StatusNotFound)
	c.Post(book.Delete()).Is(http.StatusOK)
	c.Get(book.Editor()).Is(http.StatusNotFound)
}

func TestANarrativeIsScaffoldedTracedAndBundled(t *testing.T) {
	site := webtest.New(t)
	c := site.LogIn(site.Member(account.Author))
	sendFile(t, c, paths.ScaffoldModel, "narrative", "thin.yaml", "decision_points: [{id: a}]").Is(http.StatusUnprocessableEntity, "scaffolding needs 75")
	narrative, err := fs.ReadFile(content.Files, catalog.NarrativeFile)
	apptest.Must(t, err)
	page := sendFile(t, c, paths.ScaffoldModel, "narrative", "turn.yaml", string(narrative)).Is(http.StatusOK, "overlap")
	page = pressInGrid(t, c, page, "Save", "cell.1.2", "Shrug").Is(http.StatusOK, `The output "Shrug" is not an outcome`)
	budget := page.Find("a:contains('How many minutes')").AttrOr("href", "")
	pressInGrid(t, c, c.Get(budget).Is(http.StatusOK, "!has no table"), "Delete this decision").Is(http.StatusOK, "decision point time-budget has no table")

	for _, address := range []string{paths.With(paths.Book(page.Path).Export(), "format", "zip"), paths.GuidanceBundle} {
		body := c.Get(address).Is(http.StatusOK).Body
		bundle, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
		apptest.Must(t, err)
		diagram, err := fs.ReadFile(bundle, "process.mmd")
		apptest.Must(t, err)
		apptest.Holds(t, string(diagram), "time-budget")
	}
}

func TestAMistakeInACoachTableIsToldOnceAndInWords(t *testing.T) {
	site := webtest.New(t)
	c := site.LogIn(site.Member(account.Author))
	for table, output := range map[string]string{"time-budget": "cell.1.3", "decline": "cell.1.2"} {
		page := c.Get(paths.CoachTable(table).Editor()).Is(http.StatusOK, "Nothing was found to mend")
		for typed, want := range map[string]string{"5 +": "cannot read", "": "needs a plain value"} {
			page = pressInGrid(t, c, page, "Save", output, typed).Is(http.StatusOK, want)
			if grid, publish := page.Find("#grid-findings li"), c.Get(paths.Publish).Find(".faults p"); grid.Length() != 1 || publish.Length() != 1 {
				t.Errorf("%q in %s: the grid says %q, and Publish %q", typed, table, grid.Text(), publish.Text())
			}
			page = pressInGrid(t, c, page, "Undo")
		}
	}
	pressInGrid(t, c, c.Get(paths.CoachTable("time-budget").Editor()), "Save", "cell.6.1", "> 100")
	c.Get(paths.Publish).Is(http.StatusOK, "(for example: Minutes unknown, Night no)")
}

func TestACoachTableComesBackFromExcelUnchanged(t *testing.T) {
	site := webtest.New(t)
	c := site.LogIn(site.Member(account.Author))
	for _, card := range c.Get(paths.AuthorTables).Find("a.card").EachIter() {
		book := paths.Book(card.AttrOr("href", ""))
		file := c.Get(paths.With(book.Export(), "format", "xlsx")).Is(http.StatusOK)
		sendFile(t, c, book.Import(), "file", "same.xlsx", file.Body, "revision", "0").Is(http.StatusOK, "No errors")
	}
	c.Get(paths.Publish).Is(http.StatusOK, "There is nothing to publish")
}
