package hub_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"evenkeel/web/hub"
)

const weights = "these bytes stand in for a model"

var model = hub.Model{Repository: "maker/tiny", Revision: "abc123", Files: []hub.File{
	{Name: "weights.bin", Size: int64(len(weights)), SHA256: fmt.Sprintf("%x", sha256.Sum256([]byte(weights)))},
}}

func clientOf(t *testing.T, handler http.HandlerFunc) hub.Client {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return hub.Client{Endpoint: server.URL + "/"}
}

func TestFetchDownloadsOnceAndMendsDamage(t *testing.T) {
	var requests atomic.Int32
	client := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/maker/tiny/resolve/abc123/weights.bin" {
			http.NotFound(w, r)
			return
		}
		requests.Add(1)
		_, _ = io.WriteString(w, weights)
	})
	var received int64
	client.Progress = func(_ hub.File, n int64) { received = n }
	folder := filepath.Join(t.TempDir(), "not", "there", "yet")
	fetch := func(wantRequests int32) {
		t.Helper()
		if err := client.Fetch(t.Context(), model, folder); err != nil {
			t.Fatal(err)
		}
		if err := model.Verify(folder); err != nil || requests.Load() != wantRequests {
			t.Fatalf("after %d requests (want %d): %v", requests.Load(), wantRequests, err)
		}
	}

	fetch(1)
	if received != int64(len(weights)) {
		t.Errorf("progress ended at %d bytes", received)
	}
	fetch(1)

	damaged, abandoned := filepath.Join(folder, "weights.bin"), filepath.Join(folder, "1.partial")
	for _, path := range []string{damaged, abandoned} {
		if err := os.WriteFile(path, []byte("half"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Chtimes(abandoned, time.Time{}, time.Now().Add(-2*time.Hour)); err != nil {
		t.Fatal(err)
	}
	if model.Verify(folder) == nil {
		t.Error("a damaged file passed")
	}
	fetch(2)
	if left, _ := os.ReadDir(folder); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestFailedFetchLeavesNothing(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"404": http.NotFound,
		"checksum": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, "<html>Please log in to the hotel's network, and then try again</html>")
		},
		"unexpected EOF": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", fmt.Sprint(len(weights)))
			_, _ = io.WriteString(w, weights[:5])
		},
		"sent nothing": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		t.Run(want, func(t *testing.T) {
			client, folder := clientOf(t, handler), t.TempDir()
			if want == "sent nothing" {
				client.Patience = 20 * time.Millisecond
			}
			if err := client.Fetch(t.Context(), model, folder); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
			if left, _ := os.ReadDir(folder); len(left) > 0 {
				t.Errorf("left %v", left)
			}
		})
	}
}
