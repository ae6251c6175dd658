package store_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"evenkeel/models/fault"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

func TestMigrationsAreNumberedWithNoGaps(t *testing.T) {
	files, err := os.ReadDir("migrations")
	must(t, err)
	for i, file := range files {
		if want := fmt.Sprintf("%03d_", i+1); !strings.HasPrefix(file.Name(), want) {
			t.Errorf("%s should begin %s", file.Name(), want)
		}
	}
}

func wantMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	if must(t, err); info.Mode().Perm() != want {
		t.Errorf("%s has mode %o, want %o", filepath.Base(path), info.Mode().Perm(), want)
	}
}

func TestLooseDataFilesAreMadePrivate(t *testing.T) {
	place := storetest.SQLitePlace(t)
	file := filepath.Join(place.Folder, store.FileName)
	files := []string{file, file + "-wal", file + "-shm"}
	storetest.Open(t, place)
	for _, path := range files {
		wantMode(t, path, 0o600)
		must(t, os.Chmod(path, 0o666))
	}
	must(t, os.Chmod(place.Folder, 0o755))
	storetest.Open(t, place)
	for _, path := range files {
		wantMode(t, path, 0o600)
	}
	wantMode(t, place.Folder, 0o700)
}

func TestAFolderThatIsNotOursAloneKeepsItsMode(t *testing.T) {
	for name, share := range map[string]func(t *testing.T, folder string){
		"it holds other things": func(t *testing.T, folder string) { must(t, os.WriteFile(filepath.Join(folder, "notes"), nil, 0o600)) },
		"it is everyone's":      func(t *testing.T, folder string) { must(t, os.Chmod(folder, 0o777|fs.ModeSticky)) },
		"it is another user's": func(t *testing.T, folder string) {
			if os.Chown(folder, os.Geteuid()+1, -1) != nil {
				t.Skip("only root can give a folder away")
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			place := storetest.SQLitePlace(t)
			must(t, os.Chmod(place.Folder, 0o777))
			share(t, place.Folder)
			storetest.Open(t, place)
			wantMode(t, place.Folder, 0o777)
			wantMode(t, filepath.Join(place.Folder, store.FileName), 0o600)
		})
	}
}

// sandboxAfter is the image of a database that has been changed by some SQL.
func sandboxAfter(t *testing.T, statements string) []byte {
	place := storetest.SQLitePlace(t)
	storetest.Exec(t, place, statements)
	data, err := os.ReadFile(filepath.Join(place.Folder, store.FileName))
	must(t, err)
	var image bytes.Buffer
	packer := gzip.NewWriter(&image)
	_, err = packer.Write(data)
	must(t, errors.Join(err, packer.Close()))
	return image.Bytes()
}

func TestAnOlderSandboxIsMigratedAndANewerOneBegunAgain(t *testing.T) {
	first, err := os.ReadFile("migrations/001_start.sql")
	must(t, err)
	for version, want := range map[int]string{1: "kept", 9999: "fresh"} {
		image := sandboxAfter(t, string(first)+fmt.Sprintf(`INSERT INTO secrets VALUES ('name', 'kept');
			CREATE TABLE goose_db_version (version_id, is_applied); INSERT INTO goose_db_version VALUES (%d, TRUE)`, version))
		_, err := store.Scratch(t.Context(), image, func(db *store.DB) error {
			return db.Write(t.Context(), func(q *store.Queries) error {
				if secret, err := q.Secret("name", "fresh"); secret != want {
					t.Errorf("version %d has %q, want %q: %v", version, secret, want, err)
				}
				return q.DropLease("a table of a later migration", "")
			})
		})
		must(t, err)
	}
}

func TestAnErrorQuotesNoValue(t *testing.T) {
	const words = "marmalade"
	mustBeSilent := func(t *testing.T, err error) {
		t.Helper()
		if err == nil || strings.Contains(err.Error(), words) {
			t.Errorf("got %v", err)
		}
	}
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		db := storetest.Open(t, place)
		add := func(q *store.Queries) error { return q.AddAttempt(words, time.Now()) }
		storetest.Exec(t, place, "ALTER TABLE telegram_links RENAME TO gone; CREATE TABLE telegram_links (user_id TEXT, chat_id BIGINT); INSERT INTO telegram_links VALUES ('"+words+"', 1)")
		_, err := db.Read(t.Context()).TelegramMember(1)
		mustBeSilent(t, err)
		if place.URL == "" {
			return // it stores any value in any column
		}
		err = db.Write(t.Context(), func(q *store.Queries) error { return q.AddAttempt(words+"\x00", time.Now()) })
		if !fault.Is(err, fault.Invalid) {
			t.Errorf("a NUL gave %v", err)
		}
		storetest.Exec(t, place, "ALTER TABLE attempts ALTER subject TYPE INTEGER USING 0")
		mustBeSilent(t, storetest.Open(t, place).Write(t.Context(), add))
	})
}
