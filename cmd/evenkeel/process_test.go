package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/store"
	"evenkeel/models/store/storetest"
	"evenkeel/web/webtest"
)

const beEvenkeel = "EVENKEEL_TEST_BE_EVENKEEL"

// TestMain lets the test binary be the real command, which saves linking a second one.
func TestMain(m *testing.M) {
	if os.Getenv(beEvenkeel) != "" {
		main()
	}
	os.Exit(m.Run())
}

// process is evenkeel, running on its own.
type process struct {
	*exec.Cmd
	t     *testing.T
	url   string
	ended chan struct{}

	mutex   sync.Mutex
	printed strings.Builder
}

func start(t *testing.T, args ...string) *process {
	t.Helper()
	self, err := os.Executable()
	apptest.Must(t, err)
	p := &process{Cmd: exec.Command(self, args...), t: t, ended: make(chan struct{})}
	p.Env, p.Stdout, p.Stderr = append(os.Environ(), beEvenkeel+"=1"), p, p
	apptest.Must(t, p.Start())
	go func() { _ = p.Wait(); close(p.ended) }()
	t.Cleanup(p.kill)
	return p
}

func startServer(t *testing.T, place store.Place, flags ...string) *process {
	return start(t, append(at(place, "serve", "--addr", "127.0.0.1:0", "--encoder", "off", "--messages-per-minute", "0"), flags...)...)
}

func (p *process) Write(text []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.printed.Write(text)
}

func (p *process) log() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.printed.String()
}

var readyLine = regexp.MustCompile(`is ready" url=(\S+)\n`)

func (p *process) ready() *process {
	p.t.Helper()
	eventually(p.t, "the server is ready", func() bool {
		select {
		case <-p.ended:
			p.t.Fatalf("it didn't start:\n%s", p.log())
		default:
		}
		return readyLine.MatchString(p.log())
	})
	p.url = readyLine.FindStringSubmatch(p.log())[1]
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill() // it may have ended already
	<-p.ended
}

func (p *process) exitsWith(status int) {
	p.t.Helper()
	if <-p.ended; p.ProcessState.ExitCode() != status {
		p.t.Fatalf("%s, want status %d:\n%s", p.ProcessState, status, p.log())
	}
}

// eventually has a deadline only to bound a failure.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never came about that " + what)
		}
	}
}

// beside gives a test the domain on a process's database and at its time. Set URL to send its clients there.
func beside(t *testing.T, place store.Place) *webtest.Site {
	site := webtest.At(t, place)
	site.Advance(time.Since(apptest.Noon))
	return site
}

// addMember uses the commands, so that the test itself holds no connection to the database.
func addMember(t *testing.T, place store.Place, email string) (token string) {
	command(t, 0, apptest.Password, at(place, "user", "add", "--email", email, "--password-stdin")...)
	return strings.TrimSpace(command(t, 0, "", at(place, "token", "add", "--email", email)...))
}

// say sends a message by the API, with its text as its client id. It is safe from any goroutine.
func (p *process) say(token, text string) (status int, answer string, err error) {
	body := fmt.Sprintf(`{"text":%q,"client_id":"%.60s"}`, text, text)
	request, err := http.NewRequest(http.MethodPost, p.url+"/api/v1/messages", strings.NewReader(body))
	if err != nil {
		return 0, "", err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, "", err
	}
	read, err := io.ReadAll(response.Body)
	return response.StatusCode, string(read), errors.Join(err, response.Body.Close())
}

// load is members who write to a server until it stops answering.
type load struct {
	writers sync.WaitGroup
	mutex   sync.Mutex
	acked   []string
}

const writersPerMember = 3

func loadOn(server *process, label string, tokens ...string) *load {
	l := &load{}
	for writer := range writersPerMember * len(tokens) {
		l.writers.Go(func() {
			for n := 0; ; n++ {
				text := fmt.Sprintf("%s note %d from writer %d", label, n, writer)
				status, answer, err := server.say(tokens[writer%len(tokens)], text)
				if err != nil {
					return
				}
				if status != http.StatusOK {
					server.t.Errorf("got %d: %s", status, answer)
					return
				}
				l.mutex.Lock()
				l.acked = append(l.acked, text)
				l.mutex.Unlock()
			}
		})
	}
	return l
}

func (l *load) soFar() []string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.acked[:len(l.acked):len(l.acked)]
}

func (l *load) reach(t *testing.T, writes int) {
	t.Helper()
	eventually(t, "enough writes were acknowledged", func() bool { return len(l.soFar()) >= writes || t.Failed() })
}

func (l *load) end() []string {
	l.writers.Wait()
	return l.acked
}

// mustHold checks that each text is stored once, and that every member's message is followed at once by its reply.
func mustHold(t *testing.T, place store.Place, texts []string) {
	t.Helper()
	stored := map[string]int{}
	for _, text := range storetest.Query(t, place, "SELECT text FROM messages WHERE sender = 'user'") {
		stored[text]++
	}
	for _, text := range texts {
		if stored[text] != 1 {
			t.Errorf("%.60q is stored %d times", text, stored[text])
		}
	}
	if unanswered := storetest.Query(t, place, `SELECT id FROM (SELECT id, sender, LEAD(sender, 1, 'none') OVER (PARTITION BY user_id ORDER BY id) AS next FROM messages) AS turns
		WHERE sender = 'user' AND next <> 'coach'`); unanswered != nil {
		t.Errorf("no reply follows the messages %v", unanswered)
	}
}

// filesIn gives the mode and name of everything beneath a folder.
func filesIn(t *testing.T, folder string) string {
	var listing []string
	apptest.Must(t, filepath.Walk(folder, func(path string, info os.FileInfo, err error) error {
		if err == nil && path != folder {
			listing = append(listing, fmt.Sprintf("%o %s", info.Mode().Perm(), path[len(folder)+1:]))
		}
		return err
	}))
	return strings.Join(listing, ", ")
}

func mustList(t *testing.T, folder, want string) {
	t.Helper()
	if got := filesIn(t, folder); got != want {
		t.Errorf("%s holds %q, want %q", folder, got, want)
	}
}
