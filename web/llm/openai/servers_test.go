//go:build model

package openai_test

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"evenkeel/cmd/evenkeel/app/apptest"
)

const modelName = "small"

// serveModel starts a real server on loopback, with two slots so that a reply and a second
// opinion run together, and returns the base of its API.
func serveModel(t *testing.T, server, gguf, threads string) string {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	apptest.Must(t, err)
	apptest.Must(t, free.Close())
	address := free.Addr().(*net.TCPAddr)
	switch server {
	case "llama.cpp":
		serveLlamaCpp(t, address, gguf, threads)
	case "ollama":
		serveOllama(t, address, gguf, threads)
	default:
		t.Fatalf("SERVER must be llama.cpp or ollama, not %q", server)
	}
	return fmt.Sprintf("http://%s/v1", address)
}

// llama.cpp answers 400 to a prompt that overruns its context.
func serveLlamaCpp(t *testing.T, address *net.TCPAddr, gguf, threads string) {
	start(t, fmt.Sprintf("http://%s/health", address), "llama-server", "--model", gguf, "--host", address.IP.String(), "--port", strconv.Itoa(address.Port),
		"--ctx-size", strconv.Itoa(2*contextTokens), "--parallel", "2", "--no-context-shift", "--seed", "1", "--threads", threads)
}

// modelfile gives the ChatML template, since Ollama doesn't run the one in a GGUF file.
const modelfile = `FROM %s
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER seed 1
PARAMETER num_thread %s
`

// Ollama would cut an overlong prompt silently, so it gets twice the context and an overrun shows in its count.
func serveOllama(t *testing.T, address *net.TCPAddr, gguf, threads string) {
	home := t.TempDir()
	for name, value := range map[string]string{
		"HOME": home, "OLLAMA_MODELS": home, "OLLAMA_HOST": address.String(), "OLLAMA_NO_CLOUD": "1",
		"OLLAMA_CONTEXT_LENGTH": strconv.Itoa(2 * contextTokens), "OLLAMA_NUM_PARALLEL": "2",
	} {
		t.Setenv(name, value)
	}
	start(t, fmt.Sprintf("http://%s/api/version", address), "ollama", "serve")
	file := filepath.Join(home, "Modelfile")
	apptest.Must(t, os.WriteFile(file, fmt.Appendf(nil, modelfile, gguf, threads), 0o600))
	if output, err := exec.CommandContext(t.Context(), "ollama", "create", modelName, "--file", file).CombinedOutput(); err != nil {
		t.Fatalf("ollama create: %v\n%s", err, output)
	}
}

// start runs a server until the test ends, and waits for it to be ready.
func start(t *testing.T, ready, program string, arguments ...string) {
	server := exec.CommandContext(t.Context(), program, arguments...)
	// Killed outright, Ollama would leave its runner behind.
	server.Cancel, server.WaitDelay = func() error { return server.Process.Signal(os.Interrupt) }, 30*time.Second
	apptest.Must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(time.Second) {
		if response, err := http.Get(ready); err == nil {
			if response.Body.Close(); response.StatusCode == http.StatusOK {
				return
			}
		}
	}
	t.Fatalf("%s didn't start", program)
}
