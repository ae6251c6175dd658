package authoring

import (
	"context"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
)

// Rehearsal is a practice's draft amid the other drafts, finished or not.
type Rehearsal struct {
	*catalog.Snapshot
	Practice *catalog.Practice // nil if the file can't be read
	// Obstacles are the faults that keep it from being run.
	Obstacles []Fault
}

func (s *Service) Rehearsal(ctx context.Context, who account.Account, path string) (r Rehearsal, err error) {
	file, err := s.Read(ctx, who, path)
	if err != nil {
		return r, err
	}
	if Folder(path) != PracticesFolder {
		return r, errNoFile
	}
	drafted, err := s.Drafted(ctx, who)
	if err != nil {
		return r, err
	}
	r.Snapshot, r.Practice, err = drafted.Rehearsing(file.YAML())
	r.Obstacles = Faults(problemsIn(err), drafted.Snapshot, Change{Path: path, After: file.Data})
	return r, nil
}
