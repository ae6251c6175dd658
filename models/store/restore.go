package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Restore fills an empty place from a backup, and migrates it. If it fails, it leaves nothing behind.
// Only PostgreSQL is filled row by row, and so has anything Copied.
func (p Place) Restore(ctx context.Context, backup string) (copied Copied, err error) {
	err = checkBackup(ctx, backup)
	if err == nil && p.URL != "" {
		err = withSQLite(backup, sqliteUntouched, func(source *sql.DB) (err error) {
			copied, err = copyToPostgres(ctx, source, p.URL, NewestSchema)
			return err
		})
	} else if err == nil {
		err = p.restoreFolder(ctx, backup)
	}
	if err != nil {
		return Copied{}, fmt.Errorf("can't restore %s: %w", backup, plain(err))
	}
	return copied, nil
}

// checkBackup also takes the database file of a server that was stopped cleanly.
func checkBackup(ctx context.Context, path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errors.New("there is no such file")
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is a folder or a pipe, and a backup is one file")
	case info.Size() == 0:
		return errors.New("it is empty")
	}
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		return errors.New("it is a live database, whose latest writes are in another file; make a backup of it with evenkeel backup")
	}
	return verify(ctx, path)
}

func (p Place) restoreFolder(ctx context.Context, backup string) (err error) {
	if err := mustBeEmpty(p.Folder); err != nil {
		return err
	}
	made := missingFolders(p.Folder)
	defer func() {
		for i := 0; err != nil && i < len(made); i++ {
			_ = os.Remove(made[i]) // the first error is the one to report
		}
	}()
	if err := os.MkdirAll(p.Folder, 0o700); err != nil {
		return err
	}
	err = writeWhole(p.file(), func(partial string) error {
		if err := copyFile(backup, partial); err != nil {
			return err
		}
		if err := unsealAndMigrate(ctx, partial); err != nil {
			return err
		}
		if _, err := os.Stat(p.file()); err == nil {
			return fmt.Errorf("a server has started on %s meanwhile", p.Folder)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return makePrivate(p.Folder)
}

func unsealAndMigrate(ctx context.Context, path string) error {
	return withSQLite(path, sqliteUnfinished+"&_foreign_keys=on", func(db *sql.DB) error {
		if _, err := db.ExecContext(ctx, "PRAGMA application_id = 0; PRAGMA user_version = 0"); err != nil {
			return err
		}
		return sqliteDialect.migrate(ctx, db, nil)
	})
}

func mustBeEmpty(folder string) error {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if entry.Name() != lostAndFound {
			return fmt.Errorf("the folder %s isn't empty (it holds %s); restore into a new or empty one", folder, entry.Name())
		}
	}
	return err
}

// missingFolders are those that making this one would make, innermost first.
func missingFolders(folder string) (missing []string) {
	for folder = filepath.Clean(folder); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Lstat(folder); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, folder)
	}
	return missing
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
