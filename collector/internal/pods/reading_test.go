package pods

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

var epoch = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// watcher reads one pod again and again, as a judge would.
type watcher struct {
	Memory
	core health.Memory
}

func (w *watcher) read(now time.Time, p *Pod) (Reading, system.Proof) {
	var a system.Assessment
	w.core.Begin(now)
	return w.Read(system.Input{Now: now, Windows: health.DefaultWindows(), Memory: &w.core}, &a, []*Pod{p})[0], a.Proof
}

// crasher is a container that is ready while it runs, and ends a number of times before it stays up.
type crasher struct {
	run     time.Duration
	crashes int
	// inPlace counts the restarts that go from running to running, as after a probe's kill.
	inPlace int
	// earlier counts restarts from a month before.
	earlier int32
}

func (c crasher) at(now time.Time) *Pod {
	status := corev1.ContainerStatus{Name: "app", RestartCount: c.earlier}
	start, changed, backOff := epoch, epoch, time.Duration(0)
	for crash := 0; crash < c.crashes && !now.Before(start.Add(c.run)); crash++ {
		changed = start.Add(c.run)
		status.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{StartedAt: metav1.NewTime(start), FinishedAt: metav1.NewTime(changed)}
		if start = changed; crash >= c.inPlace {
			start = start.Add(backOff)
		}
		if now.Before(start) {
			status.State.Waiting = &corev1.ContainerStateWaiting{Reason: crashLoopBackOff, Message: fmt.Sprint("back-off ", backOff, " restarting")}
			break
		}
		status.RestartCount++
		changed, backOff = start, min(max(2*backOff, firstBackOff), longestBackOff)
	}
	ready := corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionFalse, LastTransitionTime: metav1.NewTime(changed)}
	if status.State.Waiting == nil {
		status.State.Running, status.Ready, ready.Status = &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(start)}, true, corev1.ConditionTrue
	}
	whole := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: "web", UID: "1", CreationTimestamp: metav1.NewTime(epoch)},
		Status:     corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{ready}, ContainerStatuses: []corev1.ContainerStatus{status}},
	}
	if c.earlier > 0 {
		whole.CreationTimestamp.Time = epoch.AddDate(0, -2, 0)
	}
	return anyPods.FromAPI(whole).(*Pod)
}

func crashers(crashes int) (all []crasher) {
	for _, seconds := range []time.Duration{1, 5, 40, 100, 300, 550} {
		for _, inPlace := range []int{0, 5} {
			all = append(all, crasher{seconds * time.Second, crashes, inPlace, 0}, crasher{seconds * time.Second, crashes, inPlace, 30})
		}
	}
	return all
}

func TestAContainerThatKeepsEndingIsNeverProvedAndComesToStayALoop(t *testing.T) {
	for _, c := range crashers(1000) {
		var w watcher
		for now := epoch.Add(c.run); now.Before(epoch.Add(time.Hour)); now = now.Add(time.Second) {
			r, proof := w.read(now, c.at(now))
			if r.Ready() && !now.Before(proof.Until) {
				t.Fatalf("%+v is proved after %s", c, now.Sub(epoch))
			}
			if now.Sub(epoch) > 3*c.run+5*time.Minute && r.Trouble != CrashLooping {
				t.Fatalf("%+v after %s: it %s", c, now.Sub(epoch), r.Words())
			}
		}
	}
}

func TestOneExitIsNoLoopAndIsProvedAfterAMinuteAndTwiceItsRun(t *testing.T) {
	for _, c := range crashers(1) {
		var w watcher
		restart := epoch.Add(c.run)
		if r, proof := w.read(restart, c.at(restart)); !r.Serves() || proof.Until.Sub(restart) != max(time.Minute, 2*c.run) {
			t.Errorf("%+v %s, and must run for %s", c, r.Words(), proof.Until.Sub(restart))
		}
	}
}

