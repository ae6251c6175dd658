// Package evaluate measures recognition on rows that it was not trained on.
package evaluate

import (
	"context"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"sync"

	"evenkeel/models/understand"
	"evenkeel/models/understand/classify"
	"evenkeel/models/understand/train"
)

// Trial holds each set's rows, and for each row a reader that has never seen it.
type Trial struct {
	sets    map[string][]train.Example
	shipped understand.Reader
	without [train.Folds]understand.Reader // each trained without one fold
}

// NewTrial takes a folder like content/examples and one that holds the JSON lines.
func NewTrial(examples, messages fs.FS) (*Trial, error) {
	own, err := train.ReadTraining(examples)
	if err != nil {
		return nil, err
	}
	own, _ = train.SetAside(own)
	t := &Trial{sets: map[string][]train.Example{}}
	for _, measure := range Measures {
		if path.Ext(measure.set) == ".txt" {
			t.sets[measure.set], err = train.ReadExamples(examples, measure.set)
		} else {
			t.sets[measure.set], err = train.ReadRows(messages, measure.set)
		}
		if err != nil {
			return nil, err
		}
	}
	inParallel(train.Folds, func(fold int) {
		rows := slices.Clone(own)
		for _, name := range train.PublicSets {
			rows = append(rows, slices.DeleteFunc(slices.Clone(t.sets[name]), func(e train.Example) bool { return e.Fold(train.Folds) == fold })...)
		}
		t.without[fold].Words = train.Words(rows)
	})
	return t, nil
}

// UseMeaning also drops, for good, the public rows that the encoder was tuned on.
func (t *Trial) UseMeaning(meaning *classify.Meaning) {
	for _, name := range train.PublicSets {
		t.sets[name] = slices.DeleteFunc(t.sets[name], train.Example.TunesEncoder)
	}
	t.shipped.UseMeaning(meaning)
	for fold := range t.without {
		t.without[fold].UseMeaning(meaning)
	}
}

type Figure struct{ Count, Of int }

func (f Figure) Percent() float64 { return 100 * float64(f.Count) / float64(f.Of) }

// Meets is false for a figure without rows.
func (m Measure) Meets(f Figure, bound float64) bool {
	if m.Lower {
		return f.Percent() <= bound
	}
	return f.Percent() >= bound
}

// Run returns a figure for each of Measures.
func (t *Trial) Run(ctx context.Context, patterns *understand.Patterns) ([]Figure, error) {
	readings := map[string][]understand.Reading{}
	for name, rows := range t.sets {
		read := make([]understand.Reading, len(rows))
		inParallel(len(rows), func(i int) {
			if ctx.Err() == nil {
				read[i] = t.readerFor(name, rows[i]).Read(patterns, rows[i].Text)
			}
		})
		readings[name] = read
	}
	figures := make([]Figure, len(Measures))
	for i, measure := range Measures {
		for j, row := range t.sets[measure.set] {
			if !measure.among(row) {
				continue
			}
			figures[i].Of++
			if measure.counts(row, readings[measure.set][j]) {
				figures[i].Count++
			}
		}
	}
	return figures, ctx.Err()
}

func (t *Trial) readerFor(set string, row train.Example) *understand.Reader {
	if slices.Contains(train.PublicSets, set) {
		return &t.without[row.Fold(train.Folds)]
	}
	return &t.shipped
}

func inParallel(count int, do func(i int)) {
	var running sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		running.Go(func() {
			for i := worker; i < count; i += workers {
				do(i)
			}
		})
	}
	running.Wait()
}
