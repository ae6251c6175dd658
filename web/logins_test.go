package web_test

import (
	"net/http"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store/storetest"
	"evenkeel/views/paths"
	"evenkeel/web/webtest"
)

func TestABrowserIsLoggedOutEvenIfStorageFails(t *testing.T) {
	place := storetest.SQLitePlace(t)
	site := webtest.At(t, place)
	browser := site.LogIn(site.Member())
	storetest.Exec(t, place, "CREATE TRIGGER failing BEFORE DELETE ON credentials BEGIN SELECT RAISE(ABORT, 'failed'); END")
	page := browser.Post(paths.Logout).Is(http.StatusInternalServerError)
	apptest.Holds(t, page.Header.Get("Clear-Site-Data"), "storage")
	browser.Get(paths.Settings).Is(http.StatusOK, "Welcome back")
}
