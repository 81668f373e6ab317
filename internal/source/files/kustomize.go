package files

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/headway/headway/internal/prose"
)

func isKustomization(file string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(file))
}

// build is what kustomize made of one folder.
type build struct {
	folder    string
	manifests []byte
	err       error
}

// readKustomizations builds the folders that were found, and reads those that are no part of another.
// A base need not build by itself.
func (s *Set) readKustomizations() error {
	var builds []build
	parts := map[string]bool{}
	for _, folder := range s.kustomizations {
		disk := &localFiles{FileSystem: filesys.MakeFsOnDisk()}
		manifests, err := disk.build(folder)
		builds = append(builds, build{folder, manifests, err})
		for _, part := range disk.parts {
			parts[part] = true
		}
	}
	s.kustomizations = nil
	for _, b := range builds {
		switch {
		// Folders that take each other in are all parts, and none may be passed over in silence.
		case parts[realPath(b.folder)] && (b.err == nil || slices.ContainsFunc(builds, func(b build) bool { return !parts[realPath(b.folder)] })):
		case b.err != nil:
			return fmt.Errorf("cannot build %s: %w", b.folder, b.err)
		default:
			if err := s.read("kustomize build "+b.folder, bytes.NewReader(b.manifests), false); err != nil {
				return err
			}
		}
	}
	return nil
}

// realPath is the form in which kustomize names folders. Being absolute, it is never taken for a repository's address.
func realPath(folder string) string {
	if confirmed, err := filesys.ConfirmDir(filesys.MakeFsOnDisk(), folder); err == nil {
		return confirmed.String()
	}
	return folder
}

// localFiles shows kustomize no file that would send it to the network, for which its library has no switch.
type localFiles struct {
	filesys.FileSystem
	root string
	// above holds the folders whose builds wait for this one.
	above []string
	// parts are the other kustomizations that the root takes in.
	parts []string
	// isComponent is true of a root that only means something as a part.
	isComponent bool
	// problem is kept here since kustomize takes an unreadable kustomization for a missing one.
	problem error
}

func (l *localFiles) build(folder string) ([]byte, error) {
	l.root = realPath(folder)
	// The default options allow no plugin and no Helm.
	objects, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(l, l.root)
	switch {
	case l.problem != nil:
		return nil, l.problem
	case l.isComponent:
		return nil, nil
	case err != nil && strings.Contains(err.Error(), "external plugins disabled"):
		return nil, notLocal("it needs a plugin")
	case err != nil:
		return nil, fmt.Errorf("%s; `kustomize build` says more", withoutQuotations(err.Error()))
	}
	return objects.AsYaml()
}

// withoutQuotations cuts kustomize's message where it may begin to quote a file, which can be a Secret.
func withoutQuotations(message string) string {
	if at := strings.IndexAny(message, "[{\"`\n"); at >= 0 {
		message = message[:at] + "…"
	}
	return prose.Outside(message)
}

// ReadFile implements filesys.FileSystem.
func (l *localFiles) ReadFile(name string) ([]byte, error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	folder := filepath.Dir(name)
	if !isKustomization(name) {
		err = checkPluginSettings(text)
	} else if k := parseKustomization(text); folder != l.root {
		l.parts, err = append(l.parts, folder), l.check(k, folder)
	} else {
		l.isComponent, err = k.Kind == "Component", l.check(k, folder)
	}
	if err != nil {
		if l.problem == nil {
			shown, _ := filepath.Rel(l.root, name)
			l.problem = fmt.Errorf("%s: %w", shown, err)
		}
		return nil, errors.ErrUnsupported
	}
	return text, nil
}
