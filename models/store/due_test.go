package store_test

import (
	"database/sql"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"evenkeel/models/store"
)

// crowd is a SQLite database in which every member has a wakeup, a day or more from noon.
type crowd struct {
	*store.DB
	raw *sql.DB
}

func crowdOf(b *testing.B, members int) crowd {
	folder := b.TempDir()
	db, err := store.OpenSQLite(b.Context(), folder)
	must(b, err)
	raw, err := sql.Open("sqlite3", filepath.Join(folder, store.FileName))
	must(b, err)
	b.Cleanup(func() { must(b, raw.Close()); must(b, db.Close()) })
	_, err = raw.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO users (email, password_hash, roles, welcomed, timezone, country, readiness, ocd, reassurance, model_consent, checkins, humour, created_at)
		SELECT i || '@example.org', '', '["member"]', TRUE, 'UTC', '', 'action', FALSE, 'warn', FALSE, TRUE, TRUE, ? FROM n`, members, noon)
	must(b, err)
	_, err = raw.Exec(`INSERT INTO wakeups SELECT id, datetime('2026-03-11 12:00:00', (id * 7919 % 86400) || ' seconds') || '+00:00' FROM users`)
	must(b, err)
	return crowd{db, raw}
}

// claiming makes so many due, spread through the table, and times finding and claiming them all.
func (c crowd) claiming(b *testing.B, due int) float64 {
	_, err := c.raw.Exec("UPDATE wakeups SET due_at = ? WHERE user_id % ((SELECT COUNT(*) FROM users) / ?) = 0", noon, due)
	must(b, err)
	began := time.Now()
	for claimed := 0; ; claimed++ {
		_, found, err := c.ClaimWakeup(b.Context(), noon, noon.Add(time.Hour))
		if must(b, err); !found && claimed != due {
			b.Fatalf("claimed %d of %d", claimed, due)
		} else if !found {
			return float64(time.Since(began).Microseconds()) / 1000
		}
	}
}

// idling times a look that finds nobody, which has no commit to hide a scan behind.
func (c crowd) idling(b *testing.B) float64 {
	const looks = 200
	began := time.Now()
	for range looks {
		_, _, err := c.ClaimWakeup(b.Context(), noon, noon.Add(time.Hour))
		must(b, err)
	}
	return float64(time.Since(began).Microseconds()) / looks
}

func BenchmarkDue(b *testing.B) {
	small, large := crowdOf(b, 1000), crowdOf(b, 100_000)
	runs := map[string][]float64{}
	for b.Loop() {
		for name, took := range map[string]float64{
			"ms/100-of-1k": small.claiming(b, 100), "ms/100-of-100k": large.claiming(b, 100), "ms/1000-of-100k": large.claiming(b, 1000),
			"µs/0-of-1k": small.idling(b), "µs/0-of-100k": large.idling(b),
		} {
			runs[name] = append(runs[name], took)
		}
	}
	median := func(name string) float64 { return slices.Sorted(slices.Values(runs[name]))[len(runs[name])/2] }
	for name := range runs {
		b.ReportMetric(median(name), name)
	}
	// A cost that followed the total would make these a hundred; this leaves room for noise.
	if busy, idle := median("ms/100-of-100k")/median("ms/100-of-1k"), median("µs/0-of-100k")/median("µs/0-of-1k"); max(busy, idle) > 3 {
		b.Errorf("a hundred times the members cost %.1f times as much with 100 due, and %.1f with none", busy, idle)
	}
}
