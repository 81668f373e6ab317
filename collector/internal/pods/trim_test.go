package pods

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/headway/headway/internal/system"
)

var anyPods = Resource(system.Resource{})

func decode(t *testing.T, text string) *Pod {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	object, err := anyPods.Decode(data)
	if err != nil || object.Head().Damage != "" {
		t.Fatalf("%v in %+v", err, object)
	}
	return object.(*Pod)
}

func TestARecordedPodReadsBackTheSameAndHoldsNoSecret(t *testing.T) {
	const (
		pod = `{metadata: {name: a, labels: {token: hunter2, pod-template-hash: h, controller-revision-hash: h}, ownerReferences: [{kind: %s, name: web-h}]%s},
  spec: {nodeName: n1, restartPolicy: Never, initContainers: [{name: proxy, restartPolicy: Always}], containers: [{name: app, args: [hunter2]}]}, status: {%s}}`
		lastRun = `{terminated: {exitCode: 137, reason: OOMKilled, message: hunter2, startedAt: "2026-01-01T00:00:00Z", finishedAt: "2026-01-01T00:01:00Z"}}`
		running = `{running: {startedAt: "2026-01-01T00:02:00Z"}}`
	)
	app := func(fields string) string { return `containerStatuses: [{name: app, ` + fields + `}]` }
	for kept, status := range map[string]string{
		"n1":              `phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}]`,
		"ContainersReady": `phase: Running, conditions: [{type: Ready, status: "False"}, {type: ContainersReady, status: "True"}]`,
		"Gates":           `phase: Running, conditions: [{type: Ready, status: "False", reason: ReadinessGatesNotReady, message: hunter2}]`,
		"Preemption":      `conditions: [{type: DisruptionTarget, status: "True", reason: PreemptionByScheduler, message: hunter2, lastTransitionTime: "2026-01-01T00:00:00Z"}]`,
		"low on resource": `phase: Failed, reason: Evicted, message: "The node was low on resource: memory. hunter2", ` + app(`state: `+lastRun),
		`"Insufficient cpu, node(s) had untolerated taint {a: b}"`: `conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/9 nodes are available: ` +
			`2 node(s) had untolerated taint {a: b}, 7 Insufficient cpu. preemption: 0/9 nodes are available: 9 No victims."}]`,
		"db.example":        `conditions: [{type: PodScheduled, status: "False", reason: SchedulerError, message: "cannot reach https://ci:hunter2@db.example"}]`,
		"Always":            `initContainerStatuses: [{name: proxy, ready: true, restartCount: 4, state: ` + running + `, lastState: ` + lastRun + `}]`,
		"back-off 2m40s":    app(`state: {waiting: {reason: CrashLoopBackOff, message: "back-off 2m40s restarting hunter2"}}, lastState: ` + lastRun),
		"00:01:00":          app(`restartCount: 2, state: {terminated: {startedAt: "2026-01-01T00:01:20Z"}}, lastState: ` + lastRun),
		"r.example/web:2":   app(`image: "ci:hunter2@r.example/web:2", state: {waiting: {reason: InvalidImageName}}`),
		"403 Forbidden":     app(`image: "web:2", state: {waiting: {reason: ErrImagePull, message: "https://r/blob?x=hunter2: 403 Forbidden"}}`),
		"RunContainerError": app(`state: {waiting: {reason: RunContainerError, message: "invalid environment variable P=hunter2"}}`),
		"executable file":   app(`state: {terminated: {reason: StartError, message: 'exec: "run -p hunter2": executable file not found'}}`),
		"shop/db":           app(`state: {waiting: {reason: CreateContainerConfigError, message: "couldn't find key url in Secret shop/db"}}`),
		"a-log":             `phase: Running, containerStatuses: [{name: a-log, ready: true, state: ` + running + `}, {name: app, state: ` + lastRun + `}]`,
	} {
		for _, deletion := range []string{"", `, deletionTimestamp: "2026-01-01T00:05:00Z", deletionGracePeriodSeconds: 30`} {
			for _, owner := range []string{kindReplicaSet, "StatefulSet"} {
				trimmed := decode(t, fmt.Sprintf(pod, owner, deletion, status))
				recorded, err := json.Marshal(trimmed)
				if err != nil || strings.Contains(string(recorded), "hunter2") || !strings.Contains(string(recorded), kept) {
					t.Errorf("want %s and no secret in %s (%v)", kept, recorded, err)
				}
				if again := decode(t, string(recorded)); !reflect.DeepEqual(trimmed, again) {
					t.Errorf("%s reads back as %+v, from %+v", recorded, again.detail, trimmed.detail)
				}
			}
		}
	}
}

func TestWhatIsKeptOfAPodIsBounded(t *testing.T) {
	long := strings.Repeat("é", 100_000)
	statuses := strings.Repeat(`{name: idle, state: {running: {}}}, `, 500) + `{name: app, image: ` + long + `, state: {waiting: {reason: InvalidImageName}}}`
	trimmed := decode(t, `{metadata: {name: a}, status: {containerStatuses: [`+statuses+`], conditions: [{type: PodScheduled, status: "False", message: `+long+`}]}}`)
	if recorded, _ := json.Marshal(trimmed); len(recorded) > 3000 || !strings.Contains(string(recorded), "InvalidImageName") {
		t.Errorf("%d bytes are kept: %.3000s", len(recorded), recorded)
	}
}

func TestOnlyTheStartOfTheSchedulersMessageIsRead(t *testing.T) {
	repeats := strings.Repeat("1 Insufficient cpu, ", maxReadBytes/20)
	if got := condenseScheduler(repeats + "1 no volume zone, 1 Insufficient memory"); got != "Insufficient cpu, no volume zone" {
		t.Errorf("got %q", got)
	}
}
