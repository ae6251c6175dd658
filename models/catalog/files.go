package catalog

import (
	"io/fs"
	"testing/fstest"
)

// Files are the bytes of a content folder, by path.
type Files map[string][]byte

// FS lets the files be loaded. The standard library's only file system in memory is in fstest.
func (f Files) FS() fs.FS {
	folder := make(fstest.MapFS, len(f))
	for path, data := range f {
		folder[path] = &fstest.MapFile{Data: data}
	}
	return folder
}
