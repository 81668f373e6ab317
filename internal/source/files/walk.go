package files

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

var extensions = []string{".yaml", ".yml", ".json"}

// folder is one folder on the way down from a path that the user named.
type folder struct {
	path string
	// above holds the real paths of the folders that lead here.
	above []string
	// inChart is true in a Helm chart and below it.
	inChart bool
}

// ReadPath reads a file, or the YAML and JSON files anywhere below a folder, hidden ones apart.
func (s *Set) ReadPath(root string) error {
	info, err := os.Stat(root)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		err = s.readFolder(folder{path: root})
	case s.options.Kustomize && isKustomization(root):
		s.kustomizations = append(s.kustomizations, filepath.Dir(root))
	default:
		err = s.readFile(root, nil)
	}
	if err != nil {
		return err
	}
	return s.readKustomizations()
}

func (s *Set) readFolder(f folder) error {
	resolved, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		return err
	}
	if resolved, err = filepath.Abs(resolved); err != nil || slices.Contains(f.above, resolved) {
		return err
	}
	// Links can lead to one folder by exponentially many ways.
	if s.visits[resolved]++; s.visits[resolved] > maxCopies {
		return fmt.Errorf("%s: more than the limit of %d links lead to this folder", f.path, maxCopies)
	}
	entries, err := os.ReadDir(f.path)
	if err != nil {
		return err
	}
	if s.options.Kustomize && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return isKustomization(e.Name()) }) {
		if s.visits[resolved] == 1 {
			s.kustomizations = append(s.kustomizations, f.path)
		}
		return nil
	}
	f.above = append(slices.Clip(f.above), resolved)
	f.inChart = f.inChart || slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == "Chart.yaml" })
	for _, entry := range entries {
		if err := s.readEntry(f, entry.Name()); err != nil {
			return err
		}
	}
	return nil
}

func (s *Set) readEntry(f folder, name string) error {
	f.path = filepath.Join(f.path, name)
	if strings.HasPrefix(name, ".") || s.excludes(f.path) {
		return nil
	}
	wanted := slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
	switch info, err := os.Stat(f.path); {
	case err != nil && wanted:
		return err
	case err != nil:
		s.skip("a link that leads nowhere", f.path)
	case info.IsDir():
		return s.readFolder(f)
	case wanted && info.Mode().IsRegular():
		return s.readFile(f.path, &f)
	}
	return nil
}

// excludes matches each pattern against the end of the path, so that "charts", "*.values.yaml" and
// "overlays/dev" all match at any depth.
func (s *Set) excludes(file string) bool {
	parts := strings.Split(filepath.ToSlash(file), "/")
	return slices.ContainsFunc(s.options.Exclude, func(pattern string) bool {
		pattern = strings.TrimSuffix(strings.TrimPrefix(path.Clean(filepath.ToSlash(pattern)), "**/"), "/**")
		tail := parts[max(0, len(parts)-strings.Count(pattern, "/")-1):]
		matches, _ := path.Match(pattern, strings.Join(tail, "/"))
		return matches
	})
}
