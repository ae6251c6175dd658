package main

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
)

func TestTheDemoTouchesNoRealDataAndLeavesNothingBehind(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	t.Setenv("EVENKEEL_DATA", filepath.Join(folder, "real"))
	t.Setenv("EVENKEEL_DATABASE_URL", "not a database")
	address, _, stop := serving(t, "demo")
	apptest.Holds(t, request(t, http.MethodGet, address, "", ""), "200 OK", "everyone here is made up", "Enter as a member", "Enter as a clinician", "Enter as an author", "Enter as an admin")
	stop()
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("it left %v (%v)", left, err)
	}
}
