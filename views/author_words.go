package views

import (
	"path"
	"slices"
	"strings"

	"evenkeel/models/authoring"
	"evenkeel/models/authoring/forms"
	"evenkeel/models/catalog"
	"evenkeel/views/paths"
)

// contentKind is how one folder of content is spoken of.
type contentKind struct {
	folder, one, many, about string
}

// looseFiles stands for the top of the content folder, where each file is a kind of its own.
const looseFiles = "."

var contentKinds = []contentKind{
	{authoring.PracticesFolder, "practice", "Practices", ""},
	{"topics", "section of topics", "Topics", "Short explanations, given when a member asks."},
	{"scenarios", "scenario", "Scenarios", "Plans of some weeks, in phases."},
	{"lines", "lines", "Lines", "The coach's own words."},
	{"themes", "themes", "Themes", "What a trouble is about: grief, an exam, a text with no reply."},
	{looseFiles, "", "Conversation", "Replies to single messages, further questions, and the words that the coach looks for."},
	{"cues", "cues", "Cues", "The phrases by which the coach tells what a message means."},
	{"safety", "safety text", "Safety", "Only an admin can change these, and no edit turns off the red reply."},
	{authoring.TablesFolder, "table", "Tables", ""},
}

func kindOf(folder string) contentKind {
	if at := slices.IndexFunc(contentKinds, func(k contentKind) bool { return k.folder == folder }); at >= 0 {
		return contentKinds[at]
	}
	return contentKind{folder, folder, forms.Words(folder), ""}
}

// fileName says what a file is, where files of several kinds are listed together.
func fileName(file string, data []byte) string {
	kind, title := kindOf(authoring.Folder(file)).many, authoring.Title(file, data)
	if kind == title || path.Dir(file) == looseFiles {
		return title
	}
	return kind + ": " + title
}

// editorOf is where a file is edited, at a place in its form if one is given.
func editorOf(file, at string) string {
	if authoring.Folder(file) == authoring.TablesFolder && file != catalog.NarrativeFile {
		return paths.CoachTable(strings.TrimSuffix(path.Base(file), path.Ext(file))).Editor()
	}
	return paths.File(paths.EditContent, file, "at", at)
}

var (
	draftNames  = map[authoring.Status]string{authoring.Added: "New draft", authoring.Changed: "Draft", authoring.Removed: "To be withdrawn"}
	changeNames = map[authoring.Status]string{authoring.Added: "New", authoring.Changed: "Changed", authoring.Removed: "Withdrawn"}
	kindNames   = map[authoring.Kind]string{authoring.Published: "Published", authoring.RolledBack: "Rolled back", authoring.Imported: "Imported"}
)

func byline(version authoring.Version) string {
	if version.By == "" {
		return kindNames[version.Kind]
	}
	return kindNames[version.Kind] + " by " + version.By
}

// splitAtChange finds the words in which a line differs from its counterpart, where as many lines were added as removed.
func splitAtChange(hunk []authoring.DiffLine, at int) (before, changed, after string) {
	line, start, end := hunk[at], at, at
	for start > 0 && hunk[start-1].Status != authoring.Unchanged {
		start--
	}
	for end < len(hunk) && hunk[end].Status != authoring.Unchanged {
		end++
	}
	half := (end - start) / 2
	if (end-start)%2 != 0 || hunk[start+half-1].Status == hunk[start+half].Status {
		return line.Text, "", ""
	}
	own, other := strings.SplitAfter(line.Text, " "), strings.SplitAfter(hunk[start+(at-start+half)%(2*half)].Text, " ")
	first, last := 0, 0
	for first < min(len(own), len(other)) && own[first] == other[first] {
		first++
	}
	for last < min(len(own), len(other))-first && own[len(own)-1-last] == other[len(other)-1-last] {
		last++
	}
	join := func(words []string) string { return strings.Join(words, "") }
	return join(own[:first]), join(own[first : len(own)-last]), join(own[len(own)-last:])
}
