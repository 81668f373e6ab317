//go:build chaos || soak

package chaos_test

import (
	"fmt"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	containers = `containers: [{name: app, image: "registry.example/app:1"}]`

	podReady    = `{phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "$NOW"}]}`
	podCrashing = `{phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "$NOW"}],
  containerStatuses: [{name: app, image: app, imageID: "", ready: false, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}`
)

// podSet plays the controller and the kubelet for the pods of one ReplicaSet or Job. No name is used twice.
type podSet struct {
	cluster *rig.Cluster
	// owner is the start of the owner's manifest, and reference is how a pod names it.
	name, owner, reference string
	// The pods that exist are numbered from first up to next.
	first, next int
}

func newPodSet(cluster *rig.Cluster, apiVersion, kind, name string) *podSet {
	return &podSet{
		cluster: cluster, name: name,
		owner:     fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %s}\n", apiVersion, kind, name),
		reference: fmt.Sprintf("{apiVersion: %s, kind: %s, name: %s}", apiVersion, kind, name),
	}
}

func (s *podSet) addPod(status string) {
	s.cluster.Apply(fmt.Sprintf(`apiVersion: v1
kind: Pod
metadata: {name: %s-%d, labels: {pod-template-hash: v1}, ownerReferences: [%s]}
spec: {%s}
status: %s`, s.name, s.next, s.reference, containers, status))
	s.next++
}

func (s *podSet) deleteOldestPod() {
	s.cluster.Delete(fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: %s-%d}}", s.name, s.first))
	s.first++
}

// delete removes the owner and its pods.
func (s *podSet) delete() {
	s.cluster.Delete(s.owner)
	for s.first < s.next {
		s.deleteOldestPod()
	}
}

// runPods gives a Deployment that exists a ReplicaSet, and pods with that status.
func runPods(cluster *rig.Cluster, deployment string, replicas int, status string) *podSet {
	cluster.Apply(fmt.Sprintf(`apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: %[1]s-v1, labels: {pod-template-hash: v1}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: %[1]s}]}
spec: {replicas: %[2]d, selector: {matchLabels: {app: %[1]s}}, template: {metadata: {labels: {app: %[1]s}}, spec: {%[3]s}}}
status: {replicas: %[2]d, readyReplicas: %[2]d, availableReplicas: %[2]d}`, deployment, replicas, containers))
	pods := newPodSet(cluster, "apps/v1", "ReplicaSet", deployment+"-v1")
	for range replicas {
		pods.addPod(status)
	}
	return pods
}

// deployment has one pod.
type deployment struct {
	id   health.ObjectID
	pods *podSet
}

func newDeployment(cluster *rig.Cluster, name, podStatus string) deployment {
	cluster.Apply(fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: %[1]s}
spec: {replicas: 1, selector: {matchLabels: {app: %[1]s}}, template: {metadata: {labels: {app: %[1]s}}, spec: {%[2]s}}}
status: {observedGeneration: $GENERATION, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}`, name, containers))
	return deployment{health.ObjectID{Kind: "Deployment", Namespace: cluster.Namespace, Name: name}, runPods(cluster, name, 1, podStatus)}
}

func (d deployment) delete() {
	d.pods.cluster.Delete("{apiVersion: apps/v1, kind: Deployment, metadata: {name: " + d.id.Name + "}}")
	d.pods.delete()
}

// job has one pod.
type job struct {
	id health.ObjectID
	*podSet
}

func startJob(cluster *rig.Cluster, name string) job {
	j := job{health.ObjectID{Kind: "Job", Namespace: cluster.Namespace, Name: name}, newPodSet(cluster, "batch/v1", "Job", name)}
	cluster.Apply(j.owner + "spec: {template: {spec: {restartPolicy: Never, " + containers + "}}}\n" + `status: {active: 1, startTime: "$NOW"}`)
	j.addPod(podReady)
	return j
}

func (j job) succeed() {
	j.end(`succeeded: 1, completionTime: "$NOW"`, "SuccessCriteriaMet", "Complete")
}

func (j job) fail() { j.end("failed: 1", "FailureTarget", "Failed") }

// end sets both conditions, since the API server refuses the final one without the interim one.
func (j job) end(fields, interim, final string) {
	j.cluster.Patch(j.owner + fmt.Sprintf(`status: {active: 0, %s, conditions: [
  {type: %s, status: "True", lastTransitionTime: "$NOW"}, {type: %s, status: "True", lastTransitionTime: "$NOW"}]}`, fields, interim, final))
}
