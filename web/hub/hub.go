// Package hub fetches a pretrained model's files from Hugging Face, or a mirror
// of it, and accepts only the very bytes that were pinned.
package hub

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"
)

const defaultEndpoint = "https://huggingface.co"

const (
	// defaultPatience lets a command carry on soon behind a firewall that drops packets.
	defaultPatience = 20 * time.Second
	// abandonedAfter is the age at which a partial file is taken to belong to a killed process.
	abandonedAfter = time.Hour
)

type Model struct {
	Repository string
	Revision   string
	Files      []File
}

type File struct {
	Name   string
	Size   int64
	SHA256 string
}

// Verify checks that a folder holds the model's files.
func (m Model) Verify(folder string) error {
	for _, file := range m.Files {
		if err := file.verify(folder); err != nil {
			return err
		}
	}
	return nil
}

func (f File) verify(folder string) error {
	stored, err := os.Open(filepath.Join(folder, f.Name))
	if err != nil {
		return err
	}
	defer stored.Close()
	return f.copyChecked(io.Discard, stored)
}

func (f File) copyChecked(to io.Writer, from io.Reader) error {
	digest := sha256.New()
	if _, err := io.Copy(io.MultiWriter(to, digest), io.LimitReader(from, f.Size+1)); err != nil {
		return err
	}
	if got := hex.EncodeToString(digest.Sum(nil)); got != f.SHA256 {
		return fmt.Errorf("%s has the checksum %s, not %s", f.Name, got, f.SHA256)
	}
	return nil
}

type Client struct {
	// Endpoint is a mirror. Empty means Hugging Face itself.
	Endpoint string
	// Patience is how long the hub may send nothing. Zero means 20 seconds.
	Patience time.Duration
	// Progress, if set, is told how much of a file has arrived.
	Progress func(file File, received int64)
}

// Fetch downloads whichever of the model's files the folder lacks or has
// damaged. Several processes may fetch into one folder at once.
func (c Client) Fetch(ctx context.Context, model Model, folder string) error {
	for _, file := range model.Files {
		if file.verify(folder) == nil {
			continue
		}
		address, err := url.JoinPath(cmp.Or(c.Endpoint, defaultEndpoint), model.Repository, "resolve", model.Revision, file.Name)
		if err == nil {
			err = c.store(ctx, address, file, folder)
		}
		if err != nil {
			return fmt.Errorf("downloading %s of %s: %w", file.Name, model.Repository, err)
		}
	}
	return nil
}

func (c Client) store(ctx context.Context, address string, file File, folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	removeAbandoned(folder)
	partial, err := os.CreateTemp(folder, "*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	if err := errors.Join(c.download(ctx, address, file, partial), partial.Chmod(0o644), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), filepath.Join(folder, file.Name))
}

func (c Client) download(ctx context.Context, address string, file File, to io.Writer) error {
	patience := cmp.Or(c.Patience, defaultPatience)
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(patience, func() { cancel(fmt.Errorf("the hub sent nothing for %v", patience)) })
	defer silence.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the hub answered %s", response.Status)
	}
	var received int64
	arrivals := watcher(func(n int) {
		silence.Reset(patience)
		if received += int64(n); c.Progress != nil {
			c.Progress(file, received)
		}
	})
	return file.copyChecked(io.MultiWriter(to, arrivals), response.Body)
}

// watcher is a writer that only counts.
type watcher func(n int)

func (w watcher) Write(p []byte) (int, error) {
	w(len(p))
	return len(p), nil
}

// removeAbandoned is tidying only, so its failures are not reported.
func removeAbandoned(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && filepath.Ext(entry.Name()) == ".partial" && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
