//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"testing"

	batchv1 "k8s.io/api/batch/v1"

	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

// recipes returns the code blocks of docs/pipelines.md in one language.
func recipes(t *testing.T, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(rig.ReadFile(t, project.Path("docs", "pipelines.md")), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// runRecipe runs a script in a repository whose deploy folder holds the manifests.
func runRecipe(t *testing.T, script, manifests, kubeconfig string) *rig.Process {
	repository := t.TempDir()
	prelude := fmt.Sprintf(`cd %q; mkdir deploy; cp %q deploy/app.yaml; echo 'resources: [app.yaml]' >deploy/kustomization.yaml
		export KUBECONFIG=%q PATH=%q:$PATH`, repository, project.Path("cmd", "exporter", "testdata", manifests), kubeconfig, filepath.Dir(rig.Binary(t)))
	return rig.Start(t, nil, "bash", "-euo", "pipefail", "-c", prelude+"\n"+script)
}

func TestThePullRequestRecipe(t *testing.T) {
	t.Parallel()
	script := recipes(t, "sh")[0]
	expectExit(t, runRecipe(t, script, "sound/orders.yaml", ""), 0, "0 hazards")
	expectExit(t, runRecipe(t, script, "mistaken/two-hpas.yaml", ""), 1, "hazard CanaryShrinksPrimary")
}

func TestTheGateRecipes(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	canary := cluster.NewCanary("orders")
	canary.Begin()

	script := regexp.MustCompile(`-n shop\b`).ReplaceAllString(recipes(t, "sh")[1], "-n "+cluster.Namespace)
	job := runRecipe(t, script, "sound/orders.yaml", cluster.Kubeconfig)

	cluster.Apply(recipes(t, "yaml")[0])
	var stored batchv1.Job
	data, err := cluster.Get("/apis/batch/v1/namespaces/" + cluster.Namespace + "/jobs/headway-wait")
	if err != nil || json.Unmarshal(data, &stored) != nil {
		t.Fatalf("%v: %s", err, data)
	}
	pod := stored.Spec.Template.Spec
	kubeconfig := cluster.KubeconfigFor(cluster.Token(cluster.Namespace, pod.ServiceAccountName))
	hook := runHeadway(t, append(pod.Containers[0].Args, "-n", cluster.Namespace, "--kubeconfig="+kubeconfig)...)

	for _, gate := range []*rig.Process{job, hook} {
		untilPrinted(t, gate, "is Progressing")
	}
	canary.Fail()
	for _, gate := range []*rig.Process{job, hook} {
		expectExit(t, gate, 1, "is Degraded")
		if regexp.MustCompile("judged without|cannot read").MatchString(gate.Log()) {
			t.Error("the recipe lacks a right")
		}
	}
}
