package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// Copied says how much went from one kind of database to the other.
type Copied struct {
	Tables int
	Rows   int64
	// Mended counts the texts that held a NUL or invalid UTF-8, which PostgreSQL can't store.
	Mended int
}

// side is one end of a copy.
type side interface {
	transaction() *sql.Tx
	// lastID is the highest id that a table has ever given out, which a deleted row may have had.
	lastID(context.Context, table) (int64, error)
	setLastID(context.Context, table, int64) error
	fill(context.Context, table, *rowReader) error
}

// copyTables replaces every row of one schema's tables, and checks the counts.
func copyTables(ctx context.Context, tables []table, from, to side) (copied Copied, err error) {
	// A migration may have put in rows of its own.
	for _, t := range slices.Backward(tables) {
		if _, err := to.transaction().ExecContext(ctx, "DELETE FROM "+t.quoted()); err != nil {
			return copied, err
		}
	}
	for _, t := range tables {
		if err := copyTable(ctx, t, from, to, &copied); err != nil {
			return copied, fmt.Errorf("the table %s: %w", t.name, plain(err))
		}
	}
	return copied, nil
}

func copyTable(ctx context.Context, t table, from, to side, copied *Copied) error {
	wanted, err := scalar[int64](ctx, from.transaction(), "SELECT COUNT(*) FROM "+t.quoted())
	if err != nil {
		return err
	}
	rows, err := from.transaction().QueryContext(ctx, "SELECT "+t.columnList()+" FROM "+t.quoted())
	if err != nil {
		return err
	}
	defer rows.Close()
	reader := &rowReader{Rows: rows, types: t.types}
	if err := to.fill(ctx, t, reader); err != nil {
		return err
	}
	if arrived, err := scalar[int64](ctx, to.transaction(), "SELECT COUNT(*) FROM "+t.quoted()); err != nil {
		return err
	} else if arrived != wanted {
		return fmt.Errorf("%d of its %d rows arrived", arrived, wanted)
	}
	copied.Tables, copied.Rows, copied.Mended = copied.Tables+1, copied.Rows+wanted, copied.Mended+reader.mended
	if t.serial == "" {
		return nil
	}
	last, err := from.lastID(ctx, t)
	if err != nil || last == 0 {
		return err
	}
	return to.setLastID(ctx, t, last)
}

// rowReader gives each row in a form that both databases store alike. It is a pgx.CopyFromSource.
type rowReader struct {
	*sql.Rows
	types  []string
	mended int
}

func (r *rowReader) Values() ([]any, error) {
	values, targets := make([]any, len(r.types)), make([]any, len(r.types))
	for i := range values {
		targets[i] = &values[i]
	}
	if err := r.Scan(targets...); err != nil {
		return nil, err
	}
	for i, value := range values {
		values[i] = r.portable(value, r.types[i])
	}
	return values, nil
}

// portable goes by the column's type, since SQLite lets text into a BYTEA and bytes into a TEXT.
func (r *rowReader) portable(value any, columnType string) any {
	switch value := value.(type) {
	case time.Time:
		return value.UTC()
	case []byte:
		if columnType == "TEXT" {
			return r.storable(string(value))
		}
	case string:
		if columnType == "BYTEA" {
			return []byte(value)
		}
		return r.storable(value)
	}
	return value
}

func (r *rowReader) storable(text string) string {
	if utf8.ValidString(text) && !strings.Contains(text, "\x00") {
		return text
	}
	r.mended++
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
}

// sqliteSide is written with foreign keys off, so its rows may come in any order.
type sqliteSide struct{ tx *sql.Tx }

func (s sqliteSide) transaction() *sql.Tx { return s.tx }

func (s sqliteSide) lastID(ctx context.Context, t table) (int64, error) {
	return scalar[int64](ctx, s.tx, "SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = $1", t.name)
}

func (s sqliteSide) setLastID(ctx context.Context, t table, id int64) error {
	_, err := s.tx.ExecContext(ctx, "DELETE FROM sqlite_sequence WHERE name = ?; INSERT INTO sqlite_sequence VALUES (?, ?)", t.name, t.name, id)
	return err
}

func (s sqliteSide) fill(ctx context.Context, t table, rows *rowReader) error {
	insert, err := s.tx.PrepareContext(ctx, fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)", t.quoted(), t.columnList(), strings.Repeat(", ?", len(t.columns)-1)))
	if err != nil {
		return err
	}
	defer insert.Close()
	// The driver starts a goroutine for each statement that can be cancelled. The rows end with ctx anyway.
	ctx = context.WithoutCancel(ctx)
	for rows.Next() {
		values, err := rows.Values()
		if err != nil {
			return err
		}
		if _, err := insert.ExecContext(ctx, values...); err != nil {
			return err
		}
	}
	return rows.Err()
}

type postgresSide struct {
	connection *sql.Conn
	tx         *sql.Tx
}

func (p postgresSide) transaction() *sql.Tx { return p.tx }

func (p postgresSide) lastID(ctx context.Context, t table) (int64, error) {
	sequence, err := scalar[string](ctx, p.tx, "SELECT pg_get_serial_sequence($1, $2)", t.quoted(), t.serial)
	if err != nil {
		return 0, err
	}
	return scalar[int64](ctx, p.tx, "SELECT CASE WHEN is_called THEN last_value ELSE last_value - 1 END FROM "+sequence)
}

func (p postgresSide) setLastID(ctx context.Context, t table, id int64) error {
	_, err := p.tx.ExecContext(ctx, "SELECT setval(pg_get_serial_sequence($1, $2), $3)", t.quoted(), t.serial, id)
	return err
}

// fill is one COPY, whose foreign keys are checked at its end, so a row may refer to a later one.
func (p postgresSide) fill(ctx context.Context, t table, rows *rowReader) error {
	return p.connection.Raw(func(connection any) error {
		_, err := connection.(*stdlib.Conn).Conn().CopyFrom(ctx, pgx.Identifier{t.name}, t.columns, rows)
		if err != nil {
			return err
		}
		_, err = connection.(*stdlib.Conn).Conn().Exec(ctx, "ANALYZE "+t.quoted())
		return err
	})
}
