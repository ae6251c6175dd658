package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"evenkeel/models/dmn/tck"
)

type dmnTest struct {
	Dirs []string `arg:"" name:"dir" help:"Folders with DMN TCK test files, each beside its model."`
}

func (c dmnTest) Run(streams console) error {
	tally := &testTally{out: streams.out}
	for _, dir := range c.Dirs {
		// The final separator makes the walk enter a folder that is given as a link.
		root := dir
		if !strings.EqualFold(filepath.Ext(dir), ".xml") {
			root += string(filepath.Separator)
		}
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".xml") {
				tally.runFile(path)
			}
			return err
		})
		if err != nil {
			return unreadable(dir, err)
		}
	}
	fmt.Fprintf(streams.out, "%d passed, %d failed\n", tally.passed, tally.failed)
	switch {
	case tally.failed > 0:
		return exitError{status: exitFailure}
	case tally.passed == 0:
		return exitError{exitUnreadable, "no test cases were found"}
	}
	return nil
}

type testTally struct {
	out            io.Writer
	passed, failed int
}

func (t *testTally) fail(cases int, what string, err error) {
	t.failed += cases
	fmt.Fprintf(t.out, "FAIL %s: %s\n", what, strings.ReplaceAll(err.Error(), "\n", "\n     "))
}

func (t *testTally) runFile(path string) {
	suite, err := parseFile(path, tck.Read)
	if errors.Is(err, tck.ErrNotTests) {
		return
	} else if err != nil {
		t.fail(1, path, err)
		return
	}
	engine, err := openModel(filepath.Join(filepath.Dir(path), filepath.Base(suite.Model)))
	if err != nil {
		t.fail(len(suite.Cases), path, err)
		return
	}
	for _, testCase := range suite.Cases {
		if err := testCase.Run(engine); err != nil {
			t.fail(1, path+", case "+testCase.ID, err)
		} else {
			t.passed++
		}
	}
}
