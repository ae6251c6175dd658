// Package llm is what the adapters for language models share: an HTTP client that
// retries, and the meaning of a status.
package llm

import (
	"net/http"
	"regexp"
	"strconv"
	"time"

	"evenkeel/models/language"
)

// Endpoint is where a model is served.
type Endpoint struct {
	URL, Model, Key string
}

const (
	attempts   = 3
	firstPause = 400 * time.Millisecond
	// Told to wait any longer, a member is better served by the built-in coach.
	longestPause = 5 * time.Second
	// mostBytes is far beyond any answer, with all the framing of its stream.
	mostBytes = 8 << 20
	// statusOverloaded is Anthropic's own.
	statusOverloaded = 529
)

// NewClient follows no redirect, since members agreed to one address and the key is for that one.
func NewClient() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = transport.MaxIdleConns
	return &http.Client{
		Transport:     retrying{transport},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

type retrying struct{ http.RoundTripper }

func (r retrying) RoundTrip(request *http.Request) (*http.Response, error) {
	for attempt := 1; ; attempt++ {
		response, err := r.RoundTripper.RoundTrip(request)
		if err != nil {
			return nil, err
		}
		pause := firstPause * time.Duration(attempt)
		if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16); err == nil {
			pause = time.Duration(seconds) * time.Second
		}
		if !busy(response.StatusCode) || attempt == attempts || pause > longestPause || request.GetBody == nil {
			response.Body = http.MaxBytesReader(nil, response.Body, mostBytes)
			return response, nil
		}
		response.Body.Close()
		select {
		case <-time.After(pause):
		case <-request.Context().Done():
			return nil, request.Context().Err()
		}
		request = request.Clone(request.Context())
		if request.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
}

// busy includes llama.cpp's answer while it loads a model.
func busy(status int) bool {
	return status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable || status == statusOverloaded
}

var aboutLength = regexp.MustCompile(`(?i)context|too long`)

// Refusal is the failure for an HTTP status. The server's message is read, and not kept.
func Refusal(status int, message string) *language.Failure {
	cause := language.Rejected
	switch {
	case busy(status):
		cause = language.Overloaded
	case status >= http.StatusInternalServerError:
		cause = language.Broken
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		cause = language.Unauthorized
	case status == http.StatusNotFound, status < http.StatusBadRequest:
		cause = language.NotFound
	case aboutLength.MatchString(message):
		cause = language.Overflow
	}
	return &language.Failure{Cause: cause, Status: status}
}
