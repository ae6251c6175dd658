package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"

	"evenkeel/models/understand"
	"evenkeel/models/understand/classify"
	"evenkeel/web/hub"
)

const (
	encoderWeights    = "model.safetensors"
	encoderVocabulary = "vocab.txt"
)

// sentenceEncoder is pinned because the embedded adapter fits these weights and no others.
var sentenceEncoder = hub.Model{
	Repository: "sentence-transformers/all-MiniLM-L6-v2",
	Revision:   "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
	Files: []hub.File{
		{Name: encoderVocabulary, Size: 231_508, SHA256: "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"},
		{Name: encoderWeights, Size: 90_868_376, SHA256: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"},
	},
}

const (
	encoderAuto = "auto"
	encoderOff  = "off"
)

type encoderSetting struct {
	Encoder string `env:"EVENKEEL_ENCODER" default:"auto" placeholder:"auto|off|FOLDER" help:"The sentence encoder: auto downloads it once (91 MB), off does without, and a folder holds your own copy."`
	Hub     string `env:"EVENKEEL_HUB,HF_ENDPOINT" placeholder:"URL" help:"A mirror of huggingface.co to download the encoder from."`
}

func (s encoderSetting) automatic() bool { return s.Encoder == encoderAuto || s.Encoder == "" }

// loadInBackground lets the embedded classifier serve until the encoder is
// ready. Only a folder that was named and is wrong is an error.
func (s encoderSetting) loadInBackground(ctx context.Context, reader *understand.Reader, log *slog.Logger) error {
	if !s.automatic() {
		return s.loadNow(ctx, reader, io.Discard)
	}
	go func() {
		meaning, err := withEncoder(ctx, s, io.Discard, classify.LoadMeaning)
		switch {
		case err == nil:
			reader.UseMeaning(meaning)
			log.Info("the sentence encoder is ready")
		case ctx.Err() == nil:
			log.Warn("no sentence encoder until the next start: fewer risks will be recognised", "error", err)
		}
	}()
	return nil
}

// loadNow waits for the encoder. A download that fails is a notice, not an error.
func (s encoderSetting) loadNow(ctx context.Context, reader *understand.Reader, notices io.Writer) error {
	if s.Encoder == encoderOff {
		return nil
	}
	meaning, err := withEncoder(ctx, s, notices, classify.LoadMeaning)
	if err != nil && s.automatic() && ctx.Err() == nil {
		fmt.Fprintf(notices, "Going on without the sentence encoder, so fewer risks will be recognised: %v\n", err)
		return nil
	}
	reader.UseMeaning(meaning)
	return err
}

// withEncoder hands the encoder's checked files to load.
func withEncoder[T any](ctx context.Context, s encoderSetting, notices io.Writer, load func(io.ReaderAt, io.Reader) (*T, error)) (*T, error) {
	folder, err := s.folder(ctx, notices)
	if err != nil {
		return nil, err
	}
	weights, err := os.Open(filepath.Join(folder, encoderWeights))
	if err != nil {
		return nil, err
	}
	defer weights.Close()
	vocabulary, err := os.Open(filepath.Join(folder, encoderVocabulary))
	if err != nil {
		return nil, err
	}
	defer vocabulary.Close()
	return load(weights, vocabulary)
}

func (s encoderSetting) folder(ctx context.Context, notices io.Writer) (string, error) {
	if !s.automatic() {
		if err := sentenceEncoder.Verify(s.Encoder); err != nil {
			return "", fmt.Errorf("the encoder setting %q is not a folder with %s and %s from %s: %w",
				s.Encoder, encoderWeights, encoderVocabulary, sentenceEncoder.Repository, err)
		}
		return s.Encoder, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "evenkeel", filepath.Base(sentenceEncoder.Repository))
	report := reportTenths(notices, "Downloading the sentence encoder")
	client := hub.Client{Endpoint: s.Hub, Progress: func(file hub.File, received int64) {
		if file.Name == encoderWeights {
			report(int(received), int(file.Size))
		}
	}}
	return folder, client.Fetch(ctx, sentenceEncoder, folder)
}

// reportTenths prints whole lines, which read as well in a log as on a terminal.
func reportTenths(to io.Writer, task string) func(done, total int) {
	reported := -1
	return func(done, total int) {
		if tenths := done * 10 / total; tenths > reported {
			reported = tenths
			fmt.Fprintf(to, "%s: %d%%\n", task, tenths*10)
		}
	}
}
