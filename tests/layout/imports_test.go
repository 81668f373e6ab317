// Package layout holds the packages to the order in docs/architecture.md.
package layout

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/headway/headway/tests/internal/project"
)

const module = "github.com/headway/headway/"

// layers go from the top down. A package is in the layer of the nearest folder that is named here,
// and may import from that layer and those below it.
var layers = [][]string{
	{"cmd"},
	{"internal"},
	{"internal/source", "internal/timeline"},
	{"internal/state"},
	{"internal/engine"},
	{"collector", "definitions"},
	{"collector/internal"},
	{"internal/system", "internal/document", "internal/series"},
	{"internal/health"},
	{"internal/prose"},
}

// depthOf is -1 for a folder that is in no layer, such as tests.
func depthOf(folder string) int {
	for ; folder != "."; folder = path.Dir(folder) {
		for depth, layer := range layers {
			if slices.Contains(layer, folder) {
				return depth
			}
		}
	}
	return -1
}

func TestImportsPointDown(t *testing.T) {
	root, checked := os.DirFS(project.Path()), 0
	check := func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), project.Path(name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			if imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); isOurs {
				if checked++; depthOf(imported) < depthOf(path.Dir(name)) {
					t.Errorf("%s imports %s, which is in a layer above it", name, imported)
				}
			}
		}
		return nil
	}
	for _, top := range []string{"cmd", "collector", "definitions", "internal"} {
		if err := fs.WalkDir(root, top, check); err != nil {
			t.Fatal(err)
		}
	}
	if checked == 0 {
		t.Errorf("nothing imports from %s", module)
	}
}
