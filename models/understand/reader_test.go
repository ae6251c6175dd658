package understand_test

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"evenkeel/models/catalog/yamlfile"
	"evenkeel/models/understand"
)

var shippedPatterns = sync.OnceValues(func() (*understand.Patterns, error) {
	paths, err := filepath.Glob("../../content/cues/*.yaml")
	if err != nil {
		return nil, err
	}
	files := make([]yamlfile.File, len(paths))
	for i, path := range paths {
		files[i].Name = "cues/" + filepath.Base(path)
		if files[i].Data, err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	return understand.CompilePatterns(files)
})

func shipped(t testing.TB) *understand.Patterns {
	t.Helper()
	patterns, err := shippedPatterns()
	if err != nil {
		t.Fatal(err)
	}
	return patterns
}

func read(t testing.TB, text string) understand.Reading {
	t.Helper()
	return new(understand.Reader).Read(shipped(t), text)
}
