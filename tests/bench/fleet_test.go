//go:build bench

package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"
	"text/template"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	canaries      = 2000
	kafkaClusters = 200
	namespaces    = 50
	// rollingShare is one in how many objects roll.
	rollingShare = 20
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func nameOf(template string, i int) (namespace, name string) {
	return fmt.Sprintf("team-%02d", i%namespaces), fmt.Sprintf("%s-%05d", strings.ToLower(template), i)
}

// copies yields the manifests of count copies of a template in testdata.
func copies(name string, argument any, count int) iter.Seq[document.Manifest] {
	return copiesFor(name, name, argument, count)
}

// copiesFor names them as the copies of another template, owner, are named.
func copiesFor(owner, name string, argument any, count int) iter.Seq[document.Manifest] {
	list := func(items ...any) []any { return items }
	var text bytes.Buffer
	templates := template.Must(template.New("").Funcs(template.FuncMap{"list": list}).ParseGlob("testdata/*.yaml.tmpl"))
	must(0, templates.ExecuteTemplate(&text, name, argument))
	var originals []document.Manifest
	for doc, err := range document.Split(&text, 1<<24) {
		originals = append(originals, must(document.Manifests(must(doc, err).JSON))...)
	}
	then := time.Now().Add(-time.Hour).UTC().Format(time.RFC3339)
	return func(yield func(document.Manifest) bool) {
		for i := range count {
			namespace, name := nameOf(owner, i)
			replacer := strings.NewReplacer("POD_NAME", "POD_NAME", "NAME", name, "SPACE", namespace, "THEN", then)
			for _, manifest := range originals {
				manifest.JSON = []byte(replacer.Replace(string(manifest.JSON)))
				if !yield(manifest) {
					return
				}
			}
		}
	}
}

// resourceOf returns the first resource of that kind, which for pods is Koperator's.
func resourceOf(kind string) *system.Resource {
	for _, resource := range system.Resources(slices.Concat(kinds.BuiltIn(), workloads.Systems())) {
		if resource.Kind == kind && (kind != "Pod" || resource.Selector["app"] == "kafka") {
			return resource
		}
	}
	panic("no resource " + kind)
}

func clientFor(cluster *rig.Cluster, kind, namespace string) dynamic.ResourceInterface {
	resource := resourceOf(kind)
	groupVersion := resource.GroupKind().WithVersion(resource.Versions[0]).GroupVersion()
	return cluster.Client.Resource(groupVersion.WithResource(resource.Plural)).Namespace(namespace)
}

func startEmptyCluster(b *testing.B) *rig.Cluster {
	cluster := rig.StartCluster(b)
	for i := range namespaces {
		namespace, _ := nameOf("", i)
		cluster.Apply("{apiVersion: v1, kind: Namespace, metadata: {name: " + namespace + "}}")
	}
	return cluster
}

// startFleet returns an API server that holds the canaries and Kafka clusters.
func startFleet(b *testing.B) *rig.Cluster {
	cluster := startEmptyCluster(b)
	cluster.InstallCRDs("Canary", "KafkaCluster")
	fill(b, cluster, "canary", nil, canaries)
	fill(b, cluster, "kafka", 3, kafkaClusters)
	return cluster
}

// create writes an object and then its status, and returns its UID.
func create(b *testing.B, cluster *rig.Cluster, manifest document.Manifest) string {
	var object unstructured.Unstructured
	must(0, json.Unmarshal(manifest.JSON, &object))
	client := clientFor(cluster, manifest.Kind, object.GetNamespace())
	made := must(client.Create(b.Context(), &object, metav1.CreateOptions{FieldValidation: metav1.FieldValidationStrict}))
	if status, has := object.Object["status"]; has {
		made.Object["status"] = status
		must(client.UpdateStatus(b.Context(), made, metav1.UpdateOptions{}))
	}
	return string(made.GetUID())
}

func patchStatus(b *testing.B, cluster *rig.Cluster, kind, namespace, name, status string) {
	must(clientFor(cluster, kind, namespace).Patch(b.Context(), name, types.MergePatchType, []byte(`{"status":`+status+`}`), metav1.PatchOptions{}, "status"))
}

// roll moves a twentieth of the fleet on by one step of a rollout.
func roll(b *testing.B, cluster *rig.Cluster, step int) {
	for i := range canaries / rollingShare {
		stepCanary(b, cluster, i, step)
	}
	for i := range kafkaClusters / rollingShare {
		namespace, name := nameOf("kafka", i)
		patchStatus(b, cluster, "KafkaCluster", namespace, name, fmt.Sprintf(`{"state":"ClusterRollingUpgrading","brokersState":{
			"%d":{"configurationState":"ConfigInSync"},"%d":{"configurationState":"ConfigOutOfSync"}}}`, (step+2)%3, step%3))
	}
}

func stepCanary(b *testing.B, cluster *rig.Cluster, i, weight int) {
	namespace, name := nameOf("canary", i)
	patchStatus(b, cluster, "Canary", namespace, name, fmt.Sprintf(`{"phase":"Progressing","canaryWeight":%d,"lastAppliedSpec":"next","lastTransitionTime":%q}`,
		weight, time.Now().UTC().Format(time.RFC3339)))
}
