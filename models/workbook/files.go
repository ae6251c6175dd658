package workbook

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/dmn"
	"evenkeel/models/dmn/formats"
	"evenkeel/models/dmn/sheet"
	"evenkeel/models/dmn/trace"
	"evenkeel/models/fault"
)

// Upload is a file that an author chose in a form's Field.
type Upload struct {
	Field string
	Name  string
	Data  []byte
}

func (u Upload) refuse(err error) error {
	cause := err.Error()
	if !strings.HasSuffix(cause, "?") {
		cause += "."
	}
	return fault.Fields{u.Field: "Nothing was changed. " + sheet.Line(u.Name) + ": " + cause}.Err()
}

func (u Upload) model() (*sheet.Document, error) {
	document, err := sheet.ReadFile(u.Name, u.Data)
	if err != nil {
		return nil, u.refuse(err)
	}
	return document, nil
}

func (u Upload) narrative() (*trace.Narrative, error) {
	narrative, err := trace.ReadNarrative(u.Data)
	if err != nil {
		return nil, u.refuse(err)
	}
	return narrative, nil
}

// Replace fills one table from a file, as an edit that can be undone, and says what couldn't come along.
func (s Service) Replace(ctx context.Context, who account.Account, ref Ref, revision int64, at sheet.Cursor, upload Upload) (losses formats.Losses, err error) {
	from, err := upload.model()
	if err != nil {
		return nil, err
	}
	_, _, err = s.change(ctx, who, ref, revision, func(b *Book) (sheet.Outcome, error) {
		target, at := b.Locate(at)
		if losses, err = target.Replace(from); err != nil {
			err = upload.refuse(err)
		}
		return sheet.Outcome{Label: "import " + sheet.Line(upload.Name), At: at}, err
	})
	return losses, err
}

// Extension names a kind of export.
type Extension string

// Bundle is the zip for hand-off.
const Bundle Extension = "zip"

var Extensions = []Extension{"yaml", "md", "csv", "xlsx", "dmn", Bundle}

var contentTypes = map[Extension]string{
	"yaml": "application/yaml", "md": "text/markdown; charset=utf-8", "csv": "text/csv; charset=utf-8", "dmn": "application/xml",
	"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", Bundle: "application/zip",
}

// Export is a file to download, and what it couldn't hold.
type Export struct {
	Name, ContentType string
	Data              []byte
	Losses            formats.Losses
}

// Export writes the whole model. CSV holds one table, which is then the cursor's.
func (b *Book) Export(extension Extension, at sheet.Cursor) (Export, error) {
	if contentTypes[extension] == "" {
		return Export{}, fault.New(fault.Invalid, "Choose a format from %q.", Extensions)
	}
	model, name := *b.Model, cmp.Or(b.Model.Name, b.Sheets()[0].Decision.Name)
	if current, _ := b.Locate(at); extension == "csv" && current.Decision.Table() != nil && !current.Knowledge {
		name = current.Decision.Name
		others := slices.DeleteFunc(slices.Clone(model.Decisions), func(d dmn.Decision) bool { return d.Name == name })
		model.Decisions = slices.Insert(others, 0, *current.Decision)
	}
	file := Export{Name: cmp.Or(strings.ReplaceAll(dmn.SnakeCase(name), "_", "-"), "model") + "." + string(extension), ContentType: contentTypes[extension]}
	engine, err := dmn.Compile(&model)
	switch format, _ := formats.Of(file.Name); {
	case err != nil:
	case extension == Bundle:
		file.Data, file.Losses, err = trace.Bundle(engine, b.Narrative)
	default:
		file.Data, file.Losses, err = formats.Write(format, engine)
	}
	if err != nil {
		return Export{}, refusal(err)
	}
	return file, nil
}

// Prospect is what an export would leave out, or why there can be none.
type Prospect struct {
	Extension Extension
	Losses    formats.Losses
	Refusal   string
}

// Prospects tries each format but the bundle, which is three of the others.
func (b *Book) Prospects(at sheet.Cursor) (prospects []Prospect) {
	for _, extension := range Extensions[:slices.Index(Extensions, Bundle)] {
		file, err := b.Export(extension, at)
		prospect := Prospect{Extension: extension, Losses: file.Losses}
		if err != nil {
			prospect.Refusal = err.Error()
		}
		prospects = append(prospects, prospect)
	}
	return prospects
}
