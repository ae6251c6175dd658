// Package formats reads and writes decision models as YAML, Markdown, CSV, XLSX and DMN XML.
//
// Readers take files as people save them. Their errors are *dmn.Error, with the line or cell.
package formats

import (
	"fmt"
	"path"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/internal/text"
)

// MaxBytes is the largest file that is read.
const MaxBytes = text.MaxBytes

type Format string

const (
	YAML     Format = "YAML"
	Markdown Format = "Markdown"
	CSV      Format = "CSV"
	XLSX     Format = "XLSX"
	XML      Format = "DMN XML"
)

var extensions = map[string]Format{
	".yaml": YAML, ".yml": YAML, ".md": Markdown, ".markdown": Markdown, ".csv": CSV, ".xlsx": XLSX, ".dmn": XML, ".xml": XML,
}

// Of tells a file's format from its extension.
func Of(fileName string) (Format, error) {
	extension := strings.ToLower(path.Ext(fileName))
	if format, ok := extensions[extension]; ok {
		return format, nil
	}
	return "", fmt.Errorf("the extension %q is not one of .yaml, .md, .csv, .xlsx and .dmn", extension)
}

// Read reads a file by its extension. A table with no name of its own takes the file's.
func Read(fileName string, data []byte) (*dmn.Model, error) {
	format, err := Of(fileName)
	if strings.EqualFold(path.Ext(fileName), ".tsv") {
		format, err = CSV, nil
	}
	if err != nil {
		return nil, &dmn.Error{Message: err.Error()}
	}
	name := strings.TrimSuffix(path.Base(fileName), path.Ext(fileName))
	switch format {
	case YAML:
		return ReadYAML(data)
	case Markdown:
		return ReadMarkdown(data, name)
	case CSV:
		return ReadCSV(data, name)
	case XLSX:
		return ReadXLSX(data, name)
	}
	return ReadXML(data)
}

// Losses say, a sentence each, what a format could not hold.
type Losses []string

func (l *Losses) addf(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

// Write writes the engine's model so that it reads back with the same meaning, except for the losses.
func Write(format Format, engine *dmn.Engine) ([]byte, Losses, error) {
	var losses Losses
	for _, part := range engine.Model().Unsupported {
		losses.addf("%s", part.Message)
	}
	for _, d := range engine.Model().Decisions {
		if len(d.Tests) > 0 && format != YAML {
			losses.addf("%s: its saved tests", d.Name)
		}
	}
	if format == XML {
		data := writeXML(strictModel(engine, &losses), &losses)
		return data, losses, nil
	}
	model := plainModel(engine, format, &losses)
	if len(model.Decisions) == 0 {
		return nil, losses, fmt.Errorf("the model has no decision table that %s can hold", format)
	}
	var data []byte
	var err error
	switch format {
	case YAML:
		data = new(yamlWriter).model(model)
	case Markdown:
		data = writeMarkdown(model)
	case CSV:
		data, err = writeCSV(model)
	default:
		data, err = writeXLSX(model, &losses)
	}
	return data, losses, err
}

// named refuses a model with no decisions, and tells apart decisions that share a name.
func named(model *dmn.Model, nothing string) (*dmn.Model, error) {
	if len(model.Decisions)+len(model.Knowledge) == 0 {
		return nil, dmn.Errorf(1, "%s", nothing)
	}
	taken := map[string]bool{}
	for i := range model.Decisions {
		d := &model.Decisions[i]
		if taken[d.Name] {
			d.Name = fmt.Sprintf("%s (%d)", d.Name, i+1)
		}
		taken[d.Name] = true
	}
	return model, nil
}
