// Package llmtest serves a scripted language model on loopback, in both wire protocols.
package llmtest

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"evenkeel/models/language"
	"evenkeel/web/llm"
	"evenkeel/web/llm/openai"
)

const Key = "sk-made-up-key"

type Server struct {
	URL string
	// Hangups receives each time that a caller leaves an answer that is waiting.
	Hangups chan struct{}

	t        testing.TB
	mutex    sync.Mutex
	answers  map[language.Purpose][]Answer
	requests []Request
}

// Answer is one scripted response.
type Answer struct {
	// Status, if set, is sent in place of a stream, with an error that quotes the whole request.
	Status     int
	RetryAfter string
	Reasoning  string
	Pieces     []string
	// Gate, if set, holds back all but the first piece until it is closed.
	Gate   chan struct{}
	Ending Ending
}

func Says(pieces ...string) Answer { return Answer{Pieces: pieces} }

// Request is one that the server was sent.
type Request struct {
	Purpose language.Purpose
	Header  http.Header
	Body    string
}

// New answers every second opinion with green, and anything else with one sentence, until told otherwise.
func New(t testing.TB) *Server {
	s := &Server{t: t, Hangups: make(chan struct{}, 1), answers: map[language.Purpose][]Answer{}}
	for _, purpose := range language.Purposes {
		s.On(purpose, Says("The model speaks."))
	}
	s.On(language.ForOpinion, Says("green"))
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// On scripts the answers for a purpose, in order. The last is repeated.
func (s *Server) On(purpose language.Purpose, answers ...Answer) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.answers[purpose] = answers
}

// Reply scripts the coach's replies.
func (s *Server) Reply(answers ...Answer) { s.On(language.ForReply, answers...) }

// Requests returns those with one of the purposes, or with none given, all.
func (s *Server) Requests(purposes ...language.Purpose) []Request {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(s.requests), func(r Request) bool { return purposes != nil && !slices.Contains(purposes, r.Purpose) })
}

// Forget drops the requests so far.
func (s *Server) Forget() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.requests = nil
}

// Heard is the bodies of Requests, as one text.
func (s *Server) Heard(purposes ...language.Purpose) (text string) {
	for _, request := range s.Requests(purposes...) {
		text += request.Body + "\n"
	}
	return text
}

// Latest is the body of the last request with a purpose.
func (s *Server) Latest(purpose language.Purpose) string {
	s.t.Helper()
	requests := s.Requests(purpose)
	if len(requests) == 0 {
		s.t.Fatalf("the model was asked for no %s", purpose)
	}
	return requests[len(requests)-1].Body
}

// Settings have the context of a small model, and a timeout that no passing test waits out.
func Settings() language.Settings {
	return language.Settings{Protocol: "openai", Name: "tiny", Host: "models.example.org", Context: 4096, Timeout: time.Minute, SecondOpinion: true}
}

// Connect sets a model up to use this server as an OpenAI-compatible one.
func (s *Server) Connect(model *language.Model, changes ...func(*language.Settings)) {
	settings := Settings()
	for _, change := range changes {
		change(&settings)
	}
	model.Connect(s.t.Context(), openai.New(llm.Endpoint{URL: s.URL + "/v1", Model: settings.Name, Key: Key}), settings, slog.New(slog.DiscardHandler))
	s.t.Cleanup(model.Close)
}

// instructed tells a request's purpose by a few words of content/lines/prompt.yaml.
var instructed = map[string]language.Purpose{
	"You screen one message": language.ForOpinion,
	"You summarise":          language.ForSummary,
	"checking in on someone": language.ForCheckIn,
	"case against it":        language.ForRefutation,
}

func (s *Server) next(request Request) Answer {
	request.Purpose = language.ForReply
	for words, purpose := range instructed {
		if strings.Contains(request.Body, words) {
			request.Purpose = purpose
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.requests = append(s.requests, request)
	answers := s.answers[request.Purpose]
	s.answers[request.Purpose] = answers[min(1, len(answers)-1):]
	return answers[0]
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	wire, found := wires[r.URL.Path]
	if !found {
		http.NotFound(w, r)
		return
	}
	answer := s.next(Request{Header: r.Header, Body: string(body)})
	if answer.Status != 0 {
		message := "refused " + Key
		if answer.Status == http.StatusBadRequest {
			message += ": the request exceeds the available context size: " + string(body)
		}
		w.Header().Set("Retry-After", answer.RetryAfter)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(answer.Status)
		fmt.Fprintf(w, `{"type":"error","error":{"type":"api_error","message":%s}}`, quoted(message))
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(w, wire.opening)
	if answer.Reasoning != "" {
		fmt.Fprintf(w, wire.reasoning, quoted(answer.Reasoning))
	}
	for i, piece := range answer.Pieces {
		fmt.Fprintf(w, wire.piece, quoted(piece))
		w.(http.Flusher).Flush()
		if i == 0 && answer.Gate != nil && !s.pass(r, answer.Gate) {
			return
		}
	}
	fmt.Fprint(w, wire.endings[answer.Ending])
}

func (s *Server) pass(r *http.Request, gate chan struct{}) bool {
	select {
	case <-gate:
		return true
	case <-r.Context().Done():
	}
	select {
	case s.Hangups <- struct{}{}:
	default:
	}
	return false
}

func quoted(text string) []byte {
	encoded, _ := json.Marshal(text)
	return encoded
}
