package handlers

import (
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"evenkeel/models/decision/export"
	"evenkeel/models/dmn/formats"
	"evenkeel/models/dmn/sheet"
	"evenkeel/models/fault"
	"evenkeel/models/workbook"
	"evenkeel/views"
	"evenkeel/views/paths"
)

const MaxUploadBytes = formats.MaxBytes

var ErrUploadTooLarge = fault.New(fault.TooLong, "An upload may have at most %d MB, so nothing was changed.", MaxUploadBytes>>20)

// TableFiles is the page beside the editor, where a book is imported, exported and traced.
type TableFiles struct {
	Books workbook.Service
}

func uploaded(c echo.Context, field string) (workbook.Upload, error) {
	file, header, err := c.Request().FormFile(field)
	if err != nil {
		return workbook.Upload{}, fault.Fields{field: "Choose a file first."}.Err()
	}
	defer file.Close()
	if header.Size > MaxUploadBytes {
		return workbook.Upload{}, ErrUploadTooLarge
	}
	data, err := io.ReadAll(file)
	return workbook.Upload{Field: field, Name: header.Filename, Data: data}, err
}

func sheetOf(c echo.Context) sheet.Cursor {
	return sheet.Cursor{Sheet: int(number(c.FormValue("sheet")))}
}

func (h TableFiles) Show(c echo.Context) error { return h.show(c, http.StatusOK, views.BookFiles{}) }

func (h TableFiles) show(c echo.Context, status int, page views.BookFiles) (err error) {
	if page.Book, err = h.Books.Open(ctx(c), Viewer(c), bookOf(c)); err != nil {
		return err
	}
	page.Sheet, page.At = page.Book.Locate(sheetOf(c))
	page.Prospects = page.Book.Prospects(page.At)
	return render(c, status, views.BookFilesPage(page))
}

// finish goes back to the editor, or shows what was wrong with a form.
func (h TableFiles) finish(c echo.Context, err error) error {
	if problems, ok := invalid(err); ok {
		return h.show(c, http.StatusUnprocessableEntity, views.BookFiles{Problems: problems, Name: c.FormValue("name")})
	}
	return then(c, err, paths.OnSheet(views.BookPath(bookOf(c)).Editor(), sheetOf(c).Sheet, "done", "yes"))
}

func (h TableFiles) Import(c echo.Context) error {
	upload, err := uploaded(c, "file")
	if err != nil {
		return h.finish(c, err)
	}
	losses, err := h.Books.Replace(ctx(c), Viewer(c), bookOf(c), number(c.FormValue("revision")), sheetOf(c), upload)
	if err == nil && len(losses) > 0 {
		return h.show(c, http.StatusOK, views.BookFiles{Lost: losses})
	}
	return h.finish(c, err)
}

func (h TableFiles) Rename(c echo.Context) error {
	return h.finish(c, h.Books.RenameModel(ctx(c), Viewer(c), modelOf(c), number(c.FormValue("revision")), c.FormValue("name")))
}

func (h TableFiles) Trace(c echo.Context) error {
	var narrative *workbook.Upload
	if !ticked(c, "remove") {
		upload, err := uploaded(c, "narrative")
		if err != nil {
			return h.finish(c, err)
		}
		narrative = &upload
	}
	return h.finish(c, h.Books.Trace(ctx(c), Viewer(c), modelOf(c), number(c.FormValue("revision")), narrative))
}

func (h TableFiles) Export(c echo.Context) error {
	book, err := h.Books.Open(ctx(c), Viewer(c), bookOf(c))
	if err != nil {
		return err
	}
	return sendBook(c, book, workbook.Extension(c.QueryParam("format")))
}

func (h TableFiles) Guidance(c echo.Context) error {
	book, err := h.Books.Guidance(ctx(c), Viewer(c))
	if err != nil {
		return err
	}
	return sendBook(c, book, workbook.Bundle)
}

func sendBook(c echo.Context, book *workbook.Book, extension workbook.Extension) error {
	file, err := book.Export(extension, sheetOf(c))
	if err != nil {
		return err
	}
	return sendExport(c, export.File{Name: file.Name, ContentType: file.ContentType, Data: file.Data})
}
