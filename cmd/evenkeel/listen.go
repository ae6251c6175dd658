package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"
)

const (
	readTimeout = time.Minute
	idleTimeout = 2 * time.Minute
	// Requests under way get this long to finish when the server is asked to stop.
	stopTimeout = 10 * time.Second
)

// listenAndServe serves until ctx ends.
func listenAndServe(ctx context.Context, address string, site http.Handler, log *slog.Logger) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w (choose another address with --addr or EVENKEEL_ADDR)", err)
	}
	return serveOn(ctx, listener, site, log, stopTimeout)
}

func serveOn(ctx context.Context, listener net.Listener, site http.Handler, log *slog.Logger, patience time.Duration) error {
	server := &http.Server{Handler: site, ReadTimeout: readTimeout, IdleTimeout: idleTimeout, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn)}
	log.Info("Evenkeel is ready", "url", "http://"+listener.Addr().String())
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	stopping, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	log.Info("stopping, once the requests under way have finished")
	if err := server.Shutdown(stopping); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	// What is left is a stalled client, or a stream of another server's reply. Neither has been told of a write.
	log.Warn("some requests were cut off", "waited", patience)
	return server.Close()
}
