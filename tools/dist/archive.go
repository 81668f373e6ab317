package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

const binaryName = "headway"

// files holds contents by slash-separated path. A path that ends in a slash is a folder.
type files map[string][]byte

// readFiles reads all that the patterns match, following symbolic links and leaving out hidden files.
func readFiles(root fs.FS, patterns ...string) (files, error) {
	found := files{}
	for _, pattern := range patterns {
		names, err := fs.Glob(root, pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if err := found.add(root, name); err != nil {
				return nil, err
			}
		}
	}
	return found, nil
}

func (f files) add(root fs.FS, name string) error {
	if strings.HasPrefix(path.Base(name), ".") {
		return nil
	}
	info, err := fs.Stat(root, name)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		f[name], err = fs.ReadFile(root, name)
		return err
	}
	entries, err := fs.ReadDir(root, name)
	for _, entry := range entries {
		err = errors.Join(err, f.add(root, path.Join(name, entry.Name())))
	}
	return err
}

// withFolders also lists each file's folders, whose owner and mode would otherwise be up to whoever unpacks it.
func (f files) withFolders() files {
	all := maps.Clone(f)
	for name := range f {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			all[folder+"/"] = nil
		}
	}
	return all
}

// tar puts prefix before each path. Nothing of the machine gets in: no owner, umask or clock.
func (f files) tar(prefix string, modified time.Time) ([]byte, error) {
	var out bytes.Buffer
	tarred := tar.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &tar.Header{Name: prefix + name, Mode: 0o644, Size: int64(len(f[name])), ModTime: modified}
		if name == binaryName || name == imageBinary || strings.HasSuffix(name, "/") {
			header.Mode = 0o755
		}
		if err := tarred.WriteHeader(header); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if _, err := tarred.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := tarred.Close()
	return out.Bytes(), err
}

// archive is tar, gzipped.
func (f files) archive(prefix string, modified time.Time) ([]byte, error) {
	tarred, err := f.tar(prefix, modified)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	_, err = zipped.Write(tarred)
	err = errors.Join(err, zipped.Close())
	return out.Bytes(), err
}
