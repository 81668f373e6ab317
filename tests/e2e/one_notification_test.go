//go:build e2e

package e2e_test

import (
	"fmt"
	"maps"
	"testing"
	"time"

	"github.com/headway/headway/tests/internal/rig"
)

// The statuses are as the controllers and a kubelet write them. There are no controllers here to change them.
const (
	oneReplica = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: %[1]s, annotations: {deployment.kubernetes.io/revision: "1"}}
spec:
  selector: {matchLabels: {app: %[1]s}}
  template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: app, image: registry.example/%[1]s:1}]}}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: %[1]s-a
  labels: {pod-template-hash: a}
  annotations: {deployment.kubernetes.io/revision: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: %[1]s}]
spec:
  selector: {matchLabels: {app: %[1]s}}
  template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: app, image: registry.example/%[1]s:1}]}}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: %[1]s-a-1, labels: {pod-template-hash: a}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: %[1]s-a}]}
spec: {nodeName: %[2]s, containers: [{name: app, image: registry.example/%[1]s:1}]}
status: %[3]s`
	podServes = `{phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: $NOW}, {type: ContainersReady, status: "True"}]}`
	podIsLost = `{conditions: [{type: Ready, status: "False", lastTransitionTime: $NOW}, {type: ContainersReady, status: "True"}]}`
	podWaits  = `{phase: Pending, containerStatuses: [{name: app, image: "registry.example/app:1", imageID: "", ready: false, restartCount: 0,
  state: {waiting: {reason: ErrImagePull, message: '%s'}}}]}`
	nodeSays = `{apiVersion: v1, kind: Node, metadata: {name: %s}, status: {conditions: [{type: Ready, status: %q, reason: %s, lastTransitionTime: $NOW}]}}`
)

func TestOneCauseIsOneNotificationGroup(t *testing.T) {
	t.Parallel()
	cluster := rig.SharedCluster(t)
	dead, alive := cluster.Namespace+"-dead", cluster.Namespace+"-alive"
	for _, node := range []string{dead, alive} {
		cluster.Apply(fmt.Sprintf(nodeSays, node, "True", "KubeletReady"))
	}
	const onNode, pulling = 10, 30
	for i := range onNode {
		cluster.Apply(fmt.Sprintf(oneReplica, fmt.Sprint("web-", i), dead, podServes))
	}
	headway := cluster.StartHeadway("--window.grace=10s", "--window.start=10s")
	alertmanager := rig.StartAlertmanager(t)
	prometheus := rig.StartPrometheus(t, rig.PrometheusOptions{Targets: []string{headway.Address}, Labels: map[string]string{"cluster": "eu"}, Alertmanager: alertmanager})
	rig.Eventually(t, prometheus.Has(fmt.Sprintf(`count(headway_workload_pods_available == 1) == %d`, onNode)))

	cluster.Patch(fmt.Sprintf(nodeSays, dead, "Unknown", "NodeStatusUnknown"))
	for i := range onNode {
		cluster.Patch(fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: web-%d-a-1}, status: %s}`, i, podIsLost))
	}
	const failedToPull = `failed to pull and unpack image "registry.example/app:1": failed to resolve reference "registry.example/app:1": `
	for i := range pulling {
		cluster.Apply(fmt.Sprintf(oneReplica, fmt.Sprint("api-", i), alive, fmt.Sprintf(podWaits, failedToPull+`failed to do request: dial tcp: connect: connection refused`)))
	}
	cluster.Apply(fmt.Sprintf(oneReplica, "typo", alive, fmt.Sprintf(podWaits, failedToPull+`registry.example/app:1: not found`)))

	// Each group that any receiver has had, with the alerts in its latest notification.
	want := map[string]int{
		"headway-page Node/" + dead: onNode, "headway-ticket Registry/registry.example": pulling, "headway-ticket Deployment/" + cluster.Namespace + "/typo": 1,
	}
	grouped := func() error {
		got := map[string]int{}
		for _, n := range alertmanager.Notifications() {
			got[n.Receiver+" "+n.GroupLabels["cause"]] = len(n.Alerts)
		}
		if !maps.Equal(got, want) {
			return fmt.Errorf("the groups are %v, want %v", got, want)
		}
		return nil
	}
	rig.Eventually(t, grouped)
	rig.Throughout(t, 5*time.Second, grouped)
}
