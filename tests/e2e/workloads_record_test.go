//go:build e2e

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

var keepRecordings = flag.Bool("keep-recordings", false, "rewrite tests/timelines/workloads/recorded-*.jsonl")

// recordedCase is played on the real controllers under `headway record`. The recording must replay,
// with the default windows and left as it ended for an hour, to the expected verdict.
type recordedCase struct {
	name, kind string
	// first is applied. If there is a change, that is patched in once the workload is Healthy.
	first, change string
	// then acts further, if it is set.
	then func(*recording)
	// last is text that the recording must come to hold before it is stopped.
	last string

	state   string
	reasons []string
	message string
}

func initOf(image string) string {
	return fmt.Sprintf(`initContainers: [{name: migrate, image: %q}]`, image)
}

func sidecarOf(image string) string {
	return fmt.Sprintf(`initContainers: [{name: proxy, image: %q, restartPolicy: Always}]`, image)
}

const (
	surge        = "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}"
	unboundClaim = "volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]"
	thirdRun     = `"restartCount":2`
)

var recordedCases = []recordedCase{
	{
		name: "init-container-and-sidecar-roll", kind: "Deployment", state: "Healthy",
		first: workload("Deployment", podOf(soundImage, initOf(soundImage))), change: workload("Deployment", podOf(nextImage, sidecarOf(soundImage))),
	},
	{
		name: "init-container-crashes", kind: "Deployment", last: thirdRun,
		first: workload("Deployment", podOf(soundImage)), change: workload("Deployment", podOf(nextImage, initOf(rig.ImageCrashing))),
		state: "Degraded", reasons: []string{"PodCrashLooping"}, message: "init container migrate exited with code 1",
	},
	{
		name: "init-container-hangs", kind: "Deployment", last: `"name":"migrate"`,
		first: workload("Deployment", podOf(soundImage)), change: workload("Deployment", podOf(nextImage, initOf(rig.ImageHanging))),
		state: "Degraded", reasons: []string{"WorkloadRollingOut"}, message: "waits for init container migrate",
	},
	{
		name: "sidecar-crashes", kind: "StatefulSet", last: thirdRun,
		first: workload("StatefulSet", podOf(soundImage)), change: workload("StatefulSet", podOf(soundImage, sidecarOf(rig.ImageCrashing))),
		state: "Degraded", reasons: []string{"PodCrashLooping"}, message: "container proxy exited with code 1",
	},
	{
		name: "secret-is-missing", kind: "Deployment", last: "db-password",
		first: workload("Deployment", podOf(soundImage)), change: workload("Deployment", podOf(rig.ImageWithoutSecret)),
		state: "Degraded", reasons: []string{"PodCannotStart"}, message: `secret "db-password" not found`,
	},
	{
		name: "volume-never-binds", kind: "StatefulSet", first: workload("StatefulSet", podOf(soundImage), unboundClaim), last: "unbound",
		state: "Degraded", reasons: []string{"WorkloadRollingOut"}, message: "pod app-0 cannot be scheduled: pod has unbound immediate PersistentVolumeClaims",
	},
	{
		name: "surge-rolls", kind: "DaemonSet", state: "Healthy",
		first: workload("DaemonSet", podOf(soundImage), surge), change: workload("DaemonSet", podOf(nextImage), surge),
	},
	{
		name: "surge-is-wedged", kind: "DaemonSet", last: `"updatedNumberScheduled":3`,
		first: workload("DaemonSet", podOf(soundImage), surge), change: workload("DaemonSet", podOf(rig.ImageHanging), surge),
		then: func(r *recording) {
			r.untilPod(func(p *corev1.Pod) bool {
				return p.Spec.Containers[0].Image == rig.ImageHanging && p.Status.Phase == corev1.PodRunning
			})
		},
		state: "Degraded", reasons: []string{"WorkloadRollingOut"}, message: "3 of 3 pods available, 0 updated",
	},
	{
		name: "deletion-ends", kind: "Deployment", first: workload("Deployment", podOf(soundImage)), state: "Gone",
		then: func(r *recording) { r.deleteInForeground() }, last: `"delete":{"apiVersion":"apps/v1","kind":"Deployment"`,
	},
	{
		name: "deletion-hangs-on-a-pod", kind: "StatefulSet", first: workload("StatefulSet", podOf(soundImage)),
		then: func(r *recording) {
			untilHealthy(r.t, r.cluster, r.kind)
			r.cluster.Patch(`{apiVersion: v1, kind: Pod, metadata: {name: app-1, finalizers: [example.com/hold]}}`)
			r.deleteInForeground()
		},
		last:  `"delete":{"apiVersion":"v1","kind":"Pod"`,
		state: "Degraded", reasons: []string{"Deleting"}, message: "is stuck Terminating",
	},
	{
		name: "job-with-a-sidecar-completes", kind: "Job", first: workload("Job", podOf(soundImage, sidecarOf(soundImage)), "completions: 4"), state: "Healthy",
	},
	{
		name: "job-fails-by-its-failure-policy", kind: "Job", last: `"type":"Failed"`,
		first: workload("Job", podOf(rig.ImageCrashing), "podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [1]}}]}"),
		state: "Degraded", reasons: []string{"JobFailed"}, message: "failed: container app exited with code 1",
	},
	{
		name: "cronjob-fails-then-succeeds", kind: "Job", first: cronJob(rig.ImageCrashing), last: `"type":"Complete"`, state: "Healthy",
		then: func(r *recording) {
			r.until(`"type":"Failed"`)
			r.object = r.untilPod(func(p *corev1.Pod) bool { return p.Status.Phase == corev1.PodFailed }).OwnerReferences[0].Name
			r.expect(time.Now(), "Degraded", []string{"JobFailed"}, "BackoffLimitExceeded")
			r.cluster.Patch(cronJob(soundImage))
		},
	},
}

