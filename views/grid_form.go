package views

import (
	"cmp"
	"hash/crc32"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/sheet"
)

// The table editor is one form, so that no button loses what was typed. A button's
// value is a sheet.Verb, a workbook.Direction or one of these, with a query if it needs one.
const (
	gridSave     = "save"
	gridTry      = "try"
	gridExample  = "example" // tries the answers in its query
	gridShow     = "show"    // goes to the cursor in its query
	gridGo       = "go"      // goes to the rule whose number was typed
	gridListAll  = "list-all"
	gridKeepMine = "keep-mine"
	gridDropMine = "drop-mine"
)

// These begin the names of the try-it panel's fields, and of entries that met a conflict.
const givenPrefix, minePrefix = "given.", "mine."

// GridForm is what the table editor sends.
type GridForm struct {
	Revision int64
	At       sheet.Cursor
	// Entries are the fields that the author changed.
	Entries []sheet.Entry
	Command string

	first, rules int
	texts        []string
	// mine are earlier entries that someone else's edit kept from being saved.
	mine        []sheet.Entry
	test        dmn.Test
	block       string
	allFindings bool
}

func ReadGridForm(values url.Values) GridForm {
	command, query, _ := strings.Cut(values.Get("do"), "?")
	given, _ := url.ParseQuery(query) // a damaged one is read as far as it goes
	count := func(name string) int {
		n, _ := strconv.Atoi(cmp.Or(given.Get(name), values.Get(name)))
		return n
	}
	f := GridForm{
		Revision: int64(count("revision")), At: sheet.Cursor{Sheet: count("sheet"), Rule: count("rule"), Column: count("column")},
		Entries: changedEntries(values), Command: cmp.Or(command, gridSave),
		first: count("first"), rules: count("rules"), texts: given["text"], mine: entriesIn(values, minePrefix), block: values.Get("block"),
		test:        dmn.Test{Name: values.Get("test_name"), Expect: values.Get("test_expect"), Given: answersIn(values)},
		allFindings: values.Has("all") != (command == gridListAll),
	}
	switch command {
	case gridExample:
		f.test.Given = answersIn(given)
	case gridGo:
		f.Command, f.At.Rule, f.At.Column = gridShow, max(count("go"), 1), 1
	case gridKeepMine:
		f.Entries, f.mine = append(f.mine, f.Entries...), nil
	case gridDropMine:
		f.mine = nil
	case string(sheet.Paste):
		f.texts = []string{f.block}
	}
	return f
}

func entriesIn(values url.Values, prefix string) (entries []sheet.Entry) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			if field, ok := sheet.ParseField(rest); ok {
				entries = append(entries, sheet.Entry{Field: field, Text: values.Get(name)})
			}
		}
	}
	return entries
}

// changedEntries leaves out what is as the page had it. Without a script every
// field is sent, and an untouched one must not pass for an edit of someone else's.
func changedEntries(values url.Values) []sheet.Entry {
	seen := map[string]bool{}
	for _, mark := range strings.Fields(values.Get("seen")) {
		seen[mark] = true
	}
	return slices.DeleteFunc(entriesIn(values, ""), func(entry sheet.Entry) bool { return seen[checksum(entry)] })
}

func checksum(entry sheet.Entry) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(entry.String()+"="+sheet.Line(entry.Text)))), 36)
}

func answersIn(values url.Values) dmn.Answers {
	answers := dmn.Answers{}
	for name := range values {
		if key, ok := strings.CutPrefix(name, givenPrefix); ok && strings.TrimSpace(values.Get(name)) != "" {
			answers[key] = values.Get(name)
		}
	}
	return answers
}

// Edits reports whether the command is one for package sheet.
func (f GridForm) Edits() bool {
	return !f.Redraws() && !slices.Contains([]string{gridSave, gridTry, gridListAll}, f.Command)
}

// Redraws reports a command that changes nothing, but needs the whole editor drawn again.
func (f GridForm) Redraws() bool {
	return slices.Contains([]string{gridExample, gridShow, gridKeepMine, gridDropMine}, f.Command)
}

func (f GridForm) Edit() sheet.Edit {
	return sheet.Edit{At: f.At, Verb: sheet.Verb(f.Command), Rules: f.rules, Texts: f.texts, Test: f.test}
}

// trying reports whether there is a try to answer. All its inputs may be empty.
func (f GridForm) trying() bool {
	return len(f.test.Given) > 0 || f.Command == gridTry || f.Command == gridExample
}

func showCommand(rule, column int) string {
	return gridShow + "?" + url.Values{"rule": {strconv.Itoa(rule)}, "column": {strconv.Itoa(column)}}.Encode()
}

func textCommand(verb sheet.Verb, texts ...string) string {
	return string(verb) + "?" + url.Values{"text": texts}.Encode()
}

func exampleCommand(given dmn.Answers) string {
	query := url.Values{}
	for key, answer := range given {
		query.Set(givenPrefix+key, answer)
	}
	return gridExample + "?" + query.Encode()
}
