package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"gorm.io/gorm"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrations are written once, for PostgreSQL. SQLite spells two things its own
// way; AUTOINCREMENT keeps it from giving a deleted row's id to a new one.
var forSQLite = strings.NewReplacer(
	"BIGSERIAL PRIMARY KEY", "INTEGER PRIMARY KEY AUTOINCREMENT",
	"TIMESTAMPTZ", "TIMESTAMP",
)

func migrate(ctx context.Context, db *gorm.DB) error {
	provider, err := migrator(db)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err == nil && current > known {
		return fmt.Errorf("its schema is version %d, and this Evenkeel knows only up to %d; use the newer Evenkeel", current, known)
	}
	return err
}

func migrator(db *gorm.DB) (*goose.Provider, error) {
	pool, err := db.DB()
	if err != nil {
		return nil, err
	}
	dialect, spelling := goose.DialectSQLite3, forSQLite
	var options []goose.ProviderOption
	if db.Name() == "postgres" {
		// Servers that start together take turns; each asks once a second for five minutes.
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return nil, err
		}
		dialect, spelling = goose.DialectPostgres, strings.NewReplacer()
		options = append(options, goose.WithSessionLocker(locker))
	}
	migrations, err := readMigrations(spelling)
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(dialect, pool, nil, append(options, goose.WithGoMigrations(migrations...))...)
}

func readMigrations(spelling *strings.Replacer) ([]*goose.Migration, error) {
	names, err := fs.Glob(migrationFiles, "migrations/*.sql")
	if err != nil {
		return nil, err
	}
	var migrations []*goose.Migration
	for _, name := range names {
		version, err := goose.NumericComponent(name)
		if err != nil {
			return nil, err
		}
		statements, err := migrationFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		up := &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, spelling.Replace(string(statements)))
			return err
		}}
		migrations = append(migrations, goose.NewGoMigration(version, up, nil))
	}
	return migrations, nil
}
