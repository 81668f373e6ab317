package causes

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

func decode(t *testing.T, resource *system.Resource, manifest string) system.Object {
	t.Helper()
	object, err := resource.Decode([]byte(manifest))
	if err != nil || object.Head().Damage != "" {
		t.Fatalf("%s: %v, %+v", manifest, err, object)
	}
	return object
}

func warning(name, pod, reason, message string) string {
	return fmt.Sprintf(`{"metadata": {"name": %q}, "type": "Warning", "reason": %q, "message": %q, "count": 3,
		"involvedObject": {"kind": "Pod", "name": %q, "fieldPath": "spec.containers{app}"}, "lastTimestamp": "2026-01-01T00:05:00Z"}`, name, reason, message, pod)
}

func requireRecordable(t *testing.T, resource *system.Resource, object system.Object) {
	t.Helper()
	recorded, _ := json.Marshal(object)
	if again := decode(t, resource, string(recorded)); !reflect.DeepEqual(again, object) || strings.Contains(string(recorded), "hunter2") {
		t.Errorf("%s holds a secret, or reads back as %+v", recorded, again)
	}
}

func TestAnEventKeepsOnlyKnownPhrasesAndSurvivesARecording(t *testing.T) {
	for _, c := range []struct{ reason, message, want string }{
		{"Unhealthy", `Liveness probe failed: Get "http://10.0.0.1/?hunter2": connection refused`, "Liveness probe failed: connection refused"},
		{"Unhealthy", "Readiness probe failed: cannot log in with hunter2", "Readiness probe failed"},
		{"FailedMount", `MountVolume.SetUp failed for volume "share" : mount -o hunter2: permission denied`, `MountVolume.SetUp failed for volume "share": permission denied`},
		{"FailedMount", `MountVolume.SetUp failed for volume "files" : secret "db" not found`, `MountVolume.SetUp failed for volume "files": secret "db" not found`},
		{"FailedAttachVolume", `Multi-Attach error for volume "pvc-1" Volume is already used by pod(s) web-1`, `Multi-Attach error for volume "pvc-1": already used by pod(s) web-1`},
		{"FailedCreate", `(combined from similar events): pods "a" is forbidden: exceeded quota: q, used: pods=4, limited: pods=4`, "exceeded quota: q: limited: pods=4"},
		{"FailedCreate", `admission webhook "a.example" denied the request: PASS is hunter2`, `admission webhook "a.example" denied the request`},
		{"FailedCreate", `Pod "a" is invalid: spec.containers[0].env[0].name: Invalid value: "hunter2"`, "spec.containers[0].env[0].name: Invalid value"},
		{"Failed", `Failed to pull image "a:1": https://registry.example/?hunter2: 429 Too Many Requests`, "Failed to pull image: 429 Too Many Requests"},
		{"FailedToRetrieveImagePullSecret", "Unable to retrieve some image pull secrets (regcred); attempting", "image pull secrets (regcred"},
		{"ProvisioningFailed", `failed to provision volume with StorageClass "a": code = Internal desc = hunter2`, "failed to provision volume: code = Internal"},
		{"NetworkNotReady", "network is not ready: cni plugin not initialized", "network is not ready: cni plugin not initialized"},
		{"Failed", "Error: hunter2", ""},
		{"BackOff", "Back-off restarting failed container", ""},
	} {
		e := decode(t, events, warning("a", "web-0", c.reason, c.message))
		if got := e.(*event).Message; got != c.want || events.Needs(e) != (c.want != "") {
			t.Errorf("%s: got %q, want %q", c.message, got, c.want)
		}
		requireRecordable(t, events, e)
	}
}

func TestAHeartbeatChangesNothingOfANode(t *testing.T) {
	for _, status := range []string{"True", "False", "Unknown"} {
		at := func(heartbeat string) system.Object {
			return decode(t, nodes, `{"metadata": {"name": "a", "labels": {"disk": "ssd"}}, "status": {"conditions": [{"type": "Ready", "status": "`+status+`",
				"message": "PLEG is not healthy: last seen at `+heartbeat+`", "lastHeartbeatTime": "`+heartbeat+`", "lastTransitionTime": "2026-01-01T00:00:00Z"}]}}`)
		}
		first, second := at("2026-01-01T00:01:00Z"), at("2026-01-01T00:06:00Z")
		if !reflect.DeepEqual(first, second) || first.(*node).down() == (status == "True") {
			t.Errorf("Ready=%s: got %+v, then %+v", status, first, second)
		}
		requireRecordable(t, nodes, first)
	}
}

