package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
)

var writeDump = flag.Bool("write-dump", false, "write the newest schema's dump, if it has none")

// dump is a database as an earlier Evenkeel left it, with a row in every table. Once written, it never changes.
type dump struct {
	version int64
	sql     string
}

func dumpFile(version int64) string { return fmt.Sprintf("testdata/dumps/schema-%03d.sql", version) }

const dumpHeading = `-- Test data: everyone and everything here is made up, and no key or token opens anything real.
-- Written by "make dump" from apptest's Everything. Don't edit it.
-- email: %s
-- token: %s
-- login: %s
`

func TestTheNewestSchemaHasADump(t *testing.T) {
	file := dumpFile(store.NewestSchema)
	if _, err := os.Stat(file); err == nil {
		return
	}
	if !*writeDump {
		t.Fatalf("there is no %s; run make dump", file)
	}
	place := storetest.SQLitePlace(t)
	member := apptest.On(t, storetest.Open(t, place)).Everything()
	if storetest.ContentsOf(t, place).MustFillEveryTable(t); t.Failed() {
		return
	}
	text := fmt.Sprintf(dumpHeading, member.Email, member.APIToken, member.Login) + storetest.Dump(t, place)
	apptest.Must(t, os.WriteFile(file, []byte(text), 0o644))
}

// dumps are oldest first.
func dumps(t *testing.T) (all []dump) {
	files, err := filepath.Glob("testdata/dumps/*.sql")
	if apptest.Must(t, err); len(files) == 0 {
		t.Fatal("there are no dumps")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		apptest.Must(t, err)
		d := dump{sql: string(text)}
		_, err = fmt.Sscanf(filepath.Base(file), "schema-%d.sql", &d.version)
		apptest.Must(t, err)
		all = append(all, d)
	}
	return all
}

func oldestDump(t *testing.T) dump { return dumps(t)[0] }

func newestDump(t *testing.T) dump { return dumps(t)[len(dumps(t))-1] }

// note reads a line of the heading.
func (d dump) note(name string) string {
	return strings.TrimSpace(regexp.MustCompile(`-- ` + name + `: (.*)`).FindStringSubmatch(d.sql)[1])
}

// loadInto leaves the schema at the dump's version.
func (d dump) loadInto(t *testing.T, place store.Place) store.Place {
	t.Helper()
	if place.URL == "" {
		storetest.Exec(t, place, "PRAGMA journal_mode = WAL;\n"+d.sql)
		return place
	}
	command(t, 0, "", "move", "--data", d.loadInto(t, storetest.SQLitePlace(t)).Folder, "--database-url", place.URL)
	return place
}

// at adds the flags that name a database to a command's arguments.
func at(place store.Place, args ...string) []string {
	return append(args, "--data", place.Folder, "--database-url="+place.URL)
}
