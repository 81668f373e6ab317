package timelines

import (
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/timeline"
)

const (
	deployment = `{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: web, generation: 2,
		annotations: {deployment.kubernetes.io/revision: "N", kubernetes.io/change-cause: set env PASSWORD=hunter2}, managedFields: [
		{manager: helm, time: 2025-12-31T23:00:00Z, fieldsV1: {f:spec: {f:template: {}}}}, {manager: scaler, time: 2025-12-31T23:30:00Z, fieldsV1: {f:spec: {}}}]},
		status: {observedGeneration: 2}}`
	replicaSet = `{apiVersion: apps/v1, kind: ReplicaSet, metadata: {namespace: shop, name: web-N, creationTimestamp: 2025-12-31T2N:00:00Z,
		annotations: {deployment.kubernetes.io/revision: "N"},
		labels: {rollouts-pod-template-hash: "N"}, ownerReferences: [{kind: KIND, name: web}]},
		spec: {replicas: WANTED, template: {spec: {containers: [{image: "proxy:1"}, {image: "u:hunter2@r.example/web:N"}]}}}}`
	statefulSet = `{apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: shop, name: web, generation: N},
		spec: {template: {spec: {containers: [{image: "db:N"}], initContainers: [{image: "db:N"}]}}}, status: {observedGeneration: SEEN, updateRevision: web-SEEN}}`
)

func TestWhatChanged(t *testing.T) {
	apply := func(at, object string, pairs ...string) string {
		return "{at: " + at + ", apply: " + strings.NewReplacer(append(pairs, "KIND", "Deployment", "WANTED", "1")...).Replace(object) + "}\n---\n"
	}
	const meta = "metadata: {namespace: shop, name: web, generation: 2}"
	const images = "from r.example/web:1 to r.example/web:2 (revision 2)"
	registry, err := kinds.All()
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ steps, want string }{
		"a Deployment at first sight": {
			apply("0s", deployment, "N", "2") + apply("0s", replicaSet, "N", "1") + apply("0s", replicaSet, "N", "2"),
			images + " at 22:00 by helm: set env PASSWORD=xxxxx",
		},
		"a Deployment whose old pods went first": {
			apply("0s", deployment, "N", "1") + apply("0s", replicaSet, "N", "1") + apply("1m", replicaSet, "N", "1", "WANTED", "0") +
				apply("2m", replicaSet, "N", "2") + apply("2m", deployment, "N", "2"),
			images + " at 22:00",
		},
		"a Canary has its target's": {
			apply("0s", deployment, "N", "2") + apply("0s", replicaSet, "N", "1") + apply("0s", replicaSet, "N", "2") +
				apply("0s", `{apiVersion: flagger.app/v1beta1, kind: Canary, `+meta+`, spec: {targetRef: {kind: Deployment, name: web}}}`),
			images,
		},
		"a StatefulSet, from memory": {
			apply("0s", statefulSet, "SEEN", "1", "N", "1") + apply("1m", statefulSet, "SEEN", "1", "N", "2") + apply("2m", statefulSet, "SEEN", "2", "N", "2"),
			"from db:1 to db:2 (revision web-2) at 00:02",
		},
		"a Rollout": {
			apply("0s", replicaSet, "KIND", "Rollout", "N", "1") + apply("0s", replicaSet, "KIND", "Rollout", "N", "2") +
				apply("0s", `{apiVersion: argoproj.io/v1alpha1, kind: Rollout, status: {stableRS: "1", currentPodHash: "2"},
					metadata: {namespace: shop, name: web, annotations: {rollout.argoproj.io/revision: "2"}}}`),
			images,
		},
		"Strimzi": {
			apply("0s", `{apiVersion: kafka.strimzi.io/v1, kind: Kafka, `+meta+`, spec: {kafka: {version: 4.1.0}}, status: {kafkaVersion: 4.0.0}}`),
			"from 4.0.0 to 4.1.0",
		},
		"Koperator": {
			apply("0s", `{apiVersion: kafka.banzaicloud.io/v1beta1, kind: KafkaCluster, `+meta+`, spec: {clusterImage: "kafka:4", brokers: [{id: 1}, {id: 2}]},
				status: {brokersState: {"1": {image: "kafka:4"}, "2": {image: "kafka:3"}}}}`),
			"from kafka:3 to kafka:4",
		},
		"a HelmRelease that was rolled back": {
			apply("0s", `{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, `+meta+`, status: {lastAttemptedRevision: 1.1.0, history: [
				{name: web, version: 5, status: deployed, chartVersion: 1.0.0}, {name: web, version: 4, status: failed, chartVersion: 1.1.0, lastDeployed: 2025-12-31T22:00:00Z}]}}`),
			"from 1.0.0 to 1.1.0 at 22:00 by :  release web, revision 4",
		},
		"a Kustomization": {
			apply("0s", `{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, `+meta+`, spec: {sourceRef: {kind: GitRepository, name: git}},
				status: {lastAppliedRevision: "main@sha1:a1", lastAttemptedRevision: "main@sha1:b2"}}`),
			"from main@sha1:a1 to main@sha1:b2",
		},
	} {
		played, err := timeline.Read(name, strings.NewReader(c.steps), registry.Systems())
		if err != nil {
			t.Fatal(err)
		}
		player := timeline.NewPlayer(played, timeline.DefaultOptions())
		for moment := range player.Until(played.End().Add(time.Minute)) {
			_ = moment
		}
		objects := player.Snapshot().Objects
		if len(objects) != 1 || objects[0].Change == nil {
			t.Errorf("%s: want one object with a change, got %+v", name, objects)
			continue
		}
		change := objects[0].Change
		if got := change.What() + " at " + change.At.Format("15:04") + " by " + change.Manager + ": " + change.Note + " " + change.Helm; !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
