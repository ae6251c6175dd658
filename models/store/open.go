package store

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"

	"gorm.io/driver/postgres"
	"gorm.io/driver/sqlite"
)

// FileName is the SQLite database within a data folder.
const FileName = "evenkeel.db"

// OpenSQLite opens the database in a data folder, creating both if need be.
func OpenSQLite(ctx context.Context, folder string) (*DB, error) {
	path, err := createPrivately(folder)
	if err != nil {
		return nil, fmt.Errorf("can't use the data folder %s: %w", folder, err)
	}
	return openSQLiteFile(ctx, path, sqliteWriter)
}

func openSQLiteFile(ctx context.Context, path, writing string) (*DB, error) {
	address := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?"
	writer, err := connect(sqlite.Open(address+writing), 1)
	if err != nil {
		return nil, fmt.Errorf("can't open %s: %w", path, err)
	}
	reader, err := connect(sqlite.Open(address+sqliteReader), 2*runtime.NumCPU())
	if err != nil {
		return nil, errors.Join(fmt.Errorf("can't open %s: %w", path, err), disconnect(writer))
	}
	return migrated(ctx, &DB{reader: reader, writer: writer})
}

func OpenPostgres(ctx context.Context, address string) (*DB, error) {
	pool, err := connect(postgres.Open(address), postgresConnections)
	if err != nil {
		return nil, fmt.Errorf("can't open the PostgreSQL database: %w", err)
	}
	return migrated(ctx, &DB{reader: pool, writer: pool})
}

func (d *DB) Close() error {
	return errors.Join(disconnect(d.reader), disconnect(d.writer))
}

// createPrivately makes the file before SQLite does, which would let others read it.
func createPrivately(folder string) (string, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	path := filepath.Join(folder, FileName)
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return path, nil
	}
	if err != nil {
		return "", err
	}
	return path, file.Close()
}

func migrated(ctx context.Context, db *DB) (*DB, error) {
	if err := migrate(ctx, db.writer); err != nil {
		return nil, errors.Join(fmt.Errorf("can't migrate the database: %w", err), db.Close())
	}
	return db, nil
}
