package web

import (
	"evenkeel/handlers"
	"evenkeel/models/workbook"
	"evenkeel/views/paths"
)

func (s *server) routeTables(author chain) {
	var (
		books  = workbook.Service{DB: s.Engine.DB, Authoring: s.Authoring, Now: s.Engine.Now}
		editor = handlers.TableEditor{Books: books}
		files  = handlers.TableFiles{Books: books}
		models = handlers.DecisionModels{Books: books}
	)
	const table, model paths.Book = paths.AuthorTables + "/:table", paths.AuthorModels + "/:model"

	author.get(paths.AuthorTables, editor.List)
	author.get(paths.GuidanceBundle, files.Guidance)
	for _, book := range []paths.Book{table, model} {
		author.get(book.Editor(), editor.Show)
		author.post(book.Editor(), editor.Edit)
		author.get(book.Files(), files.Show)
		author.get(book.Export(), files.Export)
		author.post(book.Import(), files.Import)
	}

	author.get(paths.AuthorModels, models.List)
	author.post(paths.AuthorModels, models.Create)
	author.post(paths.ImportModel, models.Import)
	author.post(paths.ScaffoldModel, models.Scaffold)
	author.post(model.Name(), files.Rename)
	author.post(model.Narrative(), files.Trace)
	author.get(model.Delete(), models.ConfirmDelete)
	author.post(model.Delete(), models.Delete)
}
