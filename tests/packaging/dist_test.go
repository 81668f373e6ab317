//go:build e2e

package packaging_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	releaseName  = "headway-1.2.3." + runtime.GOOS + "-" + runtime.GOARCH
	releaseChart = "headway-1.2.3.tgz"
	releaseImage = "headway-1.2.3.oci.tar"

	releaseRepository = "registry.example/team/headway"
)

// makeDist builds for this machine alone, and returns the folder of artifacts.
func makeDist(t *testing.T, checkout string) string {
	t.Helper()
	out := t.TempDir()
	run(t, "make", "-C", checkout, "dist", "VERSION=1.2.3", "REPOSITORY="+releaseRepository, "DIST="+out, "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	return out
}

func clone(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	run(t, "git", "clone", "--quiet", "file://"+project.Path(), dir)
	return dir
}

// demoMetrics runs a binary's demo in an empty folder, until it shows the three founding kinds.
func demoMetrics(t *testing.T, binary string) (metrics rig.Metrics) {
	t.Helper()
	address := rig.FreeAddress(t)
	rig.Start(t, func() error {
		text, err := rig.Get("http://" + address + "/metrics")
		metrics = rig.ParseMetrics(text)
		for _, kind := range []string{"KafkaCluster", "Canary", "WadmApplication"} {
			if err == nil && len(metrics.Select("headway_object_observed", fmt.Sprintf("kind=%q", kind))) == 0 {
				err = fmt.Errorf("the demo shows no %s", kind)
			}
		}
		return err
	}, "sh", "-c", `cd "$0" && exec "$@"`, t.TempDir(), binary, "demo", "--web.listen-address="+address)
	return metrics
}

func TestDistArchive(t *testing.T) {
	dist := makeDist(t, project.Path())
	t.Run("the image runs", func(t *testing.T) { requireImageRuns(t, dist) })

	artifacts := []string{releaseName + ".tar.gz", releaseChart}
	if runtime.GOOS == "linux" {
		artifacts = slices.Insert(artifacts, 1, releaseImage)
	}
	var sums string
	for _, name := range artifacts {
		sums += fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(rig.ReadFile(t, filepath.Join(dist, name)))), name)
	}
	if got := rig.ReadFile(t, filepath.Join(dist, "sha256sums.txt")); got != sums {
		t.Errorf("the checksums are\n%swant\n%s", got, sums)
	}

	run(t, "tar", "-xzf", filepath.Join(dist, releaseName+".tar.gz"), "-C", dist)
	unpacked := func(name string) string { return filepath.Join(dist, releaseName, name) }
	for _, name := range []string{"LICENSE", "rules/headway.yaml", "dashboards/headway-fleet.json", "deploy/alertmanager/headway.tmpl", "docs/install.md"} {
		if rig.ReadFile(t, unpacked(name)) != rig.ReadFile(t, project.Path(name)) {
			t.Errorf("%s differs from the checkout's", name)
		}
	}

	if version := run(t, "sh", "-c", `"$0" --version 2>&1`, unpacked("headway")); !strings.Contains(version, "version 1.2.3 ") {
		t.Errorf("--version prints %s", version)
	}
	if info := demoMetrics(t, unpacked("headway")).Select("headway_build_info", `version="1.2.3"`); len(info) != 1 {
		t.Error("headway_build_info lacks the version")
	}

	run(t, "helm", "lint", "--strict", unpacked(releaseChart))
	manifests := run(t, "helm", "template", unpacked(releaseChart), "--values", everything, "--set", "image.tag=,alertmanagerConfig.enabled=false")
	checkHoldsShippedFiles(t, manifests)
	checkHoldsShippedFiles(t, run(t, "kubectl", "kustomize", unpacked("deploy/kustomize/monitoring")))
	if image := renderedPod(t, manifests).Containers[0].Image; !strings.HasSuffix(image, ":1.2.3") {
		t.Errorf("the packaged chart runs %s", image)
	}
}

func TestDistIsTheSameFromAnyClone(t *testing.T) {
	first, second := clone(t), clone(t)
	run(t, "git", "-C", second, "switch", "--quiet", "--create", "another-branch")
	must(t, os.Chmod(filepath.Join(second, "LICENSE"), 0o600))

	sums := func(checkout string) string {
		return rig.ReadFile(t, filepath.Join(makeDist(t, checkout), "sha256sums.txt"))
	}
	if a, b := sums(first), sums(second); a != b {
		t.Errorf("one clone gives\n%sand another\n%s", a, b)
	}
}

func TestBinaryFromACloneRunsTheDemoWithoutIt(t *testing.T) {
	checkout, binary := clone(t), filepath.Join(t.TempDir(), "headway")
	run(t, "make", "-C", checkout, "bin/headway")
	must(t, os.Rename(filepath.Join(checkout, "bin", "headway"), binary))
	must(t, os.RemoveAll(checkout))
	demoMetrics(t, binary)
}
