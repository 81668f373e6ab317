//go:build chaos

package chaos_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headway/headway/tests/internal/rig"
)

const (
	firstImage, secondImage = "registry.example/app:1", "registry.example/app:2"
	clusterPatience         = 6 * time.Minute

	// With three odd Jobs and two odd CronJobs, these make 200 workloads.
	deployments, statefulSets, daemonSets, soundJobs, nightlyJobs = 120, 30, 5, 22, 18
)

// mixedCluster plays the people and pipelines of a cluster. Its sound workloads are named after their kind.
type mixedCluster struct {
	*rig.Cluster
	t *testing.T
}

func podTemplate(name, image, fields string) string {
	return fmt.Sprintf("template: {metadata: {labels: {app: %s}}, spec: {containers: [{name: app, image: %q}], %s}}", name, image, fields)
}

func (c *mixedCluster) server(kind, name, image, podFields string) string {
	return fmt.Sprintf("{apiVersion: apps/v1, kind: %s, metadata: {name: %s}, spec: {selector: {matchLabels: {app: %[2]s}}, %s}}", kind, name, podTemplate(name, image, podFields))
}

func (c *mixedCluster) job(name, metadata, fields, image, podFields string) string {
	return fmt.Sprintf("{apiVersion: batch/v1, kind: Job, metadata: {name: %s, %s}, spec: {%s, %s}}", name, metadata, podTemplate(name, image, "restartPolicy: Never, "+podFields), fields)
}

// cronJob keeps no Job. Its pods stay off the node that is drained, where an eviction would fail a run.
func (c *mixedCluster) cronJob(name, fields, image string) string {
	return fmt.Sprintf("{apiVersion: batch/v1, kind: CronJob, metadata: {name: %s}, spec: {%s, failedJobsHistoryLimit: 0, successfulJobsHistoryLimit: 0, "+
		"jobTemplate: {spec: {backoffLimit: 0, %s}}}}", name, fields, podTemplate(name, image, "restartPolicy: Never, nodeName: node-3"))
}

// each calls do for every step-th of the first count workloads of a kind.
func (c *mixedCluster) each(kind string, count, step int, do func(kind, name string)) {
	for i := 0; i < count; i += step {
		do(kind, fmt.Sprint("sound-", strings.ToLower(kind), "-", i))
	}
}

func (c *mixedCluster) eachServer(step int, do func(kind, name string)) {
	c.each("Deployment", deployments, step, do)
	c.each("StatefulSet", statefulSets, step, do)
	c.each("DaemonSet", daemonSets, step, do)
}

func (c *mixedCluster) install() {
	c.eachServer(1, func(kind, name string) { c.Apply(c.server(kind, name, firstImage, "")) })
	c.each("Job", soundJobs, 1, func(_, name string) { c.Apply(c.job(name, "", "completions: 2", firstImage, "")) })
	c.Apply(c.job("queued", "labels: {kueue.x-k8s.io/queue-name: research}", "suspend: true", firstImage, ""))
	c.Apply(c.job("gated", "", "", firstImage, "schedulingGates: [{name: example.com/turn}]"))
	// No controller touches a Job that is managed by another, so this one can be given a past.
	c.Apply(c.job("failed-last-week", "", "managedBy: example.com/none", firstImage, ""))
	c.Patch(fmt.Sprintf(`{apiVersion: batch/v1, kind: Job, metadata: {name: failed-last-week}, status: {startTime: %[1]q, failed: 1, conditions: [
  {type: FailureTarget, status: "True", lastTransitionTime: %[1]q}, {type: Failed, status: "True", lastTransitionTime: %[1]q}]}}`, time.Now().AddDate(0, 0, -7).UTC().Format(time.RFC3339)))
	c.Apply(c.cronJob("suspended", `schedule: "* * * * *", suspend: true`, firstImage))
	c.Apply(c.cronJob("each-minute", `schedule: "* * * * *", concurrencyPolicy: Forbid`, firstImage))
	// These two serve until they are given a bad release.
	c.Apply(c.server("Deployment", "bad-image", firstImage, "nodeName: node-3"))
	c.Apply(c.server("StatefulSet", "crashes", firstImage, "nodeName: node-3"))
}

func (c *mixedCluster) plant() {
	c.Patch(c.server("Deployment", "bad-image", rig.ImageMissing, ""))
	c.Patch(c.server("StatefulSet", "crashes", rig.ImageCrashing, ""))
	c.Apply(c.job("fails", "", "backoffLimit: 0", rig.ImageCrashing, "nodeName: node-3"))
	c.Apply(c.cronJob("fails-each-minute", `schedule: "* * * * *"`, rig.ImageCrashing))
	c.Apply(c.cronJob("never-starts", `schedule: "* * * * *", startingDeadlineSeconds: 0`, firstImage))
}

