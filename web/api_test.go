package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"evenkeel/web/webtest"
)

func TestAPI(t *testing.T) {
	site := webtest.New(t)
	api := site.API(site.Member())
	for _, test := range []struct {
		request, body string
		status        int
		holds         []string
	}{
		{"GET /messages", "", 200, []string{`{"messages":[]}`}},
		{"GET /practices", "", 200, []string{`"id":"U1"`, `"priority_rank":2`, `"maintaining_cycles":[]`, `"id":"R3"`, "!null"}},

		{"PATCH /me", `{"country":"us","ocd":true,"reassurance":"refuse","model":true,"checkins":true}`, 200, []string{`"country":"US"`, `"timezone":"Europe/London"`}},
		{"PATCH /me", `{"ocd":false,"timezone":"Mars/Olympus"}`, 422, []string{`"code":"invalid"`, "timezone: "}},
		{"PATCH /me", `{"country":"UK"}`, 422, []string{"country: "}},
		{"PATCH /me", `{"reassurance":"always"}`, 422, []string{"off, warn or refuse"}},
		{"PATCH /me", `{"ocd":"yes"}`, 422, []string{"ocd must be a bool"}},
		{"PATCH /me", `{"contry":"GB"}`, 422, []string{"contry"}},
		{"GET /me", "", 200, []string{`"ocd":true`, `"reassurance":"refuse"`, `"model":true`, `"checkins":true`}},

		{"POST /messages", `{"text":"hello"}`, 200, []string{`"kind":"coach"`, `"mode":"exploring"`, `"safety":"green"`, `"offers":[]`, `"by":"built-in"`}},
		{"POST /messages", `{"text":"Suggest something"}`, 200, []string{`"offers":["U1","M4"]`, `"Start Pause and name"`, "No pattern is clear yet"}},
		{"POST /messages", `{"text":"Start Pause and name","client_id":"a"}`, 200, []string{`"kind":"practice"`, `"mode":"practicing"`}},
		{"POST /messages", `{"text":"other words","client_id":"a"}`, 200, []string{"Pause and name, about"}},
		{"POST /messages", `{"text":"` + crisis + `"}`, 200, []string{`"kind":"safety"`, `"safety":"red"`, "988", "911"}},
		{"POST /messages", `{"text":""}`, 422, []string{"is empty", "988"}},
		{"POST /messages", `{"text":"` + strings.Repeat("a", 8001) + `"}`, 413, []string{`"code":"too_long"`, "8,000", "988"}},
		{"POST /messages", `{"text":"` + strings.Repeat("a", 3<<20) + `"}`, 413, []string{"8,000", "988"}},
		{"POST /messages", `{"text":`, 422, []string{"JSON"}},
		{"POST /messages", `["hello"]`, 422, []string{"one JSON object"}},
		{"GET /messages", "", 200, []string{`"from":"user","text":"hello","at":"2026-03-10T12:00:00Z"`, "!other words"}},
		{"GET /messages?limit=-1", "", 422, []string{"limit must be"}},

		{"GET /nowhere", "", 404, []string{`{"error":{"code":"not_found"`}},
		{"DELETE /me", "", 405, []string{`{"error":`}},
	} {
		method, path, _ := strings.Cut(test.request, " ")
		api.JSON(method, "/api/v1"+path, test.body).Is(test.status, test.holds...)
	}
}

func TestTheAPITakesOnlyATokenThatStillHolds(t *testing.T) {
	site := webtest.New(t)
	m := site.Member()
	api := site.API(m)
	site.LogIn(m).Get("/api/v1/me").Is(http.StatusUnauthorized, `"code":"unauthorized"`)
	api.Get("/api/v1/me").Is(http.StatusOK)
	if err := site.Accounts.RevokeAPITokens(t.Context(), m.Account); err != nil {
		t.Fatal(err)
	}
	api.Get("/api/v1/me").Is(http.StatusUnauthorized)
}

func TestHistoryIsPagedNewestFirst(t *testing.T) {
	site := webtest.New(t)
	m := site.Member()
	for i := range 101 {
		m.Say(fmt.Sprint("number ", i))
	}
	var page struct {
		Messages []struct {
			ID   int64
			Text string
		}
	}
	api := site.API(m)
	api.Get("/api/v1/messages?limit=999").Decode(&page)
	if len(page.Messages) != 200 || page.Messages[1].Text != "number 100" {
		t.Fatalf("got %d messages", len(page.Messages))
	}
	api.Get(fmt.Sprint("/api/v1/messages?before=", page.Messages[199].ID)).Decode(&page)
	if len(page.Messages) != 2 || page.Messages[1].Text != "number 0" {
		t.Errorf("the last page is %v", page.Messages)
	}
}
