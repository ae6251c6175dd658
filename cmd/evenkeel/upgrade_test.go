package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/sessions"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

func TestEveryStoredSchemaIsUpgradedWithItsData(t *testing.T) {
	for _, d := range dumps(t) {
		t.Run(fmt.Sprint("schema ", d.version), func(t *testing.T) {
			storetest.AtBoth(t, func(t *testing.T, place store.Place) {
				before := storetest.ContentsOf(t, d.loadInto(t, place))
				before.MustFillEveryTable(t)
				apptest.Holds(t, command(t, 0, "", at(place, "user", "list")...), d.note("email"))
				after := storetest.ContentsOf(t, place)
				for table, rows := range before {
					if len(after[table]) != len(rows) {
						t.Errorf("%s had %d rows, and has %d", table, len(rows), len(after[table]))
					}
				}
				d.mustBeReadableAt(t, place)
			})
		})
	}
}

// mustBeReadableAt reads a dump's data as its member would, and adds to it.
func (d dump) mustBeReadableAt(t *testing.T, place store.Place) {
	site := webtest.At(t, place)
	site.Advance(3 * time.Hour) // to just after the dump was made
	apptest.Must(t, site.Authoring.Refresh(t.Context()))

	api := site.Visitor()
	api.Header.Set("Authorization", "Bearer "+d.note("token"))
	api.Get("/api/v1/messages?limit=200").Is(http.StatusOK, apptest.SaidInChat)
	api.Get("/api/v1/practices").Is(http.StatusOK, apptest.PublishedPractice)
	api.JSON(http.MethodPost, "/api/v1/messages", `{"text":"I am back again"}`).Is(http.StatusOK)
	api.JSON(http.MethodPost, "/api/v1/decisions", `{"name":"Buy a shed"}`).Is(http.StatusCreated)

	browserWith(t, site, d.note("login")).Get(paths.Chat).Is(http.StatusOK, "I am back again")

	browser := site.Visitor()
	browser.Post(paths.Login, "email", d.note("email"), "password", apptest.Password).Is(http.StatusOK)
	browser.Get(paths.Run(1)).Is(http.StatusOK, "Postponement")
	browser.Get(paths.Decisions).Is(http.StatusOK, apptest.DecisionName, "Buy a shed")
	browser.Get(paths.Sharing).Is(http.StatusOK, apptest.ClinicianName)
	browser.Get(paths.SafetyPlan).Is(http.StatusOK, "Not sleeping")
	browser.Get(paths.Progress).Is(http.StatusOK, "GAD-7")
	browser.Get(paths.Sandbox).Is(http.StatusOK, apptest.SaidInSandbox)
	browser.Get(paths.AuthorModels).Is(http.StatusOK, "Fees")
}

// browserWith signs the cookie afresh with the stored key, since a signature lapses by the real clock.
func browserWith(t *testing.T, site *webtest.Site, login string) *webtest.Client {
	key, err := site.Accounts.CookieKey(t.Context())
	apptest.Must(t, err)
	session, recorder := sessions.NewSession(sessions.NewCookieStore(key), "evenkeel_login"), httptest.NewRecorder()
	session.Values["token"] = login
	apptest.Must(t, session.Save(nil, recorder))
	cookie, err := http.ParseSetCookie(recorder.Header().Get("Set-Cookie"))
	apptest.Must(t, err)
	address, err := url.Parse(site.URL)
	apptest.Must(t, err)
	browser := site.Visitor()
	browser.HTTP.Jar.SetCookies(address, []*http.Cookie{cookie})
	return browser
}

func upgradeBackupOf(place store.Place, d dump) string {
	return filepath.Join(place.Folder, store.BackupsFolder, fmt.Sprintf("before-upgrade-from-%d.db", d.version))
}

// contentsOfBackup reads a backup as it is, with no migration.
func contentsOfBackup(t *testing.T, file string) storetest.Contents {
	return storetest.ContentsOf(t, placeOfBackup(t, file))
}

