package sandbox

import (
	"bytes"
	"path"
	"strconv"
	"strings"

	"evenkeel/models/authoring/forms"
	"evenkeel/models/catalog"
)

// Source is a wording or a rule behind a reply. File and At lead to it, if it is a line or in a table.
type Source struct {
	Name, File, At string
}

// Sources are those of the latest reply.
func (t Talk) Sources() (sources []Source) {
	reply := t.Latest()
	for _, id := range reply.Lines {
		sources = append(sources, wordingSource(t.Drafted.Snapshot, id))
	}
	for _, id := range reply.Rules {
		sources = append(sources, ruleSource(t.Drafted.Snapshot, id))
	}
	return sources
}

// wordingSource takes an id such as "greet.again/1", which is also the wording's path in its file.
func wordingSource(content *catalog.Snapshot, id string) Source {
	key, position, _ := strings.Cut(id, "/")
	if n, _ := strconv.Atoi(position); n < len(content.Lines[key]) {
		for file, data := range content.Files {
			if path.Dir(file) == "lines" && bytes.Contains(data, []byte("\n"+key+":")) {
				return Source{"“" + forms.Excerpt(string(content.Lines[key][n])) + "”", file, id}
			}
		}
	}
	return Source{Name: id}
}

// ruleSource takes an id such as "Register/otherwise" or, for an offer, "A2: Line/worry-first".
func ruleSource(content *catalog.Snapshot, id string) Source {
	table, rule, _ := strings.Cut(id, "/")
	if practice, rest, forOffer := strings.Cut(table, ": "); forOffer {
		table, rule = rest, rule+", for "+content.PracticeName(practice)
	}
	return Source{Name: "The " + table + " table: " + rule, File: content.TableFile(catalog.Table(table))}
}