func cronJob(image string) string {
	return `{apiVersion: batch/v1, kind: CronJob, metadata: {name: app}, spec: {schedule: "* * * * *",
  jobTemplate: {spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, ` + podOf(image) + `}}}}}}`
}

// recording is one run of `headway record`.
type recording struct {
	t            *testing.T
	cluster      *rig.Cluster
	kind, object string
	path         string
	// expectations are steps to be merged into the recording, in order of time.
	expectations []expectation
}

type expectation struct {
	At     time.Time `json:"at"`
	Expect struct {
		Kind      string   `json:"kind"`
		Namespace string   `json:"namespace"`
		Name      string   `json:"name"`
		State     string   `json:"state"`
		Reasons   []string `json:"reasons,omitempty"`
		Message   string   `json:"message,omitempty"`
	} `json:"expect"`
}

func (c recordedCase) recordAndReplay(t *testing.T, cluster *rig.Cluster) {
	r := &recording{t: t, cluster: cluster, kind: c.kind, object: "app", path: rig.WriteFile(t, "recording.jsonl", "")}
	recorder := rig.Start(t, nil, "sh", "-c", `exec "$@" >"$0"`, r.path, rig.Binary(t), "record",
		"--kinds="+c.kind, "--kubeconfig="+cluster.Kubeconfig, "--kube.namespace="+cluster.Namespace)
	r.until(`"kind":"Pod","state":"up"`)
	cluster.Apply(c.first)
	if c.change != "" {
		untilHealthy(t, cluster, c.kind)
		cluster.Patch(c.change)
	}
	if c.then != nil {
		c.then(r)
	}
	if c.last == "" {
		untilHealthy(t, cluster, c.kind)
	}
	r.until(c.last)
	// The watches of the other kinds may be a moment behind.
	time.Sleep(3 * time.Second)
	recorder.Signal(syscall.SIGINT)
	recorder.Wait()

	r.expect(time.Now().Add(time.Hour), c.state, c.reasons, c.message)
	timeline := r.withExpectations()
	if output, err := exec.Command(rig.Binary(t), "replay", "--kinds=workloads", rig.WriteFile(t, "timeline.jsonl", timeline)).CombinedOutput(); err != nil {
		t.Errorf("%v:\n%s", err, output)
	}
	if *keepRecordings {
		if err := os.WriteFile(project.Path("tests", "timelines", "workloads", "recorded-"+c.name+".jsonl"), []byte(timeline), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func (r *recording) until(text string) {
	r.t.Helper()
	rig.Within(r.t, 2*rig.Patience, func() error {
		if !strings.Contains(rig.ReadFile(r.t, r.path), text) {
			return fmt.Errorf("%s is not recorded", text)
		}
		return nil
	})
}

func (r *recording) untilPod(matches func(*corev1.Pod) bool) (found *corev1.Pod) {
	r.t.Helper()
	rig.Eventually(r.t, func() error {
		for _, pod := range podsOf(r.t, r.cluster) {
			if found = &pod; matches(found) {
				return nil
			}
		}
		return fmt.Errorf("no pod of %s is as wanted", r.cluster.Namespace)
	})
	return found
}

func (r *recording) deleteInForeground() {
	r.t.Helper()
	untilHealthy(r.t, r.cluster, r.kind)
	kubectl := rig.Start(r.t, nil, "kubectl", "--kubeconfig="+r.cluster.Kubeconfig, "-n", r.cluster.Namespace,
		"delete", r.kind, r.object, "--cascade=foreground", "--wait=false")
	expectExit(r.t, kubectl, 0)
}

func (r *recording) expect(at time.Time, state string, reasons []string, message string) {
	e := expectation{At: at.UTC().Truncate(time.Millisecond)}
	e.Expect.Kind, e.Expect.Namespace, e.Expect.Name = r.kind, r.cluster.Namespace, r.object
	e.Expect.State, e.Expect.Reasons, e.Expect.Message = state, reasons, message
	r.expectations = append(r.expectations, e)
}

func (r *recording) withExpectations() string {
	var merged strings.Builder
	pending := r.expectations
	writeUntil := func(at time.Time) {
		for ; len(pending) > 0 && pending[0].At.Before(at); pending = pending[1:] {
			if err := json.NewEncoder(&merged).Encode(pending[0]); err != nil {
				r.t.Fatal(err)
			}
		}
	}
	for line := range strings.Lines(rig.ReadFile(r.t, r.path)) {
		var step struct{ At time.Time }
		if err := json.Unmarshal([]byte(line), &step); err != nil {
			r.t.Fatal(err)
		}
		writeUntil(step.At)
		merged.WriteString(line)
	}
	writeUntil(time.Now().Add(24 * time.Hour))
	return merged.String()
}

func podsOf(t *testing.T, cluster *rig.Cluster) []corev1.Pod {
	t.Helper()
	var list corev1.PodList
	body, err := cluster.Get("/api/v1/namespaces/" + cluster.Namespace + "/pods")
	if err == nil {
		err = json.Unmarshal(body, &list)
	}
	if err != nil {
		t.Fatal(err)
	}
	return list.Items
}
