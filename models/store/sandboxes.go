package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Sandbox is a whole database of an author's own, kept in a row so that any server can take it up.
type Sandbox struct {
	UserID  int64
	Purpose string
	Image   []byte
}

// SandboxImage is nil where there is none.
func (o *Owned) SandboxImage(purpose string) ([]byte, error) {
	found, err := all[Sandbox](o.mine().Where("purpose = ?", purpose))
	if len(found) == 0 {
		return nil, err
	}
	return found[0].Image, err
}

func (o *Owned) SaveSandbox(purpose string, image []byte) error {
	return o.upsert([]string{"user_id", "purpose"}, "image").Create(&Sandbox{o.owner, purpose, image}).Error
}

func (o *Owned) DeleteSandbox(purpose string) error {
	return o.mine().Where("purpose = ?", purpose).Delete(&Sandbox{}).Error
}

// sqliteScratch does without the disk's guarantees, since the file doesn't outlive the request.
const sqliteScratch = "_journal_mode=MEMORY&_synchronous=OFF&_foreign_keys=on&_busy_timeout=5000&_txlock=immediate"

// Scratch opens the database in an image, or an empty one, and gives its image after use.
// It is only a try-out, so an older one is migrated with no backup, and a newer one is begun again.
func Scratch(ctx context.Context, image []byte, use func(*DB) error) (after []byte, err error) {
	folder, err := os.MkdirTemp("", "evenkeel-sandbox-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, FileName)
	db, err := openImage(ctx, image, path)
	if errors.Is(err, errNewerSchema) {
		db, err = openImage(ctx, nil, path)
	}
	if err != nil {
		return nil, err
	}
	if err := errors.Join(use(db), db.Close()); err != nil {
		return nil, err
	}
	return pack(path)
}

func openImage(ctx context.Context, image []byte, path string) (*DB, error) {
	if err := unpack(image, path); err != nil {
		return nil, err
	}
	return openSQLiteFile(ctx, path, sqliteScratch, nil)
}

func unpack(image []byte, path string) error {
	if image == nil {
		return os.WriteFile(path, nil, 0o600)
	}
	packed, err := gzip.NewReader(bytes.NewReader(image))
	if err != nil {
		return err
	}
	data, err := io.ReadAll(packed)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

// pack compresses, since the file is mostly empty pages.
func pack(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var image bytes.Buffer
	packer := gzip.NewWriter(&image)
	_, err = packer.Write(data)
	err = errors.Join(err, packer.Close())
	return image.Bytes(), err
}
