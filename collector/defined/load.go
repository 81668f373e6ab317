package defined

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/definitions"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const (
	maxFileBytes = 1 << 20
	maxKinds     = 500
)

var extensions = []string{".yaml", ".yml", ".json"}

// Load compiles the definitions in files, and in the YAML and JSON files anywhere below folders.
// No definition may declare a reason that one of the judges has. An error names the file, the line and the cause.
func Load(judges []*system.System, paths ...string) ([]*system.System, error) {
	l := newLoader()
	l.judges = judges
	for _, path := range paths {
		if err := l.readPath(path); err != nil {
			return nil, err
		}
	}
	return l.systems, nil
}

// Bundled returns the definitions that come with Headway. Each compiles its CEL when its first object
// is seen, since a cluster has few of these kinds.
func Bundled() ([]*system.System, error) {
	l := newLoader()
	l.bundled = true
	err := l.readFolder(definitions.Files, "definitions")
	return l.systems, err
}

type loader struct {
	bundled bool
	judges  []*system.System
	systems []*system.System
	// files are those read so far, so that one which is named twice is read once.
	files map[string]bool
	// kinds, labels and reasons say where each was first declared.
	kinds   map[schema.GroupKind]string
	labels  map[string]string
	reasons map[string]declaredReason
}

type declaredReason struct {
	*health.Reason
	at string
}

func newLoader() *loader {
	return &loader{
		files: map[string]bool{}, kinds: map[schema.GroupKind]string{}, labels: map[string]string{}, reasons: map[string]declaredReason{},
	}
}

func (l *loader) readPath(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return l.readFolder(os.DirFS(path), path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return l.readFile(filepath.Clean(path), file)
}

// readFolder passes over hidden files, as a mounted ConfigMap holds each of its files twice.
func (l *loader) readFolder(folder fs.FS, root string) error {
	found := false
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		hidden := path != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", root, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden, entry.IsDir(), !slices.Contains(extensions, strings.ToLower(filepath.Ext(path))):
			return nil
		}
		file, err := folder.Open(path)
		if err != nil {
			return fmt.Errorf("%s: %w", root, err)
		}
		defer file.Close()
		found = true
		return l.readFile(filepath.Join(root, path), file)
	})
	if err == nil && !found {
		return fmt.Errorf("%s: the folder has no %s file", root, strings.Join(extensions, ", "))
	}
	return err
}

func (l *loader) readFile(name string, r io.Reader) error {
	if l.files[name] {
		return nil
	}
	l.files[name] = true
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxFileBytes+1))
	if err == nil && len(data) > maxFileBytes {
		err = fmt.Errorf("larger than the limit of %d MiB", maxFileBytes>>20)
	}
	if err == nil {
		err = l.addFile(name, data)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (l *loader) addFile(name string, data []byte) error {
	drafts, err := parse(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
	if err != nil {
		return err
	}
	if len(drafts) == 0 {
		return errors.New("the file has no definition")
	}
	for _, d := range drafts {
		d.file = name
		if err := l.add(d); err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) add(d *draft) error {
	if len(l.systems) == maxKinds {
		return mistakeAt(d.Kind.line, "more than the limit of %d definitions", maxKinds)
	}
	sys, err := l.build(d)
	if err != nil {
		return err
	}
	kind, label := sys.Primary.GroupKind(), strings.ToLower(sys.Kind())
	if at := l.kinds[kind]; at != "" {
		return mistakeAt(d.Kind.line, "%s is already defined at %s", kind, at)
	}
	if at := l.labels[label]; at != "" && d.flux {
		// Flux's entries have no key for a label.
		sys.Label, label = kind.String(), strings.ToLower(kind.String())
	} else if at != "" {
		return mistakeAt(cmp.Or(d.Label.line, d.Kind.line), "the kind at %s is called %s too; give one of them a label", at, sys.Kind())
	}
	l.kinds[kind], l.labels[label] = d.at(d.Kind), d.at(d.Kind)
	l.systems = append(l.systems, sys)
	return nil
}
