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

const (
	postgresSetting = "EVENKEEL_TEST_POSTGRES_URL"
	choiceSetting   = "EVENKEEL_TEST_DATABASE"
)

// OnBoth runs a test on SQLite and on PostgreSQL, since SQLite's single writer hides races.
func OnBoth(t *testing.T, test func(*testing.T, *store.DB)) {
	AtBoth(t, func(t *testing.T, place store.Place) { test(t, Open(t, place)) })
}

// AtBoth is OnBoth for a test that opens the database itself.
func AtBoth(t *testing.T, test func(*testing.T, store.Place)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLitePlace(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, PostgresPlace(t)) })
}

func SQLite(t testing.TB) *store.DB { return Open(t, SQLitePlace(t)) }

func Postgres(t testing.TB) *store.DB { return Open(t, PostgresPlace(t)) }

// Open opens a database until the test ends.
func Open(t testing.TB, place store.Place) *store.DB {
	t.Helper()
	db, err := place.Open(t.Context(), nil)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

// ChosenPlace is on SQLite, unless EVENKEEL_TEST_DATABASE is "postgres".
func ChosenPlace(t testing.TB) store.Place {
	if os.Getenv(choiceSetting) == "postgres" {
		return PostgresPlace(t)
	}
	return SQLitePlace(t)
}

func SQLitePlace(t testing.TB) store.Place { return store.Place{Folder: t.TempDir()} }

// PostgresPlace gives the test an empty schema of its own.
func PostgresPlace(t testing.TB) store.Place {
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
	t.Cleanup(func() {
		_, err := admin.Exec("DROP SCHEMA " + schema + " CASCADE")
		must(t, err)
		must(t, admin.Close())
	})
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return store.Place{Folder: t.TempDir(), URL: address.String()}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
