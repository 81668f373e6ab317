package rig

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headway/headway/tests/internal/project"
)

// MinimalCRDs names the environment variable that keeps upstream's CRDs out.
const MinimalCRDs = "HEADWAY_MINIMAL_CRDS"

type crd struct{ kind, plural, group, version string }

var crds = []crd{
	{"KafkaCluster", "kafkaclusters", "kafka.banzaicloud.io", "v1beta1"},
	{"Canary", "canaries", "flagger.app", "v1beta1"},
	{"ScaledObject", "scaledobjects", "keda.sh", "v1alpha1"},
	{"Kafka", "kafkas", "kafka.strimzi.io", "v1"},
	{"KafkaNodePool", "kafkanodepools", "kafka.strimzi.io", "v1"},
	{"StrimziPodSet", "strimzipodsets", "core.strimzi.io", "v1"},
	{"Rollout", "rollouts", "argoproj.io", "v1alpha1"},
	{"AnalysisRun", "analysisruns", "argoproj.io", "v1alpha1"},
	{"WorkloadDeployment", "workloaddeployments", "runtime.wasmcloud.dev", "v1alpha1"},
	{"WorkloadReplicaSet", "workloadreplicasets", "runtime.wasmcloud.dev", "v1alpha1"},
	{"Workload", "workloads", "runtime.wasmcloud.dev", "v1alpha1"},
	{"Host", "hosts", "runtime.wasmcloud.dev", "v1alpha1"},
}

func (d crd) name() string { return d.plural + "." + d.group }

func (d crd) minimal() string {
	return fmt.Sprintf(`apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %s}
spec:
  group: %s
  names: {kind: %s, plural: %s}
  scope: Namespaced
  versions:
    - name: %s
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
`, d.name(), d.group, d.kind, d.plural, d.version)
}

// InstallCRDs installs the CRDs of the kinds, or without any of all that Headway reads, and waits
// until they are served. They are upstream's if ../shared/crds holds them and MinimalCRDs
// is not set, and else have no schema.
func (c *Cluster) InstallCRDs(kinds ...string) {
	c.t.Helper()
	wanted := c.crdsOf(kinds)
	for _, d := range wanted {
		definition := c.definitionOf(d)
		delete(definition.Object, "status")
		must(c.t, c.apply(definition))
	}
	for _, d := range wanted {
		client := c.client(schema.GroupVersionKind{Group: d.group, Version: d.version, Kind: d.kind}, "")
		Eventually(c.t, func() error {
			_, err := client.List(c.t.Context(), metav1.ListOptions{})
			return err
		})
	}
}

// DeleteCRD deletes a kind with all its objects, and waits until it has gone.
func (c *Cluster) DeleteCRD(kind string) {
	c.t.Helper()
	d := c.crdsOf([]string{kind})[0]
	c.Delete(d.minimal())
	Eventually(c.t, func() error {
		if _, err := c.Get("/apis/apiextensions.k8s.io/v1/customresourcedefinitions/" + d.name()); err == nil {
			return fmt.Errorf("%s is still there", d.name())
		}
		return nil
	})
}

func (c *Cluster) crdsOf(kinds []string) []crd {
	c.t.Helper()
	found := slices.DeleteFunc(slices.Clone(crds), func(d crd) bool { return len(kinds) > 0 && !slices.Contains(kinds, d.kind) })
	if len(found) < len(kinds) {
		c.t.Fatalf("the rig lacks a CRD for one of %s", strings.Join(kinds, ", "))
	}
	return found
}

func (c *Cluster) definitionOf(d crd) *unstructured.Unstructured {
	c.t.Helper()
	files, err := filepath.Glob(project.Path("..", "shared", "crds", "*.yaml"))
	must(c.t, err)
	if os.Getenv(MinimalCRDs) != "" {
		files = nil
	}
	for _, file := range files {
		// The files are large, so only one that names the kind is parsed.
		if text := ReadFile(c.t, file); strings.Contains(text, "name: "+d.name()) {
			for _, definition := range c.parse(text) {
				if definition.GetName() == d.name() {
					return definition
				}
			}
		}
	}
	return c.parse(d.minimal())[0]
}
