package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

func backUp(t *testing.T, place store.Place) (file string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "Sam's backup #1 100%?.db")
	apptest.Holds(t, command(t, 0, "", at(place, "backup", file)...), "Backed up")
	mustList(t, filepath.Dir(file), "600 "+filepath.Base(file))
	return file
}

func read(t *testing.T, file string) []byte {
	data, err := os.ReadFile(file)
	apptest.Must(t, err)
	return data
}

func write(t *testing.T, data []byte) (file string) {
	file = filepath.Join(t.TempDir(), "file.db")
	apptest.Must(t, os.WriteFile(file, data, 0o600))
	return file
}

func TestABackupOfEitherDatabaseRestoresToEither(t *testing.T) {
	d := newestDump(t)
	storetest.AtBoth(t, func(t *testing.T, source store.Place) {
		file := backUp(t, d.loadInto(t, source))
		storetest.AtBoth(t, func(t *testing.T, target store.Place) {
			apptest.Holds(t, command(t, 0, "", at(target, "restore", file)...), "Restored")
			storetest.ContentsOf(t, target).MustEqual(t, storetest.ContentsOf(t, source))
			d.mustBeReadableAt(t, target)
			apptest.Holds(t, command(t, exitFailure, "", at(target, "restore", file)...), "isn't empty")
		})
	})
}

func TestAnOlderSchemaIsBackedUpAsItIsAndMigratedWhenRestored(t *testing.T) {
	d := oldestDump(t)
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		before := storetest.ContentsOf(t, d.loadInto(t, place))
		file := backUp(t, place)
		storetest.ContentsOf(t, place).MustEqual(t, before)
		contentsOfBackup(t, file).MustEqual(t, before)

		target := store.Place{Folder: filepath.Join(t.TempDir(), "new", "data")}
		if place.URL != "" {
			target = storetest.PostgresPlace(t)
		}
		command(t, 0, "", at(target, "restore", file)...)
		apptest.Holds(t, command(t, 0, "", at(target, "user", "list")...), d.note("email"), "!migrating")
	})
}

func TestABackupUnderLoadHoldsWholeTurnsAndAllThatCameBefore(t *testing.T) {
	t.Parallel()
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		tokens := []string{addMember(t, place, "a@example.org"), addMember(t, place, "b@example.org")}
		server := startServer(t, place).ready()
		load := loadOn(server, "busy", tokens...)
		for round := range 3 {
			load.reach(t, 10*(round+1))
			acked := load.soFar()
			copied := placeOfBackup(t, backUp(t, place))
			mustHold(t, copied, acked)
			// A flow's state is written with its messages, so the two agree only at one moment.
			turns := storetest.Query(t, copied, "SELECT SUM(data ->> 'turns') FROM flow_states WHERE flow = 'conversation'")
			if said := storetest.Query(t, copied, "SELECT COUNT(*) FROM messages WHERE sender = 'user'"); !slices.Equal(turns, said) {
				t.Errorf("%s turns were taken, with %s messages", turns, said)
			}
		}
		server.kill()
		load.end()
	})
}

func TestABackupReplacesOnlyAnotherBackup(t *testing.T) {
	place := newestDump(t).loadInto(t, storetest.SQLitePlace(t))
	live, earlier, restored := filepath.Join(place.Folder, store.FileName), backUp(t, place), storetest.SQLitePlace(t)
	command(t, 0, "", at(place, "backup", earlier)...)
	command(t, 0, "", at(place, "backup", write(t, nil))...)
	command(t, 0, "", at(restored, "restore", earlier)...)

	others := t.TempDir()
	link, twin, renamed := filepath.Join(others, "link"), filepath.Join(others, "twin"), filepath.Join(others, "renamed")
	apptest.Must(t, os.Symlink(live, link))
	apptest.Must(t, os.Link(live, twin))
	apptest.Must(t, os.Rename(filepath.Join(restored.Folder, store.FileName), renamed))
	for file, want := range map[string]string{
		live:                            "kept for a live database",
		live + "-wal":                   "kept for a live database",
		link:                            "name a file",
		others:                          "name a file",
		twin:                            "isn't an Evenkeel backup",
		renamed:                         "isn't an Evenkeel backup",
		write(t, []byte("my notes")):    "isn't an Evenkeel backup",
		filepath.Join(others, "a", "b"): "there is no folder",
	} {
		before, _ := os.ReadFile(file)
		apptest.Holds(t, command(t, exitFailure, "", at(place, "backup", file)...), want)
		if after, _ := os.ReadFile(file); !bytes.Equal(before, after) {
			t.Errorf("%s was changed", file)
		}
	}
}

func TestThereIsNoBackupOfNothing(t *testing.T) {
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		want := map[bool]string{true: "there is no database in", false: "holds no Evenkeel data"}[place.URL == ""]
		apptest.Holds(t, command(t, exitFailure, "", at(place, "backup", filepath.Join(place.Folder, "copy.db"))...), want)
		mustList(t, place.Folder, "")
	})
}

func TestABadBackupIsRefusedAndLeavesNothing(t *testing.T) {
	source := newestDump(t).loadInto(t, storetest.SQLitePlace(t))
	whole := read(t, backUp(t, source))
	edited := func(from dump, statements string) string {
		place := from.loadInto(t, storetest.SQLitePlace(t))
		storetest.Exec(t, place, statements)
		return filepath.Join(place.Folder, store.FileName)
	}
	live := write(t, whole)
	apptest.Must(t, os.WriteFile(live+"-wal", []byte("frames"), 0o600))
	cases := []struct{ file, want string }{
		{filepath.Join(t.TempDir(), "missing.db"), "no such file"},
		{t.TempDir(), "it is a folder"},
		{write(t, nil), "it is empty"},
		{write(t, []byte("\x1f\x8b\x08 squeezed")), "unpack it first"},
		{write(t, whole[:50]), "damaged or cut short"},
		{write(t, whole[:len(whole)/2]), "damaged or cut short"},
		{write(t, whole[:len(whole)-1]), "damaged or cut short"},
		{write(t, slices.Concat(whole[:8192], make([]byte, 4096), whole[12288:])), "damaged or cut short"},
		{write(t, bytes.Replace(whole, []byte("Ask about sleep"), []byte("Ask about sheep"), 1)), "checksum is wrong"},
		{live, "it is a live database"},
		{edited(dump{}, "CREATE TABLE goose_db_version (version_id); INSERT INTO goose_db_version VALUES (3)"), "holds no Evenkeel data"},
		{edited(newestDump(t), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)"), "use the newer Evenkeel"},
		{edited(newestDump(t), "DELETE FROM sessions"), "refers to one that isn't there"},
		{edited(oldestDump(t), "CREATE TABLE audit_events (in_the_way TEXT)"), "audit_events"},
	}
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		parent := place.Folder
		place.Folder = filepath.Join(parent, "new", "data")
		for _, c := range cases {
			apptest.Holds(t, command(t, exitFailure, "", at(place, "restore", c.file)...), c.want)
			mustList(t, parent, "")
		}
		if place.URL != "" {
			storetest.ContentsOf(t, place).MustEqual(t, storetest.Contents{})
		}
	})
}
