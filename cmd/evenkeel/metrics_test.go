package main

import (
	"net/http"
	"regexp"
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
)

func TestMetricsHaveAPortOfTheirOwn(t *testing.T) {
	address, log, stop := serving(t, "serve", "--data", t.TempDir(), "--metrics-addr", "127.0.0.1:0")
	defer stop()
	metrics := regexp.MustCompile(`at=(http://(\S+)/metrics)`).FindStringSubmatch(log)
	apptest.Holds(t, request(t, http.MethodGet, address+"/metrics", "", ""), "404")
	request(t, http.MethodGet, address+"/healthz", "", "")
	apptest.Holds(t, request(t, http.MethodGet, metrics[1], "", ""), "evenkeel_database_up 1", "go_goroutines",
		`evenkeel_http_requests_total{method="GET",route="/healthz",status="200"} 1`, `route="unknown",status="404"} 1`)
	apptest.Holds(t, command(t, exitFailure, "", "serve", "--data", t.TempDir(), "--metrics-addr", metrics[2]), "--metrics-addr")
}
