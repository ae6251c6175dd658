package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/formats"
	"evenkeel/models/dmn/trace"
)

type dmnCommands struct {
	Check    dmnCheck    `cmd:"" help:"Find gaps, overlaps and other faults in a decision model."`
	Eval     dmnEval     `cmd:"" help:"Evaluate a decision for each JSON line of standard input."`
	Convert  dmnConvert  `cmd:"" help:"Convert a model between .yaml, .md, .csv, .xlsx and .dmn."`
	Test     dmnTest     `cmd:"" help:"Run the DMN TCK test files beneath some folders."`
	Scaffold dmnScaffold `cmd:"" help:"Start a table for each decision point of a process narrative."`
	Bundle   dmnBundle   `cmd:"" help:"Zip a model for hand-off: YAML, Markdown, DMN XML and a diagram."`
}

// exitUnreadable is the status for a file that cannot be read at all.
const exitUnreadable = 2

func unreadable(path string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return exitError{exitUnreadable, fmt.Sprintf("%s: %v", path, err)}
}

// parseFile reads just enough of a file that is too large for parse to refuse it.
func parseFile[T any](path string, parse func([]byte) (T, error)) (parsed T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return parsed, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, formats.MaxBytes+1))
	if err != nil {
		return parsed, err
	}
	return parse(data)
}

func openModel(path string) (*dmn.Engine, error) {
	model, err := parseFile(path, func(data []byte) (*dmn.Model, error) { return formats.Read(filepath.Base(path), data) })
	if err != nil {
		return nil, unreadable(path, err)
	}
	engine, err := dmn.Compile(model)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return engine, nil
}

func openNarrative(path string) (*trace.Narrative, error) {
	narrative, err := parseFile(path, trace.ReadNarrative)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return narrative, nil
}
