package main

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheRuleFileIsCurrent(t *testing.T) {
	const root = "../../../"
	var want strings.Builder
	if err := render(&want, root+"deploy/helm/headway/templates/_rules.tpl"); err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(root + "rules/headway.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want.String(), string(got)); diff != "" {
		t.Errorf("rules/headway.yaml is stale; run `make generate`:\n%s", diff)
	}
}
