package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"evenkeel/models/store"
)

// version is set by the Makefile.
var version string

func versionLine() string {
	name := version
	if build, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = build.Main.Version
	}
	return fmt.Sprintf("evenkeel %s (schema %d, %s %s/%s)", name, store.NewestSchema, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
