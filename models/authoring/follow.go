package authoring

import (
	"context"
	"log/slog"
	"maps"
	"sync"
	"time"

	"evenkeel/models/catalog"
	"evenkeel/models/store"
)

// FollowEvery is how often a server asks whether another process has published.
const FollowEvery = time.Second

// following is how far this server has followed the publications.
type following struct {
	sync.Mutex
	publication int64
	// setAside are published files that don't load with this version's defaults, which stand in for them.
	setAside []string
}

// Follow keeps the live content up with what is published, until ctx ends.
func (s *Service) Follow(ctx context.Context, ticks <-chan time.Time, log *slog.Logger) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			if err := s.Refresh(ctx); err != nil && ctx.Err() == nil {
				log.Error("can't look for newly published content", "error", err)
			}
		}
	}
}

// Refresh makes the latest publication live. With none that is new, it costs one query.
func (s *Service) Refresh(ctx context.Context) error {
	s.following.Lock()
	defer s.following.Unlock()
	latest, err := s.db.Read(ctx).LatestPublication()
	if err != nil || latest == s.following.publication {
		return err
	}
	records, err := s.records(s.db.Read(ctx))
	if err != nil {
		return err
	}
	before := s.Live()
	after, setAside := s.loadPublished(records)
	s.library.Publish(after)
	// A member may have begun a withdrawn practice here in the moment before this server heard.
	if gone := withdrawn(before, after); gone != nil {
		if err := s.db.Write(ctx, func(q *store.Queries) error { return s.withdraw(q, gone) }); err != nil {
			return err
		}
	}
	s.following.publication, s.following.setAside = latest, setAside
	return nil
}

// SetAside lists the published files that members aren't getting, because they don't work since an upgrade.
func (s *Service) SetAside() []string {
	s.following.Lock()
	defer s.following.Unlock()
	return s.following.setAside
}

// loadPublished always gives a snapshot. What was published was sound, so only an upgrade can break it.
// Then the default's changes are merged into the author's, and what still fails is set aside.
func (s *Service) loadPublished(records map[string]store.ContentFile) (*catalog.Snapshot, []string) {
	files := s.published(records)
	if snapshot, _ := s.loader.load(files); snapshot != nil {
		return snapshot, nil
	}
	maps.DeleteFunc(files, func(path string, _ []byte) bool {
		return records[path].Published.State == store.LayerClear
	})
	for path, text := range files {
		if merged, ok := merge(records[path].Published.Basis, text, s.defaults.Files[path]); ok {
			files[path] = merged
		}
	}
	snapshot, setAside, _ := s.loader.salvage(s.defaults.Files, files)
	return snapshot, setAside
}

func (s *Service) published(records map[string]store.ContentFile) catalog.Files {
	files := catalog.Files{}
	for path, record := range records {
		files[path] = through(record.Published, s.defaults.Files[path])
	}
	return files
}

func withdrawn(before, after *catalog.Snapshot) (gone []*catalog.Practice) {
	for _, practice := range before.Practices {
		if after.Practice(practice.ID) == nil {
			gone = append(gone, practice)
		}
	}
	return gone
}

func (s *Service) withdraw(q *store.Queries, gone []*catalog.Practice) error {
	for _, practice := range gone {
		if err := q.WithdrawPractice(practice.ID, s.now()); err != nil {
			return err
		}
	}
	return nil
}
