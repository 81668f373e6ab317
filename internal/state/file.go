package state

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// File is a Store at that path.
type File string

func (f File) String() string { return string(f) }

// Read implements Store.
func (f File) Read(context.Context) ([]byte, error) {
	data, err := os.ReadFile(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// Write implements Store.
func (f File) Write(_ context.Context, data []byte) error {
	folder := filepath.Dir(string(f))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	return renameio.WriteFile(string(f), data, 0o600, renameio.WithTempDir(folder))
}

// Gone implements Store.
func (f File) Gone(context.Context) bool {
	_, err := os.Stat(string(f))
	return errors.Is(err, fs.ErrNotExist)
}

// Limit implements Store.
func (File) Limit() int { return math.MaxInt }
