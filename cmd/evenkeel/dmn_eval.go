package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"golang.org/x/text/unicode/norm"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

type dmnEval struct {
	File     string `arg:"" help:"A model: .yaml, .md, .csv, .xlsx or .dmn."`
	Decision string `placeholder:"NAME" help:"The name or id of a decision; needed unless one decision leads the model."`
}

// maxInputLine is far beyond any set of inputs, and bounds the memory for a stream with no line ends.
const maxInputLine = 1 << 20

type answerJSON struct {
	Status dmn.Status `json:"status"`
	Result feel.JSON  `json:"result"`
	Rules  []int      `json:"rules"`
	Reason string     `json:"reason,omitempty"`
}

// Run answers every line, so that answers and lines stay in step. FAIL is an
// answer; only a line that is no input, or logic that cannot run, fails the command.
func (c dmnEval) Run(streams console) error {
	engine, err := openModel(c.File)
	if err != nil {
		return err
	}
	decision, err := chooseDecision(engine, c.Decision)
	if err != nil {
		return exitError{exitUsage, err.Error()}
	}
	out := bufio.NewWriter(streams.out)
	lines := bufio.NewScanner(flushingReader{streams.in, out})
	lines.Buffer(nil, maxInputLine)
	var failure error
	warned := map[string]bool{}
	for number := 1; lines.Scan(); number++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		inputs, err := parseInputs(line)
		for name := range inputs {
			if !engine.Accepts(name) && !warned[name] {
				warned[name] = true
				fmt.Fprintf(streams.err, "evenkeel: input line %d: the model has no input %q\n", number, name)
			}
		}
		var result dmn.Result
		if err != nil {
			result = dmn.Result{Status: dmn.Fail, Reason: fmt.Sprintf("input line %d: %v", number, err), Broken: true}
		} else {
			result = engine.Evaluate(decision, inputs)
		}
		if result.Broken && failure == nil {
			failure = errors.New(result.Reason)
		}
		if err := printJSON(out, answerJSON{result.Status, feel.JSON{Value: result.Value}, result.Numbers(), result.Reason}); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		failure = fmt.Errorf("an input line may have at most %d MB", maxInputLine>>20)
	}
	return cmp.Or(out.Flush(), failure, lines.Err())
}

// flushingReader sends the answers so far before it waits for more input.
type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(buffer []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(buffer)
}

func parseInputs(line []byte) (dmn.Inputs, error) {
	value, err := feel.FromJSON(norm.NFC.Bytes(line)) // as the model's text is, so that é equals é
	if err != nil {
		return nil, err
	}
	entries, ok := value.(*feel.Context)
	if !ok {
		return nil, errors.New(`a line should be a JSON object, such as {"Age": 18}`)
	}
	return maps.Collect(entries.All()), nil
}

// chooseDecision takes, unless one is named, the only decision that no other requires.
func chooseDecision(engine *dmn.Engine, name string) (string, error) {
	var names, required []string
	for _, d := range engine.Model().Decisions {
		names, required = append(names, d.Name), append(required, d.Requires...)
	}
	if name != "" {
		if _, ok := engine.Decision(name); !ok {
			return "", fmt.Errorf("there is no decision %q; there are %q", name, names)
		}
		return name, nil
	}
	if leading := slices.DeleteFunc(slices.Clone(names), func(n string) bool { return slices.Contains(required, n) }); len(leading) == 1 {
		return leading[0], nil
	}
	return "", fmt.Errorf("choose one of %q with --decision", names)
}
