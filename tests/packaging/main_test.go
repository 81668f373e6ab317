//go:build e2e

// Package packaging_test checks what users install: the chart, the manifests, the dashboards, the
// archives and the local stack. Run it with `make e2e`.
package packaging_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

// try runs a program at the project's root and returns its standard output. The error holds the rest.
func try(t *testing.T, stdin, program string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = project.Path(), strings.NewReader(stdin), &stderr
	// Neither the developer's own cluster nor the flags of an outer make may reach it.
	cmd.Env = append(os.Environ(), "KUBECONFIG="+os.DevNull, "MAKEFLAGS=")
	stdout, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s%s", cmd, err, stdout, &stderr)
	}
	return string(stdout), err
}

func pipe(t *testing.T, stdin, program string, args ...string) string {
	t.Helper()
	stdout, err := try(t, stdin, program, args...)
	must(t, err)
	return stdout
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	return pipe(t, "", program, args...)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	must(t, yaml.Unmarshal([]byte(text), &value))
	return value
}

// allOfKind decodes the objects of one kind in a YAML stream.
func allOfKind[T any](t *testing.T, stream, kind string) (found []T) {
	t.Helper()
	for doc, err := range document.Split(strings.NewReader(stream), len(stream)+1024) {
		must(t, err)
		if decode[struct{ Kind string }](t, string(doc.JSON)).Kind == kind {
			found = append(found, decode[T](t, string(doc.JSON)))
		}
	}
	return found
}

func oneOfKind[T any](t *testing.T, stream, kind string) T {
	t.Helper()
	found := allOfKind[T](t, stream, kind)
	if len(found) != 1 {
		t.Fatalf("found %d of kind %s, want 1", len(found), kind)
	}
	return found[0]
}
