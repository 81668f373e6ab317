//go:build chaos

package chaos_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/headway/headway/tests/internal/rig"
)

const (
	stateName      = "state"
	stateConfigMap = `{apiVersion: v1, kind: ConfigMap, metadata: {name: state}}`
	stateBinding   = `{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: state},
		roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: state}, subjects: [{kind: ServiceAccount, name: headway, namespace: $NAMESPACE}]}`
)

// allowState grants what the chart does.
func (w *world) allowState() {
	w.cluster.Apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: state},
		rules: [{apiGroups: [""], resources: [configmaps], resourceNames: [state], verbs: [create, get, patch]}]}`)
	w.cluster.Apply(stateBinding)
}

func (w *world) stateIsSound() error { return w.headway().Exports(0, "headway_state_error")() }

// reports checks the metric, which the alert reads, and the status page.
func (w *world) reports(operation, words string) func() error {
	return rig.All(w.prometheus.Has(fmt.Sprintf("headway_state_error{operation=%q} == 1", operation)), func() error {
		if page, err := rig.Get(w.headway().URL); err != nil || !strings.Contains(string(page), words) {
			return errors.Join(err, fmt.Errorf("the status page does not say %q", words))
		}
		return nil
	})
}

// killOn sends SIGKILL the moment that caught closes, and then starts the exporter again.
func (w *world) killOn(caught <-chan struct{}) {
	killed := make(chan struct{})
	process := w.headway().Process
	go func() {
		select {
		case <-caught:
			process.Kill()
			close(killed)
		case <-w.t.Context().Done():
		}
	}()
	w.outage(func() {
		rig.Eventually(w.t, func() error {
			w.step()
			select {
			case <-killed:
				return nil
			default:
				return errors.New("no save has been caught")
			}
		})
	}, process.Restart, w.all()...)
	w.await(w.stateIsSound)
}

// killWhileWritingFile strikes while the next state lies beside the last, under another name.
func killWhileWritingFile(w *world) {
	files := func() int {
		entries, _ := os.ReadDir(filepath.Dir(w.stateFile))
		return len(entries)
	}
	caught, before := make(chan struct{}), files()
	go func() {
		for files() == before && w.t.Context().Err() == nil {
			time.Sleep(50 * time.Microsecond)
		}
		close(caught)
	}()
	w.killOn(caught)
}

// killWhileWritingConfigMap lets only a half of one save through to the API server.
func killWhileWritingConfigMap(w *world) {
	caught := make(chan struct{})
	var once sync.Once
	w.proxy.Intercept(func(out http.ResponseWriter, r *http.Request, apiServer http.Handler) {
		if r.Method == http.MethodPatch {
			once.Do(func() {
				r.Body = io.NopCloser(io.LimitReader(r.Body, r.ContentLength/2))
				close(caught)
			})
		}
		apiServer.ServeHTTP(out, r)
	})
	w.killOn(caught)
}

func damageState(w *world) {
	w.outage(func() {
		w.headway().Kill()
		w.cluster.Patch(`{apiVersion: v1, kind: ConfigMap, metadata: {name: state}, binaryData: {state.json.gz: H4sIAAAA}}`)
	}, w.headway().Restart, w.all()...)
	w.kafka.afresh, w.wadm.afresh = true, true
	w.await(w.reports("load", "it is damaged"))
}

func forbidState(w *world) {
	w.cluster.Delete(stateBinding)
	w.await(w.reports("save", "forbidden"))
	w.hold(linger, w.exporterSees(w.all()...))
	w.allowState()
	w.await(w.stateIsSound)
	killExporter(w)
}

func deleteState(w *world) {
	w.cluster.Delete(stateConfigMap)
	back := w.await(func() error {
		_, err := w.cluster.Get("/api/v1/namespaces/" + w.cluster.Namespace + "/configmaps/" + stateName)
		return err
	})
	w.t.Logf("saved again after %s", back)
	killExporter(w)
}

// rollReplicas does what a Deployment does: it starts a new pod, waits until that is ready, and stops an old one.
func rollReplicas(w *world) {
	const running = 2
	for i := range running {
		old, young := w.replicas[i], w.replicas[running+i]
		young.Restart()
		w.await(young.Ready, func() error { return w.agree(old, young) })
		old.Signal(syscall.SIGTERM)
		if code := old.Wait(); code != 0 {
			w.t.Errorf("exit code %d after SIGTERM", code)
		}
	}
	w.replicas = slices.Concat(w.replicas[running:], w.replicas[:running])
	w.hold(linger, w.observed(1, w.all()...))
}

// agree requires the same clocks for the wedged rollouts, and the new replica to see them.
func (w *world) agree(old, young *rig.Headway) error {
	for _, source := range w.all() {
		if err := young.Exports(1, "headway_object_observed", rig.Matchers(source.wedged))(); err != nil {
			return err
		}
		for _, metric := range []string{"headway_finding_start_timestamp_seconds", "headway_finding_progress_timestamp_seconds"} {
			of := func(h *rig.Headway) float64 { return h.Metrics().Select(metric, rig.Matchers(source.wedged)).Sum() }
			// Each of the first two replicas has seen the same events by its own watch or poll.
			if gap := of(old) - of(young); max(gap, -gap) > pace.Seconds() {
				w.t.Fatalf("the replicas differ by %.0fs on %s of %s", gap, metric, source.wedged)
			}
		}
	}
	return nil
}
