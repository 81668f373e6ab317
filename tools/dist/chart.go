package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	semanticVersion = regexp.MustCompile(`^(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}(-.+)?$`)
	chartVersions   = regexp.MustCompile(`(?m)^version: .*\nappVersion: .*$`)
	chartImage      = regexp.MustCompile(`(?m)^image:\n  repository: .*$`)
)

// packageChart does what `helm package` does, which would put this checkout's file times in the archive.
func (r release) packageChart() (name string, archive []byte, err error) {
	chart, err := readFiles(os.DirFS(filepath.Join(r.root, "deploy", "helm", "headway")), "*")
	if err != nil {
		return "", nil, err
	}
	if !chartVersions.Match(chart["Chart.yaml"]) {
		return "", nil, fmt.Errorf("no Chart.yaml with version and then appVersion under %s", r.root)
	}
	if !chartImage.Match(chart["values.yaml"]) {
		return "", nil, fmt.Errorf("no values.yaml with image and then repository under %s", r.root)
	}
	chart["values.yaml"] = chartImage.ReplaceAllLiteral(chart["values.yaml"], fmt.Appendf(nil, "image:\n  repository: %q", r.repository))
	version := chartVersion(r.version)
	stamp := fmt.Appendf(nil, "version: %s\nappVersion: %q", version, r.version)
	chart["Chart.yaml"] = chartVersions.ReplaceAllLiteral(chart["Chart.yaml"], stamp)
	archive, err = chart.archive("headway/", r.time)
	return "headway-" + version + ".tgz", archive, err
}

// chartVersion gives Helm the semantic version that it insists on, also for an untagged commit.
func chartVersion(version string) string {
	if bare := strings.TrimPrefix(version, "v"); semanticVersion.MatchString(bare) {
		return bare
	}
	return "0.0.0+" + version
}
