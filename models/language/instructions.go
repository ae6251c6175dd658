package language

import (
	"fmt"
	"strings"

	"evenkeel/models/catalog"
)

// instructions are the stable part of the prompt, compiled once for each snapshot.
type instructions struct {
	snapshot      string
	full, compact string
}

// instructionsFor gives the full form only if it leaves half of the window for the talk.
func (m *Model) instructionsFor(content *catalog.Snapshot) string {
	compiled := m.compiled.Load()
	if compiled == nil || compiled.snapshot != content.Hash {
		compiled = &instructions{content.Hash, fullInstructions(content), compactInstructions(content)}
		m.compiled.Store(compiled)
	}
	if tokensIn(compiled.full) <= m.window()/2 {
		return compiled.full
	}
	return compiled.compact
}

func fullInstructions(content *catalog.Snapshot) string {
	return paragraphs(
		line(content, "prompt.role"), line(content, "prompt.voice"), line(content, "prompt.method"), line(content, "prompt.rules"),
		list(content, "prompt.practices", content.Practices, func(p *catalog.Practice) string {
			return fmt.Sprintf("%s, %s, %v: %s", tagged(p.Name, p.ID), p.Minutes, p.Cycles, p.Goal)
		}),
		list(content, "prompt.topics", content.Topics.All, func(t *catalog.Topic) string {
			return t.Title + ": " + strings.TrimSpace(sentences(t.Answer)[0])
		}),
		list(content, "prompt.scenarios", content.Scenarios, describeScenario),
		list(content, "prompt.tables", content.Advice(), func(a catalog.Advice) string {
			return fmt.Sprintf("%s: %s -> %s. %s", a.Table, strings.Join(a.Conditions, "; "), a.Outcome, a.Reason)
		}),
	)
}

func describeScenario(s *catalog.Scenario) string {
	var phases []string
	for _, phase := range s.Phases {
		phases = append(phases, fmt.Sprint(phase.Name, " ", phase.Practices()))
	}
	return fmt.Sprintf("%s: %s %s", s.Title, s.Approach, strings.Join(phases, ", "))
}

// compactInstructions leave the tables, topics and scenarios to each turn's guidance.
func compactInstructions(content *catalog.Snapshot) string {
	return paragraphs(
		line(content, "prompt.role"),
		list(content, "prompt.practices", content.Practices, func(p *catalog.Practice) string { return tagged(p.Name, p.ID) }),
		line(content, "prompt.voice"), line(content, "prompt.rules"),
	)
}

// tagged names a practice as the model is asked to.
func tagged(name, id string) string { return name + " [" + id + "]" }

// line gives a line of content, with names and values for its slots.
func line(content *catalog.Snapshot, key string, pairs ...string) string {
	fills := catalog.Fills{}
	for i := 0; i+1 < len(pairs); i += 2 {
		fills[pairs[i]] = pairs[i+1]
	}
	return content.Lines.Fixed(key, fills)
}

func list[Item any](content *catalog.Snapshot, heading string, items []Item, describe func(Item) string) string {
	lines := []string{line(content, heading)}
	for _, item := range items {
		lines = append(lines, describe(item))
	}
	return strings.Join(lines, "\n")
}

// paragraphs leaves out those that are empty.
func paragraphs(all ...string) string {
	var text strings.Builder
	for _, paragraph := range all {
		if paragraph != "" {
			text.WriteString(paragraph + "\n\n")
		}
	}
	return strings.TrimSpace(text.String())
}
