package main

import (
	"fmt"
	"os"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/analysis"
	"evenkeel/models/dmn/formats"
	"evenkeel/models/dmn/trace"
)

type dmnConvert struct {
	In  string `arg:"" help:"The model to read."`
	Out string `arg:"" help:"The file to write; its extension chooses the format."`
}

func (c dmnConvert) Run(streams console) error {
	engine, err := openModel(c.In)
	if err != nil {
		return err
	}
	return writeModel(streams, engine, c.Out)
}

func writeModel(streams console, engine *dmn.Engine, path string) error {
	format, err := formats.Of(path)
	if err != nil {
		return exitError{exitUsage, fmt.Sprintf("%s: %v", path, err)}
	}
	data, losses, err := formats.Write(format, engine)
	if err != nil {
		return err
	}
	return saveExport(streams, path, data, losses)
}

func saveExport(streams console, path string, data []byte, losses formats.Losses) error {
	if err := os.WriteFile(path, data, 0o666); err != nil {
		return err
	}
	for _, loss := range losses {
		fmt.Fprintf(streams.err, "evenkeel: warning: %s cannot hold: %s\n", path, loss)
	}
	return nil
}

type dmnScaffold struct {
	Narrative string `arg:"" help:"A process narrative in YAML."`
	Out       string `arg:"" help:"The model to write, which must not exist yet; its extension chooses the format."`
}

func (c dmnScaffold) Run(streams console) error {
	narrative, err := openNarrative(c.Narrative)
	if err != nil {
		return err
	}
	if _, err := os.Stat(c.Out); err == nil {
		return fmt.Errorf("%s exists, and empty tables would replace it", c.Out)
	}
	model, err := narrative.Scaffold()
	if err != nil {
		return fmt.Errorf("%s: %w", c.Narrative, err)
	}
	engine, err := dmn.Compile(model)
	if err != nil {
		return err
	}
	if err := writeModel(streams, engine, c.Out); err != nil {
		return err
	}
	fmt.Fprintf(streams.out, "The narrative scores %d of 100. Fill in the conditions of %s in %s.\n",
		narrative.Score.Total(), counted(len(model.Decisions), "table"), c.Out)
	var ids []string
	for _, d := range model.Decisions {
		ids = append(ids, d.ID)
	}
	printFindings(streams.out, narrative.CheckCoverage(ids))
	return nil
}

type dmnBundle struct {
	File string `arg:"" help:"The model to read."`
	Out  string `arg:"" help:"The zip file to write."`
	PNS  string `name:"pns" placeholder:"FILE" help:"A process narrative, for the diagram to show the whole process."`
}

func (c dmnBundle) Run(streams console) error {
	checked, narrative, err := checkModel(c.File, c.PNS)
	if err != nil {
		return err
	}
	data, losses, err := trace.Bundle(checked.engine, narrative)
	if err != nil {
		return err
	}
	if count := checked.Count(analysis.Error); count > 0 {
		fmt.Fprintf(streams.err, "evenkeel: warning: the model has %s; see evenkeel dmn check\n", counted(count, "error"))
	}
	return saveExport(streams, c.Out, data, losses)
}
