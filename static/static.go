// Package static embeds the stylesheet, scripts and icons.
package static

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"sync"
)

//go:embed *.css *.js *.svg *.png manifest.json lib grid
var Files embed.FS

// Version changes whenever any file does. It is part of every file's address,
// so browsers can keep them for good.
var Version = sync.OnceValue(func() string {
	sum := sha256.New()
	// Walking and reading embedded files can't fail.
	_ = fs.WalkDir(Files, ".", func(name string, _ fs.DirEntry, _ error) error {
		data, _ := Files.ReadFile(name)
		sum.Write(data)
		return nil
	})
	return hex.EncodeToString(sum.Sum(nil)[:6])
})

func URL(name string) string { return "/static/" + Version() + "/" + name }

// Manifest lets a browser install the app.
var Manifest = sync.OnceValue(func() []byte {
	manifest, _ := Files.ReadFile("manifest.json")
	return bytes.ReplaceAll(manifest, []byte("VERSION"), []byte(Version()))
})
