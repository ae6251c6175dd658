package paths

import "net/url"

const (
	ImportModel   = AuthorModels + "/import"
	ScaffoldModel = AuthorModels + "/scaffold"
	// GuidanceBundle is the hand-off bundle of all the coach's tables.
	GuidanceBundle = Author + "/guidance.zip"
)

// Book is the address of the table editor, on one of the coach's tables or on a model.
type Book string

// CoachTable takes the name of a table's file, without its extension.
func CoachTable(name string) Book { return Book(AuthorTables + "/" + url.PathEscape(name)) }
func Model(id int64) Book         { return Book(AuthorModels + "/" + ID(id)) }

func (b Book) Editor() string    { return string(b) }
func (b Book) Files() string     { return string(b) + "/files" }
func (b Book) Import() string    { return string(b) + "/import" }
func (b Book) Export() string    { return string(b) + "/export" }
func (b Book) Name() string      { return string(b) + "/name" }
func (b Book) Narrative() string { return string(b) + "/narrative" }
func (b Book) Delete() string    { return string(b) + "/delete" }

// OnSheet adds the number of a model's sheet to an address. The first needs none.
func OnSheet(path string, sheet int, pairs ...string) string {
	if sheet > 1 {
		pairs = append(pairs, "sheet", ID(int64(sheet)))
	}
	return With(path, pairs...)
}
