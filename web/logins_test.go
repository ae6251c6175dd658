package web_test

import (
	"net/http"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/account"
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

func TestAnOpenChatDoesNotKeepStaffRolesAwake(t *testing.T) {
	site := webtest.New(t)
	browser := site.LogIn(site.Member(account.Roles...))
	for range account.StaffIdleLimit / time.Hour {
		site.Advance(time.Hour)
		browser.Get(paths.ChatNews).Is(http.StatusNoContent)
	}
	browser.Get(paths.Admin).Is(http.StatusOK, "Welcome back")
}

func TestALoginWithNoRecordedUseIsAsIdleAsItIsOld(t *testing.T) {
	place := storetest.ChosenPlace(t)
	site := webtest.At(t, place)
	browser := site.LogIn(site.Member(account.Admin))
	storetest.Exec(t, place, "UPDATE credentials SET used_at = NULL")
	site.Advance(account.StaffIdleLimit)
	browser.Get(paths.Admin).Is(http.StatusOK, "Welcome back")
}
