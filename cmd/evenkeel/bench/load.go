package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

const (
	connections    = 64
	requestTimeout = 30 * time.Second
	// A page is unpacked and read once in so many, since the load shares the server's cores.
	readOnePageIn = 100
)

var client = &http.Client{
	Transport:     &http.Transport{MaxIdleConnsPerHost: connections, DisableCompression: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	Timeout:       requestTimeout,
}

// job is one kind of request, and what it has come to so far.
type job struct {
	name    string
	server  *process
	request func(v *visitor, site string) *http.Request
	// shows is something that a right answer holds.
	shows string
	// sampled answers are checked only now and then.
	sampled bool

	sent       atomic.Int64
	mutex      sync.Mutex
	rates      []float64
	waits      []time.Duration
	errors     int
	firstError error
}

// drive keeps every connection busy for one round.
func (j *job) drive(ctx context.Context, crowd []*visitor, length time.Duration) {
	began, before := time.Now(), len(j.waits)
	var busy sync.WaitGroup
	for range connections {
		busy.Go(func() {
			for time.Since(began) < length && ctx.Err() == nil {
				n := int(j.sent.Add(1))
				j.note(j.send(crowd[n%len(crowd)], !j.sampled || n%readOnePageIn == 1))
			}
		})
	}
	busy.Wait()
	j.rates = append(j.rates, float64(len(j.waits)-before)/time.Since(began).Seconds())
}

func (j *job) note(wait time.Duration, err error) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if err != nil {
		j.errors, j.firstError = j.errors+1, cmp.Or(j.firstError, err)
		return
	}
	j.waits = append(j.waits, wait)
}

var latestShown = regexp.MustCompile(`name="after" value="(\d+)"`)

func (j *job) send(v *visitor, read bool) (wait time.Duration, err error) {
	v.Lock()
	defer v.Unlock()
	began := time.Now()
	response, err := client.Do(j.request(v, j.server.url))
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK && !read {
		_, err = io.Copy(io.Discard, response.Body)
		return time.Since(began), err
	}
	body, err := unpacked(response)
	if err == nil && (response.StatusCode != http.StatusOK || !bytes.Contains(body, []byte(j.shows))) {
		err = fmt.Errorf("%s answered %s: %.300s", j.name, response.Status, body)
	}
	if match := latestShown.FindSubmatch(body); match != nil {
		v.latest, _ = strconv.ParseInt(string(match[1]), 10, 64)
	}
	return time.Since(began), err
}

var unpackers = sync.Pool{New: func() any { return new(gzip.Reader) }}

func unpacked(response *http.Response) ([]byte, error) {
	if response.Header.Get("Content-Encoding") != "gzip" {
		return io.ReadAll(response.Body)
	}
	unpacker := unpackers.Get().(*gzip.Reader)
	defer unpackers.Put(unpacker)
	if err := unpacker.Reset(response.Body); err != nil {
		return nil, err
	}
	return io.ReadAll(unpacker)
}

// rate is that of the median round, in right answers a second.
func (j *job) rate() float64 { return slices.Sorted(slices.Values(j.rates))[len(j.rates)/2] }

// wait is how long all but the slowest hundredth took.
func (j *job) wait() time.Duration {
	if len(j.waits) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(j.waits))[len(j.waits)*99/100]
}
