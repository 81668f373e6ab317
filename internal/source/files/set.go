// Package files judges saved Kubernetes manifests.
package files

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const (
	// maxDocumentBytes leaves room for `kubectl get -A -o yaml` of a large cluster, which is one document.
	maxDocumentBytes = 256 << 20
	// maxCopies bounds the objects of one kind, namespace and name, each of which is compared with the others.
	maxCopies = 1000
)

// Options say how to read manifests.
type Options struct {
	Systems []*system.System
	// Namespace is for objects that name none. If it is empty, they go where kustomize would put them, else in "default".
	Namespace string
	// Exclude holds patterns of files and folders to leave out of a folder.
	Exclude []string
	// Selector, if set, picks the objects to judge. The others still serve as related objects.
	Selector labels.Selector
	// Kustomize reads a folder that has a kustomization as kustomize builds it, and not file by file.
	Kustomize bool
	// KeepWhole keeps every object, of any kind, for Whole. No kind then counts as skipped.
	KeepWhole bool
}

// Set gathers the objects of the kinds that Headway reads.
type Set struct {
	options   Options
	resources []*system.Resource
	items     []*item
	whole     []Whole
	// kustomizations are the folders that are yet to be built.
	kustomizations []string
	// mentioned holds the kinds of the objects that a resource's selector leaves out.
	mentioned map[schema.GroupKind]bool
	// kustomized holds the namespace that a kustomization gives to a file or folder.
	kustomized map[string]string
	// visits counts the times that a file or folder has been read.
	visits map[string]int

	// skipped holds, for each cause, the places that were passed over.
	skipped      map[string][]string
	skippedKinds document.Skipped
}

// NewSet returns an empty set.
func NewSet(options Options) (*Set, error) {
	for _, pattern := range options.Exclude {
		if _, err := path.Match(filepath.ToSlash(pattern), ""); err != nil {
			return nil, fmt.Errorf("--exclude %s: %w", prose.Quote(pattern), err)
		}
	}
	return &Set{
		options: options, resources: system.KubernetesResources(options.Systems),
		mentioned: map[schema.GroupKind]bool{}, kustomized: map[string]string{}, visits: map[string]int{},
		skipped: map[string][]string{}, skippedKinds: document.Skipped{},
	}, nil
}

// Notes tell of what was passed over, and might not have been meant to be.
func (s *Set) Notes() []string {
	var notes []string
	for _, cause := range slices.Sorted(maps.Keys(s.skipped)) {
		notes = append(notes, "skipped "+prose.List(s.skipped[cause])+": "+cause)
	}
	if s.options.KeepWhole {
		return notes
	}
	return append(notes, s.skippedKinds.Notes()...)
}

// Empty reports whether there was no object of any kind, as when the command that made the input failed.
func (s *Set) Empty() bool {
	return len(s.items)+len(s.skippedKinds)+len(s.mentioned)+len(s.skipped[causeGenerated]) == 0
}

// SkippedTemplates reports whether the input held templates, which may render to anything.
func (s *Set) SkippedTemplates() bool { return len(s.skipped[causeTemplate]) > 0 }

// Holds reports whether the input had an object of that kind, read or not.
func (s *Set) Holds(kind schema.GroupKind) bool {
	return s.skippedKinds[kind.String()] || slices.ContainsFunc(s.items, func(it *item) bool { return it.kind == kind })
}

func (s *Set) skip(cause, place string) { s.skipped[cause] = append(s.skipped[cause], place) }

// readFile is given the folder in which the file was found, or nil for one that the user named.
func (s *Set) readFile(name string, in *folder) error {
	name = filepath.Clean(name)
	if s.visits[name]++; s.visits[name] > 1 {
		return nil
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	items, whole := len(s.items), len(s.whole)
	err = s.read(name, file, in != nil)
	if err == nil || in == nil {
		return err
	}
	cause := s.excuse(name, in.inChart)
	if cause == "" {
		return fmt.Errorf("%w (--exclude leaves a file out)", err)
	}
	s.items, s.whole = s.items[:items], s.whole[:whole]
	s.skip(cause, name)
	return nil
}

// Read reads one stream. The name is for messages.
func (s *Set) Read(name string, r io.Reader) error {
	return s.read(name, r, false)
}

// read passes over a document that is no manifest, as values files in a folder and the first lines
// of `helm template oci://…` are. A named file with nothing else in it is a mistake.
func (s *Set) read(name string, r io.Reader, inFolder bool) error {
	var strays []place
	found := false
	for doc, err := range document.Split(r, maxDocumentBytes) {
		at := place{name, doc.Line}
		if err == nil {
			err = s.addDocument(doc.JSON, at)
		}
		switch {
		case err == nil:
			found = true
		case errors.Is(err, errNotManifest):
			strays = append(strays, at)
		default:
			return fmt.Errorf("%s: %w", at, err)
		}
	}
	if len(strays) > 0 && !found && !inFolder {
		return fmt.Errorf("%s: %w", strays[0], errNotManifest)
	} else if len(strays) > 0 {
		s.skip(errNotManifest.Error(), strays[0].String())
	}
	return nil
}

// systemsOf returns the systems that judge the item.
func (s *Set) systemsOf(it *item) []*system.System {
	var systems []*system.System
	for _, sys := range s.options.Systems {
		if it.selected && slices.ContainsFunc(it.decoded, func(d decoded) bool { return d.resource == sys.Primary }) {
			systems = append(systems, sys)
		}
	}
	return systems
}
