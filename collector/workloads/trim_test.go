package workloads

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/headway/headway/internal/system"
)

const (
	secret = "hunter2"
	meta   = `metadata: {name: a, labels: {token: hunter2, pod-template-hash: h, controller-revision-hash: h}, ownerReferences: [{kind: %s, name: web-h}],
  annotations: {note: hunter2, deployment.kubernetes.io/revision: "3"}`
	template = `template: {spec: {containers: [{name: app, args: [hunter2], env: [{name: PASSWORD, value: hunter2}]}]}}`
	lastRun  = `{terminated: {exitCode: 137, reason: OOMKilled, message: hunter2, startedAt: "2026-01-01T00:00:00Z", finishedAt: "2026-01-01T00:01:00Z"}}`
)

func decode(t *testing.T, resource *system.Resource, text string) system.Object {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	object, err := resource.Decode(data)
	if err != nil || object.Head().Damage != "" {
		t.Fatalf("%v in %+v", err, object)
	}
	return object
}

func TestARecordedObjectReadsBackTheSameAndHoldsNoSecret(t *testing.T) {
	podWith := func(status string) string { return "spec: {nodeName: n1, restartPolicy: Never}\nstatus: " + status }
	for _, c := range []struct {
		resource     *system.Resource
		fields, kept string
	}{
		{allPods, podWith(`{phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}]}`), "n1"},
		{allPods, podWith(`{phase: Running, conditions: [{type: Ready, status: "False"}, {type: ContainersReady, status: "True"}]}`), "ContainersReady"},
		{allPods, podWith(`{phase: Running, conditions: [{type: Ready, status: "False", reason: ReadinessGatesNotReady, message: hunter2}]}`), "Gates"},
		{allPods, podWith(`{phase: Failed, reason: Evicted, message: hunter2, containerStatuses: [{name: app, state: ` + lastRun + `}]}`), "Evicted"},
		{allPods, podWith(`{conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/9 nodes are available: ` +
			`2 node(s) had untolerated taint {a: b}, 7 Insufficient cpu. preemption: 0/9 nodes are available: 9 No victims."}]}`),
			`"Insufficient cpu, node(s) had untolerated taint {a: b}"`},
		{allPods, podWith(`{initContainerStatuses: [{name: proxy, ready: true, restartCount: 4, state: {running: {startedAt: "2026-01-01T00:02:00Z"}}, lastState: ` + lastRun + `}],
  containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff, message: hunter2}}, lastState: ` + lastRun + `}]}`), "proxy"},
		{allPods, podWith(`{containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: ErrImagePull, message: "https://r/blob?sig=hunter2"}}}]}`), "web:2"},
		{allPods, podWith(`{containerStatuses: [{name: app, state: {waiting: {reason: RunContainerError, message: "invalid environment variable P=hunter2"}}}]}`), "RunContainerError"},
		{allPods, podWith(`{containerStatuses: [{name: app, state: {waiting: {reason: CreateContainerConfigError, message: "couldn't find key url in Secret shop/db"}}}]}`), "shop/db"},
		{replicaSets, "spec: {replicas: 2, " + template + "}\nstatus: {replicas: 2, availableReplicas: 1}", `revision":"3"`},
		{deployments, "spec: {replicas: 0, paused: true, strategy: {type: Recreate}, " + template + `}
status: {conditions: [{type: ReplicaFailure, status: "True", message: 'admission webhook "policy.example" denied the request: hunter2 is weak'}]}`, "policy.example"},
		{statefulSets, "spec: {ordinals: {start: 4}, updateStrategy: {rollingUpdate: {partition: 2}}, " + template + "}\nstatus: {readyReplicas: 1, currentReplicas: 1}", "partition"},
		{daemonSets, "spec: {updateStrategy: {rollingUpdate: {maxSurge: 10%}}, " + template + "}", "maxSurge"},
		{controllerRevisions, "revision: 7\ndata: {spec: {" + template + "}}", "7"},
		{jobs, "spec: {parallelism: 0, " + template + "}\nstatus: {ready: 0, conditions: [{type: Failed, status: \"True\", message: hunter2}]}", "Failed"},
	} {
		for _, rest := range []string{"}", `, deletionTimestamp: "2026-01-01T00:05:00Z", deletionGracePeriodSeconds: 30}`} {
			for _, owner := range []string{kindReplicaSet, kindStatefulSet} {
				trimmed := decode(t, c.resource, fmt.Sprintf(meta, owner)+rest+"\n"+c.fields)
				recorded, err := json.Marshal(trimmed)
				if err != nil || strings.Contains(string(recorded), secret) || !strings.Contains(string(recorded), c.kept) {
					t.Errorf("want %s and no secret in %s (%v)", c.kept, recorded, err)
				}
				if again := decode(t, c.resource, string(recorded)); !reflect.DeepEqual(trimmed, again) {
					t.Errorf("%s reads back as %+v, from %+v", recorded, again, trimmed)
				}
			}
		}
	}
}

func TestWhatIsKeptOfAPodIsBounded(t *testing.T) {
	long := strings.Repeat("é", 100_000)
	statuses := strings.Repeat(`{name: idle, state: {running: {}}}, `, 500) + `{name: app, image: ` + long + `, state: {waiting: {reason: InvalidImageName}}}`
	trimmed := decode(t, allPods, `{metadata: {name: a}, status: {containerStatuses: [`+statuses+`], conditions: [{type: PodScheduled, status: "False", message: `+long+`}]}}`)
	if recorded, _ := json.Marshal(trimmed); len(recorded) > 2000 || !strings.Contains(string(recorded), "InvalidImageName") {
		t.Errorf("%d bytes are kept: %.3000s", len(recorded), recorded)
	}
}
