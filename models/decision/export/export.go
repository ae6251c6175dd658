// Package export writes decisions as files. In each format, a member's words stay text.
package export

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"evenkeel/models/decision"
	"evenkeel/models/fault"
	"evenkeel/models/spreadsheet"
)

type Format string

const (
	Markdown Format = "md"
	CSV      Format = "csv"
	JSON     Format = "json"
)

var Formats = []Format{Markdown, CSV, JSON}

// File has a name of plain ASCII, so that it is safe in a header and on any disk.
type File struct {
	Name, ContentType string
	Data              []byte
}

const folder = "decision_logs"

func One(entry decision.Entry, format Format) (File, error) {
	d := entry.Decision
	switch format {
	case Markdown:
		return File{stem(d) + ".md", "text/markdown; charset=utf-8", adr(d, namesOf([]decision.Decision{entry.Earlier, entry.Later}))}, nil
	case JSON:
		return jsonFile(stem(d), d)
	}
	return table(stem(d), []decision.Decision{d}, format)
}

// All writes the whole log; as Markdown, in a zip file with a record for each decision.
func All(log []decision.Decision, format Format) (File, error) {
	switch format {
	case Markdown:
		return archive(log)
	case JSON:
		return jsonFile("decisions", map[string][]decision.Decision{"decisions": log})
	}
	return table("decisions", log, format)
}

func jsonFile[T any](stem string, value T) (File, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return File{stem + ".json", "application/json", out.Bytes()}, err
}

func archive(log []decision.Decision) (File, error) {
	var out bytes.Buffer
	files, names, taken := zip.NewWriter(&out), namesOf(log), map[string]bool{}
	for _, d := range log {
		name := stem(d)
		for n := 2; taken[name]; n++ {
			name = fmt.Sprintf("%s-%d", stem(d), n)
		}
		taken[name] = true
		day, _ := time.Parse(time.DateOnly, d.DecidedOn)
		file, err := files.CreateHeader(&zip.FileHeader{Name: folder + "/" + name + ".md", Method: zip.Deflate, Modified: day})
		if err == nil {
			_, err = file.Write(adr(d, names))
		}
		if err != nil {
			return File{}, err
		}
	}
	err := files.Close()
	return File{folder + ".zip", "application/zip", out.Bytes()}, err
}

var columns = strings.Fields("id name project decided_on confidence decided_by source aliases tradeoffs evidence rationale supersedes superseded_by review_on reviewed_on outcome lesson")

func table(stem string, log []decision.Decision, format Format) (File, error) {
	if format != CSV {
		return File{}, fault.New(fault.Invalid, "Choose md, csv or json as the format.")
	}
	rows := [][]string{columns}
	for _, d := range log {
		confidence := ""
		if d.Confidence != nil {
			confidence = strconv.FormatFloat(*d.Confidence, 'f', -1, 64)
		}
		row := []string{
			idOf(&d.ID), d.Name, d.Project, d.DecidedOn, confidence, d.DecidedBy, d.Source,
			strings.Join(d.Aliases, "\n"), strings.Join(d.TradeOffs, "\n"), strings.Join(d.Evidence, "\n"), d.Rationale,
			idOf(d.Supersedes), idOf(d.SupersededBy), d.ReviewOn, d.ReviewedOn, string(d.Outcome), d.Lesson,
		}
		rows = append(rows, row)
	}
	data, err := spreadsheet.CSV(rows)
	return File{stem + ".csv", spreadsheet.ContentType, data}, err
}

func idOf(id *int64) string {
	if id == nil {
		return ""
	}
	return strconv.FormatInt(*id, 10)
}

func namesOf(log []decision.Decision) map[int64]string {
	names := map[int64]string{}
	for _, d := range log {
		names[d.ID] = d.Name
	}
	return names
}