// scheduleTheNight makes CronJobs in three zones, whose one run of the day is due in a minute or two.
func (c *mixedCluster) scheduleTheNight() {
	zones := []*time.Location{time.FixedZone("Etc/UTC", 0), time.FixedZone("Asia/Kolkata", 19800), time.FixedZone("Pacific/Honolulu", -36000)}
	for i := range nightlyJobs {
		due := time.Now().Add(2 * time.Minute).In(zones[i%len(zones)])
		c.Apply(c.cronJob(fmt.Sprint("nightly-", i), fmt.Sprintf(`schedule: "%d %d * * *", timeZone: %s`, due.Minute(), due.Hour(), due.Location()), firstImage))
	}
}

func (c *mixedCluster) nightHasPassed() error {
	var list batchv1.CronJobList
	c.list("/apis/batch/v1", "cronjobs", &list)
	for _, cronJob := range list.Items {
		if strings.HasPrefix(cronJob.Name, "nightly-") && cronJob.Status.LastSuccessfulTime == nil {
			return fmt.Errorf("%s has not succeeded", cronJob.Name)
		}
	}
	return nil
}

func (c *mixedCluster) release() {
	c.eachServer(3, func(kind, name string) { c.Patch(c.server(kind, name, secondImage, "")) })
}

// scale takes some workloads up to three replicas, and half of those down to none.
func (c *mixedCluster) scale() {
	to := func(replicas int) func(kind, name string) {
		return func(kind, name string) {
			c.Patch(fmt.Sprintf("{apiVersion: apps/v1, kind: %s, metadata: {name: %s}, spec: {replicas: %d}}", kind, name, replicas))
		}
	}
	c.each("Deployment", deployments, 10, to(3))
	c.each("StatefulSet", statefulSets, 5, to(3))
	c.settle("scaling up")
	c.each("Deployment", deployments, 20, to(0))
	c.each("StatefulSet", statefulSets, 10, to(0))
}

// drain does as kubectl does: it cordons the node, and evicts every pod but those of DaemonSets.
func (c *mixedCluster) drain(node string) {
	c.Patch("{apiVersion: v1, kind: Node, metadata: {name: " + node + "}, spec: {unschedulable: true}}")
	var list corev1.PodList
	c.list("/api/v1", "pods", &list)
	client, evicted := c.Client.Resource(corev1.SchemeGroupVersion.WithResource("pods")).Namespace(c.Namespace), 0
	for _, pod := range list.Items {
		if pod.Spec.NodeName != node || pod.OwnerReferences[0].Kind == "DaemonSet" || pod.DeletionTimestamp != nil {
			continue
		}
		eviction := &unstructured.Unstructured{}
		eviction.SetAPIVersion("policy/v1")
		eviction.SetKind("Eviction")
		eviction.SetName(pod.Name)
		if _, err := client.Create(c.t.Context(), eviction, metav1.CreateOptions{}, "eviction"); err != nil {
			c.t.Fatal(err)
		}
		evicted++
	}
	if c.t.Logf("evicted %d pods", evicted); evicted == 0 {
		c.t.Fatal("the node was empty")
	}
}

// settle waits, by the controllers' own statuses, until every sound workload has all its pods.
func (c *mixedCluster) settle(step string) {
	began := time.Now()
	rig.Within(c.t, clusterPatience, func() error {
		time.Sleep(2 * time.Second)
		for _, resource := range []string{"deployments", "statefulsets", "daemonsets"} {
			var list struct{ Items []serverStatus }
			c.list("/apis/apps/v1", resource, &list)
			for _, w := range list.Items {
				if (strings.HasPrefix(w.Metadata.Name, "sound-") || w.Metadata.Generation == 1) && !w.isSettled() {
					return fmt.Errorf("after %s, %s has %+v", step, w.Metadata.Name, w.Status)
				}
			}
		}
		return nil
	})
	c.t.Logf("settled %s after %s", time.Since(began).Round(time.Second), step)
}

// serverStatus has the counts of a Deployment or StatefulSet, and those of a DaemonSet.
type serverStatus struct {
	Metadata metav1.ObjectMeta
	Spec     struct{ Replicas int }
	Status   struct {
		ObservedGeneration                                              int64
		Replicas, UpdatedReplicas, AvailableReplicas                    int
		DesiredNumberScheduled, UpdatedNumberScheduled, NumberAvailable int
	}
}

func (w serverStatus) isSettled() bool {
	s, wanted := w.Status, w.Spec.Replicas
	return s.ObservedGeneration == w.Metadata.Generation && s.Replicas == wanted && s.UpdatedReplicas == wanted && s.AvailableReplicas == wanted &&
		s.UpdatedNumberScheduled == s.DesiredNumberScheduled && s.NumberAvailable == s.DesiredNumberScheduled
}

func (c *mixedCluster) list(api, resource string, into any) {
	body, err := c.Get(api + "/namespaces/" + c.Namespace + "/" + resource)
	if err == nil {
		err = json.Unmarshal(body, into)
	}
	if err != nil {
		c.t.Fatal(err)
	}
}
