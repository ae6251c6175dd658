// Package peers_test holds this engine against other people's tools, which run in Node.
package peers_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"testing"
)

// node runs a script of this folder, with JSON in and out.
func node[In, Out any](t testing.TB, script string, in In, out *Out) {
	t.Helper()
	packages := os.Getenv("EVENKEEL_NPM")
	if packages == "" {
		t.Skip("this needs npm packages: run make check-dmn-export or make bench-dmn")
	}
	input, err := json.Marshal(in)
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "node", script, packages)
	command.Stdin, command.Stderr = bytes.NewReader(input), os.Stderr
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(output, out); err != nil {
		t.Fatal(err)
	}
}
