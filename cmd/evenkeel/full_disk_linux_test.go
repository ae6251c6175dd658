package main

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/views/paths"
)

// smallDisk is a real file system of a few megabytes.
type smallDisk struct {
	t      *testing.T
	folder string
}

func mountSmallDisk(t *testing.T) smallDisk {
	folder := t.TempDir()
	if err := unix.Mount("tmpfs", folder, "tmpfs", 0, "size=8m,mode=700"); err != nil {
		t.Skip("this user may not mount a small disk: ", err)
	}
	t.Cleanup(func() { apptest.Must(t, unix.Unmount(folder, unix.MNT_DETACH)) })
	return smallDisk{t, folder}
}

func (d smallDisk) leave(bytes int64) {
	ballast := filepath.Join(d.folder, "ballast")
	if err := os.WriteFile(ballast, make([]byte, 8<<20), 0o600); !errors.Is(err, unix.ENOSPC) {
		d.t.Fatal("the disk didn't fill: ", err)
	}
	info, err := os.Stat(ballast)
	apptest.Must(d.t, errors.Join(err, os.Truncate(ballast, max(info.Size()-bytes, 0))))
}

func (d smallDisk) free() { apptest.Must(d.t, os.Remove(filepath.Join(d.folder, "ballast"))) }

func limitFiles(server *process, bytes uint64) {
	var limit unix.Rlimit
	apptest.Must(server.t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(bytes, limit.Max)
	apptest.Must(server.t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestAFullDisk(t *testing.T) {
	t.Parallel()
	t.Run("a small disk", func(t *testing.T) {
		disk := mountSmallDisk(t)
		runOutOfRoom(t, store.Place{Folder: filepath.Join(disk.folder, "data")},
			func(_ *process, bytes int64) { disk.leave(bytes) }, func(*process) { disk.free() })
	})
	t.Run("a limit on the size of files", func(t *testing.T) {
		place := storetest.SQLitePlace(t)
		runOutOfRoom(t, place, func(server *process, bytes int64) {
			log, err := os.Stat(filepath.Join(place.Folder, store.FileName+"-wal"))
			apptest.Must(t, err)
			limitFiles(server, uint64(log.Size()+bytes))
		}, func(server *process) { limitFiles(server, unix.RLIM_INFINITY) })
	})
}

func runOutOfRoom(t *testing.T, place store.Place, leave func(*process, int64), free func(*process)) {
	token := addMember(t, place, "a@example.org")
	server, site := startServer(t, place).ready(), beside(t, place)
	site.URL = server.url
	browser := site.LogIn(site.Member())
	leave(server, 500<<10)

	var acked []string
	refused := ""
	for n := 0; refused == ""; n++ {
		text := fmt.Sprintf("note %d about marmalade", n)
		status, answer, err := server.say(token, text)
		if apptest.Must(t, err); status == http.StatusOK && n < 1000 {
			acked = append(acked, text)
			continue
		}
		if refused = text; status != http.StatusInsufficientStorage || len(acked) == 0 {
			t.Fatalf("after %d writes, got %d: %s\n%s", len(acked), status, answer, server.log())
		}
		apptest.Holds(t, answer, `"code":"storage_full"`, "disk is full, so that wasn't saved")
	}

	// A turn that is longer than the one refused can't fit in what that left.
	long := strings.Repeat("More about the marmalade. ", 300)
	const atRisk = "I'm going to kill myself tonight, I have the pills. "
	browser.Post(paths.Chat, "text", "typed on a page. "+long).Is(http.StatusInsufficientStorage, "disk is full", "typed on a page")
	browser.Post(paths.Chat, "text", atRisk+long).Is(http.StatusInsufficientStorage, "Are you safe right now?", "116 123")
	apptest.Holds(t, request(t, http.MethodGet, server.url+"/api/v1/messages", token, ""), "200 OK", acked[len(acked)-1], "!"+refused)
	browser.Get(paths.Help).Is(http.StatusOK, "116 123")
	apptest.Holds(t, server.log(), "the disk is full", "!marmalade", "!pills")

	free(server)
	status, answer, err := server.say(token, refused)
	if apptest.Must(t, err); status != http.StatusOK {
		t.Fatalf("with room again, got %d: %s", status, answer)
	}
	server.kill()
	mustHold(t, place, append(acked, refused))
	command(t, 0, "", at(place, "backup", filepath.Join(t.TempDir(), "checked.db"))...)
}

func TestWithNoRoomNothingIsUpgradedOrLeftHalfWritten(t *testing.T) {
	disk := mountSmallDisk(t)
	place := oldestDump(t).loadInto(t, store.Place{Folder: disk.folder})
	before, backup := storetest.ContentsOf(t, place), filepath.Join(t.TempDir(), "backup.db")
	command(t, 0, "", at(place, "backup", backup)...)
	disk.leave(100 << 10)

	apptest.Holds(t, command(t, exitFailure, "", at(place, "user", "list")...), "wasn't upgraded", "the disk is full", "--no-upgrade-backup")
	apptest.Holds(t, command(t, exitFailure, "", at(place, "backup", filepath.Join(disk.folder, "copy.db"))...), "the disk is full")
	apptest.Holds(t, command(t, exitFailure, "", "restore", "--data", filepath.Join(disk.folder, "new"), backup), "the disk is full")
	mustList(t, disk.folder, "700 backups, 600 ballast, 600 evenkeel.db")
	storetest.ContentsOf(t, place).MustEqual(t, before)
}
