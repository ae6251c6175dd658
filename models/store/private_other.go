//go:build !unix

package store

import "io/fs"

// ownedByUs is false where a mode doesn't say who may read a file.
func ownedByUs(fs.FileInfo) bool { return false }