func TestWhatAPendingPodNeedsSurvivesARecording(t *testing.T) {
	pod := decode(t, testPods, `{"metadata": {"name": "a"}, "spec": {"schedulerName": "other", "nodeSelector": {"disk": "ssd"}, "volumes": [
		{"name": "a", "secret": {"secretName": "db"}}, {"name": "b", "configMap": {"name": "settings"}}, {"name": "c", "ephemeral": {}}, {"name": "d", "emptyDir": {}}]},
		"status": {"phase": "Pending", "conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": "1 Insufficient cpu, 2 Insufficient memory"}]}}`)
	if p := pod.(*pods.Pod); len(p.Needs().Volumes) != 3 || p.Lacks() != "memory" {
		t.Errorf("it needs %+v, and lacks %s", p.Needs(), p.Lacks())
	}
	requireRecordable(t, testPods, pod)
}

var (
	testPods = pods.Resource(system.Resource{})
	troubled = findings.CrashLoop.As(health.Reason{Name: "Troubled"})
)

// podJudge judges one pod by itself.
type podJudge struct{ memory Memory }

func (j *podJudge) Judge(in system.Input) (a system.Assessment) {
	r := j.memory.Read(in, &a, []*pods.Pod{in.Object.(*pods.Pod)})[0]
	a.Raise(health.Finding{Reason: troubled, Message: r.Words(), Fix: r.Fix(), Cause: Of(r)})
	return a
}

func newEngine() *engine.Engine {
	sys := &system.System{Primary: testPods, Related: With(), NewJudge: func() system.Judge { return &podJudge{} }}
	return engine.New(engine.Config{Systems: []*system.System{sys}, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: slog.Default()})
}

func judge(pod system.Object, warnings ...system.Object) health.TimedFinding {
	e := newEngine()
	for resource, objects := range map[*system.Resource][]system.Object{testPods: {pod}, events: warnings, nodes: nil, claims: nil} {
		e.Replace(system.Watch{Resource: resource}, objects)
	}
	return e.Advance(time.Date(2026, 1, 1, 0, 6, 0, 0, time.UTC))[0].Findings[0]
}

func TestALivenessKillIsToldFromACrash(t *testing.T) {
	for name, c := range map[string]struct {
		container, exit string
		killed          bool
	}{
		"it exits cleanly when stopped":  {"app", `"exitCode": 0`, true},
		"it is killed":                   {"app", `"exitCode": 137`, true},
		"it runs out of memory":          {"app", `"exitCode": 137, "reason": "OOMKilled"`, false},
		"the probe fails as it crashes":  {"app", `"exitCode": 1`, false},
		"the probe is another container": {"proxy", `"exitCode": 137`, false},
	} {
		pod := decode(t, testPods, fmt.Sprintf(`{"metadata": {"name": "web-0", "creationTimestamp": "2026-01-01T00:00:00Z"}, "status": {"phase": "Running",
			"conditions": [{"type": "Ready", "status": "False"}], "containerStatuses": [{"name": %q, "restartCount": 4, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
			"lastState": {"terminated": {%s, "startedAt": "2026-01-01T00:04:00Z", "finishedAt": "2026-01-01T00:05:00Z"}}}]}}`, c.container, c.exit))
		f := judge(pod, decode(t, events, warning("a", "web-0", "Unhealthy", "Liveness probe failed")))
		if strings.Contains(f.Message, "Liveness") != c.killed || strings.HasPrefix(f.Fix, "Check the liveness probe") != c.killed || len(f.Evidence) == 0 {
			t.Errorf("%s: got %+v", name, f)
		}
	}
}

func TestTheFirstVerdictsWaitOnlyBrieflyForEvents(t *testing.T) {
	e, start := newEngine(), time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	e.Replace(system.Watch{Resource: testPods}, []system.Object{decode(t, testPods, `{"metadata": {"name": "web-0"}}`)})
	if early := e.Advance(start); len(early) > 0 || !e.NextDue().Equal(start.Add(2*time.Second)) {
		t.Fatalf("got %v at once, and the next turn at %s", early, e.NextDue())
	}
	if verdicts := e.Advance(e.NextDue()); len(verdicts) != 1 || !verdicts[0].Observed {
		t.Errorf("got %v", verdicts)
	}
}
