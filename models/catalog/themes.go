package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"evenkeel/models/understand"
)

// Theme is what a member's trouble is about: grief, an exam, a text with no reply.
// docs/coach.md describes each key.
type Theme struct {
	Cue       understand.Cue   `yaml:"cue"`
	Name      string           `yaml:"name"`
	Care      Care             `yaml:"care"`
	Leads     bool             `yaml:"leads"`
	Cycle     understand.Cycle `yaml:"cycle"`
	Practices []string         `yaml:"practices"`
	Hear      Wordings         `yaml:"hear"`
	Insight   Wordings         `yaml:"insight"`
	Stay      Wordings         `yaml:"stay"`
	Tip       Wordings         `yaml:"tip"`
	Opener    Template         `yaml:"opener"`
	Ask       Wordings         `yaml:"ask"`
	// Approaches marks a theme that encourages talking it out with someone, and so isn't taken up after signs that call for caution.
	Approaches bool `yaml:"approaches"`
	// Answers take the place of a moment's own words, by the moment's cue.
	Answers map[understand.Cue]Wordings `yaml:"answers"`
}

// Care is how carefully a theme is handled. Either kind bars humour.
type Care string

const (
	Grave Care = "grave"
	// Tender is pain to stay with: the coach listens, and offers nothing unasked.
	Tender Care = "tender"
)

// Subjects are what the coach can name when it looks back on a session.
type Subjects struct {
	Things []string `yaml:"things"`
	People []string `yaml:"people"`
}

// Theme is nil when none has the cue.
func (s *Snapshot) Theme(cue understand.Cue) *Theme {
	if i := slices.IndexFunc(s.Themes, func(theme Theme) bool { return theme.Cue == cue }); i >= 0 {
		return &s.Themes[i]
	}
	return nil
}

func (l *loader) loadThemes() {
	for _, file := range l.readAll("themes") {
		var themes []Theme
		if !file.decode(&themes) {
			continue
		}
		for i, theme := range themes {
			l.checkTheme(file, theme, fmt.Sprintf("%d/", i))
			l.snapshot.Themes = append(l.snapshot.Themes, theme)
		}
	}
	if file, ok := l.read("subjects.yaml"); ok {
		file.decode(&l.snapshot.Subjects)
	}
}

func (l *loader) checkTheme(file source, theme Theme, path string) {
	l.requireCues(file, []understand.Cue{theme.Cue}, path+"cue")
	file.require(l.snapshot.Theme(theme.Cue) == nil, path+"cue", "another theme also has the cue %q", theme.Cue)
	file.requireText(theme.Name, path+"name")
	file.require(slices.Contains([]Care{"", Grave, Tender}, theme.Care), path+"care", "care is %s or %s, or is left out", Grave, Tender)
	file.requireCycleOrNone(theme.Cycle, path+"cycle")
	for i, id := range theme.Practices {
		file.require(l.snapshot.Practice(id) != nil, fmt.Sprintf("%spractices/%d", path, i), "no practice has the id %q", id)
	}
	file.require(len(theme.Opener.slots()) == 0, path+"opener", "nothing fills a {{slot}} here")
	if theme.Opener == "" || len(theme.Ask) > 0 {
		file.requireWordings(theme.Ask, path+"ask")
	}
	file.requireStatements(theme.Hear, path+"hear", "person")
	file.requireStatements(theme.Insight, path+"insight")
	file.requireStatements(theme.Stay, path+"stay")
	file.requireStatements(theme.Tip, path+"tip")
	for _, cue := range slices.Sorted(maps.Keys(theme.Answers)) {
		at := path + "answers/" + string(cue)
		file.require(slices.ContainsFunc(l.snapshot.Moments, func(m Moment) bool { return m.Cue == cue }), at, "no moment has the cue %q", cue)
		file.requireWordings(theme.Answers[cue], at)
	}
}

func (s source) requireCycleOrNone(cycle understand.Cycle, path string) {
	s.require(cycle == "" || slices.Contains(understand.Cycles, cycle), path, "%q is not one of the cycles %v", cycle, understand.Cycles)
}

// requireStatements checks wordings, if there are any, that a question will follow.
func (s source) requireStatements(wordings Wordings, path string, slots ...string) {
	if len(wordings) > 0 {
		s.requireWordings(wordings, path, slots...)
	}
	for i, wording := range wordings {
		s.require(!strings.HasSuffix(string(wording), "?"), fmt.Sprintf("%s/%d", path, i), "this must not end in a question: the coach adds its own")
	}
}
