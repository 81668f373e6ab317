package defined

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// release plays a sync of an Application whose Deployments all begin to roll, and then finish ten a second.
// It returns the Application's verdict when half of them have.
func release(t testing.TB, application *system.System, size int) (halfway health.Verdict) {
	deployments := workloads.Systems()[slices.IndexFunc(workloads.Systems(), func(sys *system.System) bool { return sys.Kind() == "Deployment" })]
	e := engine.New(engine.Config{Systems: []*system.System{application, deployments}, Namespaces: []string{""}, Windows: health.DefaultWindows()})
	for _, related := range deployments.Related {
		e.SetState(system.Watch{Resource: related}, system.Forbidden, "")
	}
	objectOf := func(sys *system.System, format string, values ...any) system.Object {
		object, err := sys.Primary.Decode(fmt.Appendf(nil, format, values...))
		if err != nil {
			t.Fatal(err)
		}
		return object
	}
	deployment := func(i, updated int) system.Object {
		return objectOf(deployments, `{"metadata": {"namespace": "shop", "name": "web-%04d", "generation": 2}, "spec": {"replicas": 2},
			"status": {"observedGeneration": 2, "replicas": 2, "updatedReplicas": %d, "availableReplicas": 2}}`, i, updated)
	}
	var rolling []system.Object
	var listed []string
	for i := range size {
		rolling = append(rolling, deployment(i, 1))
		listed = append(listed, fmt.Sprintf(`{"kind": "Deployment", "namespace": "shop", "name": "web-%04d", "status": "Synced", "hookPhase": "Running"}`, i))
	}
	e.Replace(system.Watch{Resource: deployments.Primary}, rolling)
	e.Replace(system.Watch{Resource: application.Primary}, []system.Object{objectOf(application, `{
		"metadata": {"namespace": "argocd", "name": "shop"}, "spec": {"destination": {"name": "in-cluster"}},
		"status": {"sync": {"status": "OutOfSync"}, "resources": [%s], "operationState": {"phase": "Running", "syncResult": {"resources": [%[1]s]}}}}`,
		strings.Join(listed, ","))})
	e.Advance(epoch)
	for i := range size {
		if i == size/2 {
			halfway = e.Snapshot().Objects[0].Verdict
		}
		e.Put(deployments.Primary, deployment(i, 2))
		e.Advance(epoch.Add(time.Duration(i+1) * 100 * time.Millisecond))
	}
	return halfway
}

func TestAVeryLargeApplicationCountsWhatItWaitsFor(t *testing.T) {
	verdict := release(t, benchSystem(t, "Application"), 5000)
	if reasonOf(verdict) != waitingForObjects.Name {
		t.Fatalf("got %s: %+v", reasonOf(verdict), verdict.Findings)
	}
	f := verdict.Findings[0]
	if !strings.HasSuffix(f.Message, "shop/web-2504 and 2495 more separately") || len(f.Culprits) != maxAwaitedCulprits || f.Culprits[0] != "web-2500" {
		t.Errorf("got %q, blaming %v", f.Message, f.Culprits)
	}
}

// BenchmarkApplication fails if ten times the Deployments cost over twelve times as much, by the least CPU of any run.
func BenchmarkApplication(b *testing.B) {
	application, least := benchSystem(b, "Application"), map[int]time.Duration{}
	for b.Loop() {
		for _, size := range []int{150, 300, 1500} {
			// Each size does the same work in all, and so meets as many garbage collections.
			runs := 1500 / size
			runtime.GC()
			before := cpuTime(b)
			for range runs {
				release(b, application, size)
			}
			if spent := (cpuTime(b) - before) / time.Duration(runs); least[size] == 0 || spent < least[size] {
				least[size] = spent
			}
		}
	}
	for size, spent := range least {
		b.ReportMetric(spent.Seconds()*1000, fmt.Sprintf("cpu-ms/%d", size))
	}
	if growth := float64(least[1500]) / float64(least[150]); growth > 12 {
		b.Errorf("ten times the Deployments cost %.1f times as much", growth)
	}
}