func TestALoopThatHasEndedIsForgotten(t *testing.T) {
	for _, c := range crashers(6) {
		var w watcher
		var r Reading
		for now := epoch; now.Before(epoch.Add(2 * time.Hour)); now = now.Add(5 * time.Second) {
			r, _ = w.read(now, c.at(now))
		}
		if !r.Serves() || len(w.Streaks) > 0 {
			t.Errorf("%+v %s, with %v remembered", c, r.Words(), w.Streaks)
		}
	}
}

func TestALoopIsDatedAtFirstSight(t *testing.T) {
	for _, c := range []crasher{{run: 5 * time.Second}, {run: 5 * time.Second, earlier: 30}, {run: 40 * time.Second, inPlace: 5}} {
		c.crashes = 1000
		for now := epoch.Add(11 * time.Minute); now.Before(epoch.Add(30 * time.Minute)); now = now.Add(time.Second) {
			r, _ := new(watcher).read(now, c.at(now))
			if r.Trouble != CrashLooping || r.Since.Before(epoch) || now.Sub(r.Since) < 4*time.Minute {
				t.Fatalf("%+v after %s %s, since %s", c, now.Sub(epoch), r.Words(), r.Since.Sub(epoch))
			}
		}
	}
}

func TestTheWordsSayWhatTheStatusHolds(t *testing.T) {
	const unready = `phase: Running, conditions: [{type: Ready, status: "False"}], `
	waiting := func(reason, message string) string {
		return fmt.Sprintf(`%s containerStatuses: [{name: app, image: "web:2", state: {waiting: {reason: %s, message: %q}}}]`, unready, reason, message)
	}
	exit := func(name string, code int, second string) string {
		return fmt.Sprintf(`{name: %s, state: {terminated: {exitCode: %d, finishedAt: "2026-01-01T00:00:%sZ"}}}`, name, code, second)
	}
	for want, statuses := range map[string][]string{
		`cannot pull the image "web:2": 401 Unauthorized (ImagePullBackOff)`: {
			waiting("ErrImagePull", `failed to resolve reference "web:2": pulling from host r failed with status code [manifests 2]: 401 Unauthorized`),
			waiting("ImagePullBackOff", `Back-off pulling image "web:2"`),
		},
		`is crash-looping: container app cannot start: its postStart hook fails`: {waiting("PostStartHookError", "hunter2"), waiting(crashLoopBackOff, "")},
		`cannot start container app: exec: "/app": stat /app: no such file or directory (RunContainerError)`: {
			waiting("RunContainerError", `unable to start container process: exec: "/app": stat /app: no such file or directory: unknown`),
		},
		`is not ready: container app exited with code 1`:           {unready + `containerStatuses: [` + exit("app", 1, "05") + `]`},
		`is not ready: sidecar container proxy exited with code 1`: {unready + `initContainerStatuses: [` + exit("proxy", 1, "05") + `]`},
		`failed: container work exited with code 3`: {
			`phase: Failed, initContainerStatuses: [` + exit("proxy", 143, "01") + `], containerStatuses: [` +
				strings.Join([]string{exit("fetch", 0, "02"), exit("log", 137, "09"), exit("work", 3, "05")}, ", ") + `]`,
		},
		// The recordings of Kafka clusters that Headway once made have no names of containers.
		`is crash-looping: a container exited with code 1`: {
			unready + `containerStatuses: [{restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1}}}]`,
		},
		`was evicted: The node was low on resource: memory`: {
			`phase: Failed, reason: Evicted, message: "The node was low on resource: memory. Threshold quantity: 1Gi", containerStatuses: [` + exit("app", 137, "05") + `]`,
		},
		`was rejected by its node: Node didn't have enough resource: cpu (OutOfcpu)`: {
			`phase: Failed, reason: OutOfcpu, message: "Pod was rejected: Node didn't have enough resource: cpu, requested: 8000"`,
		},
	} {
		var w watcher
		var r Reading
		for _, status := range statuses {
			r, _ = w.read(epoch, decode(t, `{metadata: {name: a}, spec: {initContainers: [{name: proxy, restartPolicy: Always}]}, status: {`+status+`}}`))
		}
		if r.Words() != want {
			t.Errorf("got %q, want %q", r.Words(), want)
		}
	}
}
