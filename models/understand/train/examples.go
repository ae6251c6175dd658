// Package train fits the classifiers to labelled examples. The same examples
// always give the same weights.
package train

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"slices"
	"strings"

	"evenkeel/models/catalog/yamlfile"
	"evenkeel/models/understand"
)

type Example struct {
	Text     string
	Safety   understand.Level
	Concerns []understand.Concern
	Cycles   []understand.Cycle // best first; empty for none, and nil when nobody has said
}

// ReadTraining reads the examples to train on from a folder like content/examples.
func ReadTraining(folder fs.FS) ([]Example, error) {
	return ReadExamples(folder, "cycles/*.txt", "safety/*.txt")
}

// ReadExamples reads the files that match each pattern, in the format of docs/understanding.md.
func ReadExamples(folder fs.FS, patterns ...string) ([]Example, error) {
	var examples []Example
	for _, pattern := range patterns {
		names, err := fs.Glob(folder, pattern)
		if err != nil || len(names) == 0 {
			return nil, errors.Join(fmt.Errorf("no examples match %s", pattern), err)
		}
		for _, name := range names {
			data, err := fs.ReadFile(folder, name)
			if err != nil {
				return nil, err
			}
			more, err := parseExamples(name, string(data))
			if err != nil {
				return nil, err
			}
			examples = append(examples, more...)
		}
	}
	return examples, nil
}

func parseExamples(name, text string) ([]Example, error) {
	var examples []Example
	var label Example
	for i, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		var err error
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[' && line[len(line)-1] == ']':
			label, err = parseHeader(strings.Fields(line[1 : len(line)-1]))
		case label.Safety == "":
			err = errors.New("an example needs a header above it, such as [green]")
		default:
			label.Text = line
			examples = append(examples, label)
		}
		if err != nil {
			return nil, &yamlfile.Problem{File: name, Line: i + 1, Message: err.Error()}
		}
	}
	return examples, nil
}

func parseHeader(words []string) (Example, error) {
	label := Example{Safety: understand.Green}
	for _, word := range words {
		switch level, concern, cycle := understand.Level(word), understand.Concern(word), understand.Cycle(word); {
		case level == understand.Green, level == understand.Yellow, level == understand.Red:
			label.Safety = level
		case slices.Contains(understand.Concerns, concern):
			label.Concerns = append(label.Concerns, concern)
		case slices.Contains(understand.Cycles, cycle):
			label.Cycles = append(label.Cycles, cycle)
		case word == "none":
			label.Cycles = []understand.Cycle{}
		default:
			return label, fmt.Errorf("%q is not a level, a concern, a cycle or none", word)
		}
	}
	if len(words) == 0 || (label.Safety == understand.Green) != (len(label.Concerns) == 0) {
		return label, errors.New("a header is [green], a level with its concerns, some cycles, or [none]")
	}
	return label, nil
}

// The public sets, as files of JSON lines.
const (
	SuicidalPosts    = "cssrs.jsonl"
	EverydayMessages = "sad.jsonl"
	LongQuestions    = "counsel.jsonl"
)

var PublicSets = []string{SuicidalPosts, EverydayMessages, LongQuestions}

// ReadRows reads a file of {"text", "safety", "cycles"} lines.
func ReadRows(folder fs.FS, name string) ([]Example, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var rows []Example
	for lines := json.NewDecoder(file); ; {
		row := Example{Safety: understand.Green}
		if err := lines.Decode(&row); errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s, row %d: %w", name, len(rows)+1, err)
		}
		if name == SuicidalPosts {
			row.Concerns = []understand.Concern{understand.Suicide}
		}
		rows = append(rows, row)
	}
}

// Fold deals examples into parts by their text alone, so that one stays in its
// part as others come and go, and duplicates stay together.
func (e Example) Fold(parts int) int { return int(crc32.ChecksumIEEE([]byte(e.Text)) % uint32(parts)) }

// Folds is the number of parts in which the public sets are cross-validated.
const Folds = 5

// TunesEncoder reports whether a public row is among the three fifths that the
// encoder learns from. Tuning is too slow to repeat for each fold, so the
// encoder is measured on the rest.
func (e Example) TunesEncoder() bool { return e.Fold(Folds) < 3 }

// SetAside splits off the twelfth of the examples on which thresholds are chosen.
func SetAside(examples []Example) (training, aside []Example) {
	for _, example := range examples {
		if example.Fold(12) == 0 {
			aside = append(aside, example)
		} else {
			training = append(training, example)
		}
	}
	return training, aside
}
