// Package storetest opens real, empty databases for tests.
package storetest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"strings"
	"testing"

	"evenkeel/models/store"
)

const postgresSetting = "EVENKEEL_TEST_POSTGRES_URL"

// OnBoth runs a test on SQLite and on PostgreSQL, since SQLite's single writer hides races.
func OnBoth(t *testing.T, test func(*testing.T, *store.DB)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

func SQLite(t testing.TB) *store.DB {
	db, err := store.OpenSQLite(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Postgres gives the test a schema of its own.
func Postgres(t testing.TB) *store.DB {
	setting := os.Getenv(postgresSetting)
	if setting == "" {
		if os.Getenv("CI") != "" {
			t.Fatal(postgresSetting + " must be set in CI")
		}
		t.Skip("set " + postgresSetting + " to run this on PostgreSQL")
	}
	address, err := url.Parse(setting)
	must(t, err)
	admin, err := sql.Open("pgx", setting)
	must(t, err)
	schema := "test_" + strings.ToLower(rand.Text())
	_, err = admin.Exec("CREATE SCHEMA " + schema)
	must(t, err)

	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	db, err := store.OpenPostgres(t.Context(), address.String())
	must(t, err)
	t.Cleanup(func() {
		must(t, db.Close())
		_, err := admin.Exec("DROP SCHEMA " + schema + " CASCADE")
		must(t, err)
		must(t, admin.Close())
	})
	return db
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
