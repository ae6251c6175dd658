package storetest

import (
	"database/sql"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"evenkeel/models/store"
)

// connect goes round the store, to see or change what it wouldn't.
func connect(t testing.TB, place store.Place) *sql.DB {
	driver, address := "sqlite3", "file:"+filepath.Join(place.Folder, store.FileName)
	if place.URL != "" {
		driver, address = "pgx", place.URL
	}
	db, err := sql.Open(driver, address)
	must(t, err)
	return db
}

// Exec runs SQL on a database without migrating it.
func Exec(t testing.TB, place store.Place, statements string, arguments ...any) {
	t.Helper()
	db := connect(t, place)
	defer db.Close()
	_, err := db.Exec(statements, arguments...)
	must(t, err)
}

// Query gives each row as a line, written alike for both databases.
func Query(t testing.TB, place store.Place, query string) []string {
	t.Helper()
	db := connect(t, place)
	defer db.Close()
	return lines(t, db, query)
}

func lines(t testing.TB, db *sql.DB, query string) (found []string) {
	t.Helper()
	rows, err := db.Query(query)
	must(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	must(t, err)
	values, targets := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		targets[i] = &values[i]
	}
	for rows.Next() {
		must(t, rows.Scan(targets...))
		cells := make([]string, len(values))
		for i, value := range values {
			cells[i] = cell(value)
		}
		found = append(found, strings.Join(cells, "|"))
	}
	must(t, rows.Err())
	return found
}

func cell(value any) string {
	switch value := value.(type) {
	case time.Time:
		return value.UTC().Truncate(time.Microsecond).String() // as fine as PostgreSQL keeps them
	case []byte:
		return fmt.Sprintf("%q", value)
	}
	return fmt.Sprint(value)
}

// Contents are the rows of every table but the one of versions, sorted.
type Contents map[string][]string

func ContentsOf(t testing.TB, place store.Place) Contents {
	t.Helper()
	db := connect(t, place)
	defer db.Close()
	tables := "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
	if place.URL != "" {
		tables = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
	}
	contents := Contents{}
	for _, table := range lines(t, db, tables) {
		contents[table] = slices.Sorted(slices.Values(lines(t, db, "SELECT * FROM "+table)))
	}
	delete(contents, "goose_db_version")
	return contents
}

// MustFillEveryTable fails the test if any table has no row.
func (c Contents) MustFillEveryTable(t testing.TB) {
	t.Helper()
	if len(c) == 0 {
		t.Fatal("there are no tables")
	}
	for table, rows := range c {
		if len(rows) == 0 {
			t.Errorf("the table %s is empty; give it a row in apptest's Everything", table)
		}
	}
}

// MustEqual fails the test for each table that differs.
func (c Contents) MustEqual(t testing.TB, want Contents) {
	t.Helper()
	if got, want := slices.Sorted(maps.Keys(c)), slices.Sorted(maps.Keys(want)); !slices.Equal(got, want) {
		t.Fatalf("the tables are %v, want %v", got, want)
	}
	for table, rows := range want {
		if !slices.Equal(c[table], rows) {
			t.Errorf("%s holds\n%.2000q\nwant\n%.2000q", table, c[table], rows)
		}
	}
}

// Dump writes a SQLite database out as SQL, which Exec reads back.
func Dump(t testing.TB, place store.Place) string {
	db := connect(t, place)
	defer db.Close()
	statements := slices.Concat([]string{"BEGIN"}, lines(t, db, "SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY rowid"))
	tables := lines(t, db, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid")
	for _, table := range append(tables, "sqlite_sequence") {
		if table == "sqlite_sequence" {
			statements = append(statements, "DELETE FROM sqlite_sequence")
		}
		literals := lines(t, db, `SELECT 'quote("' || name || '")' FROM pragma_table_info('`+table+`')`)
		for _, row := range lines(t, db, "SELECT "+strings.Join(literals, " || ', ' || ")+" FROM "+table) {
			statements = append(statements, "INSERT INTO "+table+" VALUES ("+row+")")
		}
	}
	return strings.Join(statements, ";\n") + ";\nCOMMIT;\n"
}
