package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
)

// table is read from a SQLite schema, so that a copy can't forget a new one.
type table struct {
	name    string
	columns []string
	types   []string
	// serial is the column whose values are counted out, if there is one.
	serial  string
	parents []string
}

func (t table) columnList() string { return `"` + strings.Join(t.columns, `", "`) + `"` }

func (t table) quoted() string { return `"` + t.name + `"` }

// readTables puts each table after those that it refers to.
func readTables(ctx context.Context, db *sql.Tx) ([]table, error) {
	names, err := texts(ctx, db, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> $1 ORDER BY name", versionTable)
	if err != nil {
		return nil, err
	}
	tables := make([]table, len(names))
	for i, name := range names {
		if tables[i], err = readTable(ctx, db, name); err != nil {
			return nil, err
		}
	}
	return parentsFirst(tables)
}

func readTable(ctx context.Context, db *sql.Tx, name string) (t table, err error) {
	t.name = name
	if t.columns, err = texts(ctx, db, "SELECT name FROM pragma_table_info($1) ORDER BY cid", name); err != nil {
		return t, err
	}
	if t.types, err = texts(ctx, db, "SELECT upper(type) FROM pragma_table_info($1) ORDER BY cid", name); err != nil {
		return t, err
	}
	if t.parents, err = texts(ctx, db, `SELECT "table" FROM pragma_foreign_key_list($1) WHERE "table" <> $1`, name); err != nil {
		return t, err
	}
	t.serial, err = scalar[string](ctx, db, `SELECT COALESCE(MAX(keys.name), '') FROM pragma_table_info($1) AS keys, sqlite_schema AS tables
		WHERE keys.pk = 1 AND tables.name = $1 AND tables.sql LIKE '%AUTOINCREMENT%'`, name)
	return t, err
}

func parentsFirst(waiting []table) (ordered []table, err error) {
	placed := map[string]bool{}
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, func(t table) bool {
			return !slices.ContainsFunc(t.parents, func(parent string) bool { return !placed[parent] })
		})
		if next < 0 {
			return nil, fmt.Errorf("the table %s refers to one that is missing, or to one that refers back", waiting[0].name)
		}
		placed[waiting[next].name] = true
		ordered, waiting = append(ordered, waiting[next]), slices.Delete(waiting, next, next+1)
	}
	return ordered, nil
}
