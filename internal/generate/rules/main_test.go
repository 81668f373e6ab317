package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const root = "../../../"

func TestTheRuleFilesAreCurrent(t *testing.T) {
	for path, source := range files {
		want, err := render(source)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(string(want), read(t, filepath.Join(root, "rules", path))); diff != "" {
			t.Errorf("rules/%s is stale; run `make generate`:\n%s", path, diff)
		}
	}
}

func TestTheChartExtendsTheReplicaLabelsAtTheirEnd(t *testing.T) {
	last := replicaLabels[len(replicaLabels)-1]
	if !strings.Contains(read(t, root+"deploy/helm/headway/templates/prometheusrule.yaml"), `"`+last+`"`) {
		t.Errorf("the chart does not look for %s", last)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
