package authoring

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"maps"

	"evenkeel/models/catalog"
	"evenkeel/models/catalog/yamlfile"
	"evenkeel/models/store"
)

// Export and Import are for whoever has the database, and so ask for no account.

// Export gives the content that members have, and the published models.
func (s *Service) Export(ctx context.Context) (catalog.Files, error) {
	p, err := s.begin(ctx)
	if err != nil {
		return nil, err
	}
	files := maps.Clone(p.Before.Files)
	for path, text := range s.published(p.records) {
		if isModel(path) && text != nil {
			files[path] = text
		}
	}
	return files, nil
}

// Import checks a whole content folder and publishes how it differs. It removes
// what the folder lacks, except for models. With any fault, nothing changes.
func (s *Service) Import(ctx context.Context, folder fs.FS) (Proposal, error) {
	files, err := readFolder(folder)
	if err != nil {
		return Proposal{}, err
	}
	p, err := s.begin(ctx)
	if err != nil {
		return p, err
	}
	published := s.published(p.records)
	for path := range published {
		if files[path] == nil && !isModel(path) {
			s.propose(&p, path, nil)
		}
	}
	for path, data := range files {
		if err := checkPath(path); err != nil {
			return p, err
		}
		// However an editor saved it, the same text is no change.
		if text := plainText(data); published[path] == nil || !bytes.Equal(text, plainText(published[path])) {
			s.propose(&p, path, text)
		}
	}
	if s.check(&p); len(p.Changes) == 0 {
		return p, nil
	}
	return p, s.commit(ctx, p, store.Publication{Kind: string(Imported)})
}

func plainText(data []byte) []byte { return present(yamlfile.File{Data: data}.Text()) }

func readFolder(folder fs.FS) (catalog.Files, error) {
	snapshot, err := catalog.Load(folder)
	if err != nil {
		return nil, err
	}
	files := maps.Clone(snapshot.Files)
	models, _ := fs.ReadDir(folder, ModelsFolder) // most folders have none
	for _, model := range models {
		path := ModelsFolder + "/" + model.Name()
		if checkPath(path) != nil {
			continue
		}
		if info, err := model.Info(); err == nil && info.Size() > catalog.MaxFileBytes {
			return nil, fmt.Errorf("%s: the file is over the limit of %d MB", path, catalog.MaxFileBytes>>20)
		}
		if files[path], err = fs.ReadFile(folder, path); err != nil {
			return nil, err
		}
	}
	return files, nil
}
