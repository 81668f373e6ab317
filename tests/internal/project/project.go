// Package project finds the checkout that a test runs in.
package project

import (
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// root asks the go command, since a build with -trimpath does not know where its source is.
var root = sync.OnceValue(func() string {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		panic(err)
	}
	return filepath.Dir(strings.TrimSpace(string(goMod)))
})

// Path is the absolute form of a path below the project's root.
func Path(elements ...string) string {
	return filepath.Join(root(), filepath.Join(elements...))
}
