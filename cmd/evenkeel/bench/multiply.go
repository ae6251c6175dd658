package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

// multiply turns a database of one member into one of many who all have that history.
// Ids are dealt out in turn, which scatters each member's rows as widely as can be.
func multiply(ctx context.Context, one, many string, members int) (err error) {
	original, err := os.ReadFile(one)
	if err := errors.Join(err, os.WriteFile(many, original, 0o600)); err != nil {
		return err
	}
	db, err := sql.Open("sqlite3", many+"?_journal_mode=OFF&_synchronous=OFF&_cache_size=-500000")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	db.SetMaxOpenConns(1) // an attached database belongs to one connection
	if _, err := db.ExecContext(ctx, "ATTACH ? AS one", one); err != nil {
		return err
	}
	tables, err := names(ctx, db, `SELECT t.name FROM main.sqlite_schema t WHERE type = 'table' AND
		(t.name = 'users' OR EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE name = 'user_id'))`)
	for _, table := range tables {
		if err = multiplyTable(ctx, db, table, members); err != nil {
			return fmt.Errorf("can't fill %s: %w", table, err)
		}
	}
	return err
}

func multiplyTable(ctx context.Context, db *sql.DB, table string, members int) error {
	columns, columnsErr := names(ctx, db, "SELECT name FROM pragma_table_info(?)", table)
	keys, keysErr := names(ctx, db, `SELECT "from" FROM pragma_foreign_key_list(?) WHERE "table" <> 'practice_versions'`, table)
	for i, column := range columns {
		switch {
		case column == "id" || slices.Contains(keys, column):
			columns[i] = fmt.Sprintf("(%s - 1) * %d + member", column, members)
		case column == "email":
			columns[i] = "replace(email, '1', member)"
		}
	}
	_, err := db.ExecContext(ctx, fmt.Sprintf(`DELETE FROM main.%[1]s;
		WITH RECURSIVE members(member) AS (SELECT 1 UNION ALL SELECT member + 1 FROM members WHERE member < %[2]d)
		INSERT INTO main.%[1]s SELECT %[3]s FROM one.%[1]s CROSS JOIN members`, table, members, strings.Join(columns, ", ")))
	return errors.Join(columnsErr, keysErr, err)
}

func names(ctx context.Context, db *sql.DB, query string, args ...any) (found []string, err error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var name string
		if err := rows.Scan(&name); err != nil {
			return nil, err
		}
		found = append(found, name)
	}
	return found, rows.Err()
}
