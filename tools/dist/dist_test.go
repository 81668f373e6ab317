package main

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func TestChartVersion(t *testing.T) {
	for version, want := range map[string]string{
		"v1.2.3":           "1.2.3",
		"0.1.0-4-g0a1b2c3": "0.1.0-4-g0a1b2c3",
		"0123456":          "0.0.0+0123456",
		"0a1b2c3-dirty":    "0.0.0+0a1b2c3-dirty",
		"v1.2":             "0.0.0+v1.2",
	} {
		if got := chartVersion(version); got != want {
			t.Errorf("chartVersion(%q) = %q, want %q", version, got, want)
		}
	}
}

func TestArchivesIgnoreTimesModesAndHiddenFiles(t *testing.T) {
	pack := func(checkout fstest.MapFS) []byte {
		found, err := readFiles(checkout, "rules")
		if got := slices.Sorted(maps.Keys(found)); err != nil || !slices.Equal(got, []string{"rules/a.yaml", "rules/b.yaml"}) {
			t.Fatalf("read %v: %v", got, err)
		}
		archive, err := found.archive("headway/", time.Unix(1, 0))
		if err != nil {
			t.Fatal(err)
		}
		return archive
	}
	clean := pack(fstest.MapFS{"rules/a.yaml": {Data: []byte("a")}, "rules/b.yaml": {Data: []byte("b")}})
	used := pack(fstest.MapFS{
		"rules/a.yaml":    {Data: []byte("a"), Mode: 0o600, ModTime: time.Unix(99, 0)},
		"rules/b.yaml":    {Data: []byte("b")},
		"rules/.DS_Store": {},
	})
	if !bytes.Equal(clean, used) {
		t.Error("the archives differ")
	}
}

func TestBadInputIsRefusedBeforeBuilding(t *testing.T) {
	for _, c := range []struct{ version, repository, platform, want string }{
		{"1.0/x", "headway", "linux/amd64", "should hold only"},
		{"1.0.0", "headway", "linux", "should look like linux/amd64"},
		{"1.0.0", "registry.example/headway:v1", "linux/amd64", "in lower case and with no tag"},
		{"1.0.0", "registry.example/Team/headway", "linux/amd64", "in lower case and with no tag"},
	} {
		_, err := release{root: "../..", version: c.version, repository: c.repository}.build([]string{c.platform})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