func placeOfBackup(t *testing.T, file string) store.Place {
	place := storetest.SQLitePlace(t)
	data, err := os.ReadFile(file)
	apptest.Must(t, err)
	apptest.Must(t, os.WriteFile(filepath.Join(place.Folder, store.FileName), data, 0o600))
	return place
}

func TestOfProcessesThatStartTogetherOneBacksUpAndMigrates(t *testing.T) {
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		d := oldestDump(t)
		before := storetest.ContentsOf(t, d.loadInto(t, place))
		list, printed := at(place, "user", "list"), ""
		for _, p := range []*process{start(t, list...), start(t, list...), start(t, list...)} {
			p.exitsWith(0)
			printed += p.log()
		}
		if strings.Count(printed, "backing up") != 1 {
			t.Errorf("they printed:\n%s", printed)
		}
		contentsOfBackup(t, upgradeBackupOf(place, d)).MustEqual(t, before)
		apptest.Holds(t, filesIn(t, place.Folder), "700 backups, 600 backups/before-upgrade", "!partial")
	})
}

func TestWithoutABackupNothingIsMigratedUnlessAsked(t *testing.T) {
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		d := oldestDump(t)
		before := storetest.ContentsOf(t, d.loadInto(t, place))
		apptest.Must(t, os.MkdirAll(upgradeBackupOf(place, d), 0o700))
		apptest.Holds(t, command(t, exitFailure, "", at(place, "user", "list")...), "wasn't upgraded", "--no-upgrade-backup")
		storetest.ContentsOf(t, place).MustEqual(t, before)
		apptest.Holds(t, command(t, 0, "", at(place, "user", "list", "--no-upgrade-backup")...), d.note("email"), "!backing up")
	})
}

func TestAMigrationThatFailsChangesNothing(t *testing.T) {
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		storetest.Exec(t, oldestDump(t).loadInto(t, place), "CREATE TABLE audit_events (in_the_way TEXT)")
		before := storetest.ContentsOf(t, place)
		apptest.Holds(t, command(t, exitFailure, "", at(place, "user", "list")...), "migration 10 failed", "audit_events")
		storetest.ContentsOf(t, place).MustEqual(t, before)
	})
}

func TestANewerSchemaIsLeftAlone(t *testing.T) {
	storetest.AtBoth(t, func(t *testing.T, place store.Place) {
		storetest.Exec(t, oldestDump(t).loadInto(t, place), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)")
		before := storetest.ContentsOf(t, place)
		for _, args := range [][]string{{"serve", "--encoder", "off", "--addr", "127.0.0.1:0"}, {"backup", filepath.Join(place.Folder, "copy.db")}} {
			apptest.Holds(t, command(t, exitFailure, "", at(place, args...)...), "version 9999", "use the newer Evenkeel")
		}
		storetest.ContentsOf(t, place).MustEqual(t, before)
		apptest.Holds(t, filesIn(t, place.Folder), "!backups", "!copy")
	})
}

func TestUpgradeBackupsAreDeletedInTime(t *testing.T) {
	place := storetest.SQLitePlace(t)
	command(t, 0, "", at(place, "user", "list")...)
	mustList(t, place.Folder, "600 evenkeel.db") // a new database needs no backup

	folder := filepath.Join(place.Folder, store.BackupsFolder)
	apptest.Must(t, os.Mkdir(folder, 0o700))
	for name, days := range map[string]int{"before-upgrade-from-7.db": 15, "before-upgrade-from-8.db": 13, "mine.db": 400} {
		apptest.Must(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		apptest.Must(t, os.Chtimes(filepath.Join(folder, name), time.Time{}, time.Now().AddDate(0, 0, -days)))
	}
	command(t, 0, "", at(place, "user", "list")...)
	mustList(t, folder, "600 before-upgrade-from-8.db, 600 mine.db")
}
