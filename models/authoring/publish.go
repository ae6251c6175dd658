package authoring

import (
	"context"
	"maps"
	"slices"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/store"
)

// Review is what publishing some of the drafts would do.
type Review struct {
	Proposal
	// Drafts are those that would be published, and Waiting the rest.
	Drafts, Waiting []File
}

// Review checks every draft that the account may publish, but for those left out.
func (s *Service) Review(ctx context.Context, who account.Account, leftOut []string) (Review, error) {
	return s.review(ctx, who, func(path string) bool { return !slices.Contains(leftOut, path) && MayEdit(who, path) == nil })
}

func (s *Service) review(ctx context.Context, who account.Account, chosen func(path string) bool) (review Review, err error) {
	if err := Admit(who); err != nil {
		return review, err
	}
	if review.Proposal, err = s.begin(ctx); err != nil {
		return review, err
	}
	for _, path := range slices.Sorted(maps.Keys(review.records)) {
		switch file := s.fileOf(review.records[path], path); {
		case file.Status == Unchanged:
		case chosen(path):
			review.Drafts = append(review.Drafts, file)
			s.propose(&review.Proposal, path, file.Data)
		default:
			review.Waiting = append(review.Waiting, file)
		}
	}
	s.checkFor(who, &review.Proposal)
	return review, nil
}

// Publish makes drafts live, each at the revision that the author looked over.
func (s *Service) Publish(ctx context.Context, who account.Account, revisions map[string]int64, note string) error {
	review, err := s.review(ctx, who, func(path string) bool { _, ok := revisions[path]; return ok })
	if err != nil {
		return err
	}
	changed := func(draft File) bool { return draft.Revision != revisions[draft.Path] }
	if len(review.Drafts) != len(revisions) || slices.ContainsFunc(review.Drafts, changed) {
		return errMovedOn
	}
	return s.commit(ctx, review.Proposal, store.Publication{AuthorID: &who.ID, Kind: string(Published), Note: note})
}

// Drafted is the content with every draft that works.
type Drafted struct {
	*catalog.Snapshot
	// Used and LeftOut are the paths of drafts. Problems say why some are left out.
	Used, LeftOut []string
	Problems      []Problem
}

func (s *Service) Drafted(ctx context.Context, who account.Account) (drafted Drafted, err error) {
	files, err := s.List(ctx, who, "")
	if err != nil {
		return drafted, err
	}
	drafts := catalog.Files{}
	for _, file := range files {
		if file.Status != Unchanged {
			drafts[file.Path] = file.Data
		}
	}
	drafted.Snapshot, drafted.LeftOut, drafted.Problems = s.loader.salvage(s.Live().Files, drafts)
	drafted.Used = pathsWhere(drafts, func(path string) bool { return !slices.Contains(drafted.LeftOut, path) })
	return drafted, nil
}

// ProblemsOf gives what is wrong with one file's draft. A draft may also break a file that relies on it.
func (d Drafted) ProblemsOf(path string) []Problem {
	if !slices.Contains(d.LeftOut, path) {
		return nil
	}
	own := blames(d.Problems, path)
	return slices.DeleteFunc(slices.Clone(d.Problems), func(p Problem) bool {
		return p.File != path && (own || slices.Contains(d.LeftOut, p.File))
	})
}
