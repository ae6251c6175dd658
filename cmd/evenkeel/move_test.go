package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

func move(t *testing.T, status int, from, to store.Place) string {
	t.Helper()
	return command(t, status, "", "move", "--data", from.Folder, "--database-url", to.URL)
}

func mustGive(t *testing.T, place store.Place, query string, want ...string) {
	t.Helper()
	if got := storetest.Query(t, place, query); !slices.Equal(got, want) {
		t.Errorf("%s gives %q, want %q", query, got, want)
	}
}

func TestAMoveKeepsEveryValueAndNeverReusesAnID(t *testing.T) {
	from, to := newestDump(t).loadInto(t, storetest.SQLitePlace(t)), storetest.PostgresPlace(t)
	storetest.Exec(t, from, `
		CREATE TEMPORARY TABLE later AS SELECT * FROM runs WHERE id = 1;
		UPDATE later SET id = 90;
		INSERT INTO runs SELECT * FROM later;
		UPDATE runs SET entry_id = 90 WHERE id = 1;
		UPDATE decisions SET supersedes_id = NULL;
		UPDATE decisions SET supersedes_id = (SELECT MAX(id) FROM decisions) WHERE id = (SELECT MIN(id) FROM decisions);
		UPDATE table_edits SET removed = X'', inserted = X'00FF5C0A';
		UPDATE messages SET text = 'tab	quote'' back\slash \N 🙂', created_at = '2026-03-10 13:00:00.123456+01:00' WHERE id = 1;
		INSERT INTO attempts VALUES (5000, 'since deleted', '2026-03-10 12:00:00+00:00');
		DELETE FROM attempts`)
	before := storetest.ContentsOf(t, from)
	apptest.Holds(t, move(t, 0, from, to), "Copied", "!U+FFFD")
	storetest.ContentsOf(t, to).MustEqual(t, before)
	for _, args := range [][]string{{"backup", filepath.Join(t.TempDir(), "stale.db")}, {"user", "list"}} {
		apptest.Holds(t, command(t, exitFailure, "", at(from, args...)...), "was moved to PostgreSQL", "rename evenkeel.db.moved")
	}
	apptest.Must(t, os.Rename(filepath.Join(from.Folder, store.MovedFileName), filepath.Join(from.Folder, store.FileName)))
	storetest.ContentsOf(t, from).MustEqual(t, before)
	apptest.Holds(t, move(t, exitFailure, from, to), "isn't empty")

	const nextID = "INSERT INTO attempts (subject, created_at) VALUES ('new', '2026-03-10 12:00:00+00:00') RETURNING id"
	back := placeOfBackup(t, backUp(t, to))
	storetest.ContentsOf(t, back).MustEqual(t, before)
	mustGive(t, to, nextID, "5001")
	mustGive(t, back, nextID, "5001")
}

func TestAMoveMendsTextThatPostgreSQLCannotStore(t *testing.T) {
	from, to := newestDump(t).loadInto(t, storetest.SQLitePlace(t)), storetest.PostgresPlace(t)
	storetest.Exec(t, from, "UPDATE messages SET text = ? WHERE id = 1; UPDATE messages SET text = ? WHERE id = 2", "a\x00b", []byte("caf\xe9"))
	apptest.Holds(t, move(t, 0, from, to), "U+FFFD, since PostgreSQL can't store those: 2.")
	mustGive(t, to, "SELECT text FROM messages WHERE id <= 2 ORDER BY id", "a\uFFFDb", "caf\uFFFD")
}

func TestAMoveThatFailsLeavesPostgreSQLEmptyAndQuotesNoWords(t *testing.T) {
	from, to := newestDump(t).loadInto(t, storetest.SQLitePlace(t)), storetest.PostgresPlace(t)
	storetest.Exec(t, from, "UPDATE nights SET quality = 'marmalade'")
	apptest.Holds(t, move(t, exitFailure, from, to), "nothing was changed", "the table nights", "!marmalade")
	storetest.ContentsOf(t, to).MustEqual(t, storetest.Contents{})
}

func TestAMoveNeedsADatabaseThatNoServerIsUsing(t *testing.T) {
	from, to := storetest.SQLitePlace(t), storetest.PostgresPlace(t)
	apptest.Holds(t, move(t, exitFailure, from, to), "there is no database in")
	server := startServer(t, from).ready()
	apptest.Holds(t, move(t, exitFailure, from, to), "stop the server first")
	server.kill()
	apptest.Holds(t, move(t, 0, from, to), "Copied")
	apptest.Holds(t, filesIn(t, from.Folder), store.MovedFileName, "!-wal")
}
