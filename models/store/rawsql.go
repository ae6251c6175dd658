package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3/database"
)

// Migrations and copies work on schemas that GORM's records may not match, so they use plain SQL.

// sqliteGuest looks into a database that servers may be using, and doesn't create one.
const sqliteGuest = "mode=rw&_busy_timeout=5000"

// withSQLite opens a file on one connection.
func withSQLite(path, settings string, use func(*sql.DB) error) error {
	db, err := sql.Open("sqlite3", sqliteAddress(path, settings))
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	return errors.Join(use(db), db.Close())
}

func withPostgres(ctx context.Context, address string, use func(*sql.Conn) error) error {
	config, err := postgresConfig(address)
	if err != nil {
		return err
	}
	db := stdlib.OpenDB(*config)
	defer db.Close()
	connection, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer connection.Close()
	return use(connection)
}

type beginner interface {
	BeginTx(context.Context, *sql.TxOptions) (*sql.Tx, error)
}

func transact(ctx context.Context, db beginner, options *sql.TxOptions, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func scalar[T any](ctx context.Context, db database.DBTxConn, query string, arguments ...any) (value T, err error) {
	err = db.QueryRowContext(ctx, query, arguments...).Scan(&value)
	return value, err
}

// texts runs a query for one column of text.
func texts(ctx context.Context, db database.DBTxConn, query string, arguments ...any) (found []string, err error) {
	rows, err := db.QueryContext(ctx, query, arguments...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var text string
		if err := rows.Scan(&text); err != nil {
			return nil, err
		}
		found = append(found, text)
	}
	return found, rows.Err()
}
