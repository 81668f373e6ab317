package findings

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/headway/headway/internal/health"
)

func TestBlameJoinsCulpritsOfOneName(t *testing.T) {
	deployment := Object("shop", "Deployment", "deployment", "web")
	got := Blame(health.Finding{}, deployment, Object("shop", "HPA", "hpa", "web"), deployment, Object("shop", "ReplicaSet", "rs", ""))
	if want := []health.Culprit{{Name: "web", Detail: "Deployment web and HPA web"}}; !slices.Equal(got.Culprits, want) {
		t.Errorf("got %+v, want %+v", got.Culprits, want)
	}
	if want := []string{"kubectl -n shop describe deployment/web", "kubectl -n shop describe hpa/web"}; !slices.Equal(got.Commands, want) {
		t.Errorf("got %q, want %q", got.Commands, want)
	}
}

func TestOperatorLogRunsInAShell(t *testing.T) {
	dir := t.TempDir()
	const kubectl = `#!/bin/sh
if [ "$1" = get ]; then printf mesh-system; else echo "$1 $2 $3: it's web"; echo "another object"; fi
`
	if err := os.WriteFile(filepath.Join(dir, "kubectl"), []byte(kubectl), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	got, err := exec.Command("sh", "-c", OperatorLog("app=flagger", "it's web")).CombinedOutput()
	if want := "-n mesh-system logs: it's web\n"; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
