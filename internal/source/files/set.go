// Package files feeds a system.Sink from saved Kubernetes manifests.
package files

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/system"
)

// maxDocumentBytes leaves room for `kubectl get -A -o yaml` of a large cluster, which is one document.
const maxDocumentBytes = 256 << 20

var extensions = []string{".yaml", ".yml", ".json"}

// Set gathers the objects of the kinds that Headway reads.
type Set struct {
	notes   []string
	skipped document.Skipped
	empty   bool

	systems   []*system.System
	resources []*system.Resource
	namespace string
	// objects has a key for each resource that the manifests mention.
	objects map[*system.Resource]map[[2]string]system.Object
}

// NewSet returns an empty set. Objects that have no namespace are put in namespace.
func NewSet(systems []*system.System, namespace string) *Set {
	return &Set{
		systems: systems, resources: system.KubernetesResources(systems), namespace: namespace, skipped: document.Skipped{}, empty: true,
		objects: map[*system.Resource]map[[2]string]system.Object{},
	}
}

// Notes tell of what was passed over, and might not have been meant to be.
func (s *Set) Notes() []string { return slices.Concat(s.notes, s.skipped.Notes()) }

// Empty reports whether there was no object of any kind, as when the command that made the input failed.
func (s *Set) Empty() bool { return s.empty }

// ReadPath reads a file, or the YAML and JSON files anywhere below a folder, hidden ones apart.
func (s *Set) ReadPath(root string) error {
	info, err := os.Stat(root)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return s.readFile(root, false)
	}
	return fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		hidden := path != "." && strings.HasPrefix(filepath.Base(path), ".")
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", root, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden, entry.IsDir(), !slices.Contains(extensions, strings.ToLower(filepath.Ext(path))):
			return nil
		}
		return s.readFile(filepath.Join(root, path), true)
	})
}

func (s *Set) readFile(path string, inFolder bool) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return s.read(path, file, inFolder)
}

// Read reads one stream. The name is for messages.
func (s *Set) Read(name string, r io.Reader) error {
	return s.read(name, r, false)
}

var errNotManifest = errors.New("not a Kubernetes object, which is a mapping with apiVersion and kind")

// read passes over a document that is no manifest, as values files in a folder and the first lines
// of `helm template oci://…` are. A named file with nothing else in it is a mistake.
func (s *Set) read(name string, r io.Reader, inFolder bool) error {
	var strays []error
	found := false
	for doc, err := range document.Split(r, maxDocumentBytes) {
		position := fmt.Sprintf("%s: line %d", name, doc.Line)
		if err == nil {
			err = s.addDocument(doc.JSON, position)
		}
		switch {
		case err == nil:
			found = true
		case errors.Is(err, errNotManifest):
			strays = append(strays, fmt.Errorf("%s: %w", position, err))
		default:
			return fmt.Errorf("%s: %w", position, err)
		}
	}
	if len(strays) > 0 && !found && !inFolder {
		return strays[0]
	} else if len(strays) > 0 {
		s.notes = append(s.notes, "skipped "+strays[0].Error())
	}
	return nil
}

func (s *Set) addDocument(data []byte, position string) error {
	if !strings.HasPrefix(strings.TrimSpace(string(data[:min(len(data), 64)])), "{") {
		return errNotManifest
	}
	all, err := document.Manifests(data)
	if err != nil {
		return err
	}
	for _, manifest := range all {
		if manifest.Kind == "" && manifest.Metadata.Name != "" {
			return fmt.Errorf("%s has no kind", manifest.Metadata.Name)
		} else if manifest.Kind == "" {
			return errNotManifest
		}
		if err := s.add(manifest, position); err != nil {
			return fmt.Errorf("%s %s: %w", manifest.Kind, manifest.Metadata.Name, err)
		}
	}
	return nil
}

func (s *Set) add(manifest document.Manifest, position string) error {
	s.empty = false
	resources, err := manifest.ReadAs(s.resources)
	switch {
	case err != nil:
		return err
	case manifest.APIVersion == "" && slices.ContainsFunc(s.resources, func(r *system.Resource) bool { return r.Kind == manifest.Kind }),
		len(resources) > 0 && manifest.Metadata.Name == "":
		return errors.New("it needs apiVersion and metadata.name")
	case len(resources) == 0:
		s.skipped.Add(manifest)
	}
	for _, resource := range resources {
		object, err := resource.Decode(manifest.JSON)
		if err != nil {
			return err
		}
		s.keep(resource, object, position)
	}
	return nil
}

func (s *Set) keep(resource *system.Resource, object system.Object, position string) {
	if s.objects[resource] == nil {
		s.objects[resource] = map[[2]string]system.Object{}
	}
	if !resource.Selects(object) {
		return
	}
	meta := &object.Head().Metadata
	if meta.Namespace = cmp.Or(meta.Namespace, s.namespace); resource.ClusterScoped {
		meta.Namespace = ""
	}
	key := [2]string{meta.Namespace, meta.Name}
	if s.objects[resource][key] != nil {
		s.notes = append(s.notes, fmt.Sprintf("%s: %s %s/%s is given again, and only the last is judged; render overlays first",
			position, resource.Kind, meta.Namespace, meta.Name))
	}
	s.objects[resource][key] = object
}

// Feed gives the objects to a sink that has one scope for all namespaces.
func (s *Set) Feed(sink system.Sink) {
	for _, resource := range s.resources {
		watch := system.Watch{Resource: resource}
		if objects, mentioned := s.objects[resource]; mentioned {
			sink.Replace(watch, slices.Collect(maps.Values(objects)))
		} else {
			sink.SetState(watch, system.StateIfUnmentioned(s.systems, resource), "none is in the files")
		}
	}
}
