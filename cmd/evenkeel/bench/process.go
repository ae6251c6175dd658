package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	startTimeout = 2 * time.Minute
	startPoll    = 50 * time.Millisecond
)

// process is a server in a process of its own, on loopback.
type process struct {
	url     string
	command *exec.Cmd
	exited  chan struct{}

	mutex sync.Mutex
	log   strings.Builder
}

func start(ctx context.Context, program string, args ...string) (*process, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	address := free.Addr().String()
	p := &process{url: "http://" + address, command: exec.CommandContext(ctx, program, append(args, "--addr", address)...), exited: make(chan struct{})}
	p.command.Stderr = p
	// An installation's own settings could point the server at real data.
	for _, setting := range os.Environ() {
		if !strings.HasPrefix(setting, "EVENKEEL_") {
			p.command.Env = append(p.command.Env, setting)
		}
	}
	if err := errors.Join(free.Close(), p.command.Start()); err != nil {
		return nil, err
	}
	go func() { _ = p.command.Wait(); close(p.exited) }()
	if err := p.await(p.healthy); err != nil {
		p.stop()
		return nil, err
	}
	return p, nil
}

func (p *process) Write(text []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.log.Write(text)
}

func (p *process) logged() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.log.String()
}

func (p *process) healthy() bool {
	response, err := http.Get(p.url + "/healthz")
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

func (p *process) await(ready func() bool) error {
	for deadline := time.Now().Add(startTimeout); !ready(); {
		select {
		case <-p.exited:
			return fmt.Errorf("the server stopped:\n%s", p.logged())
		case <-time.After(startPoll):
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("the server isn't ready after %s:\n%s", startTimeout, p.logged())
		}
	}
	return nil
}

func (p *process) stop() {
	_ = p.command.Process.Signal(os.Interrupt)
	<-p.exited
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakResident is in bytes. It is zero on a system other than Linux.
func (p *process) peakResident() int64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	match := highWaterMark.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kilobytes, _ := strconv.ParseInt(string(match[1]), 10, 64)
	return kilobytes << 10
}
