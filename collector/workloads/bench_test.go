package workloads

import (
	"fmt"
	"log/slog"
	"runtime"
	"testing"
	"time"

	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

var start = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func object(b testing.TB, resource *system.Resource, name, metadata, fields string) system.Object {
	decoded, err := resource.Decode(fmt.Appendf(nil,
		`{"metadata":{"name":%q,"namespace":"payments","uid":"%036s","creationTimestamp":"2025-12-01T00:00:00Z",%s},%s}`, name, name, metadata, fields))
	if err != nil {
		b.Fatal(err)
	}
	return decoded
}

func podOf(b testing.TB, deployment string, i int, ready string) system.Object {
	return object(b, allPods, fmt.Sprintf("%s-7b48b9d6d0-%05d", deployment, i),
		fmt.Sprintf(`"labels":{"pod-template-hash":"7b48b9d6d0"},"ownerReferences":[{"kind":"ReplicaSet","name":"%s-7b48b9d6d0"}]`, deployment),
		fmt.Sprintf(`"spec":{"nodeName":"node-%d"},"status":{"phase":"Running","conditions":[{"type":"Ready","status":%q,"lastTransitionTime":"2025-12-01T00:01:00Z"}]}`, i%300, ready))
}

// fleet has Deployments with ten old ReplicaSets each.
func fleet(b testing.TB, workloads, size int) *engine.Engine {
	e := engine.New(engine.Config{Systems: followable[:1], Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: slog.New(slog.DiscardHandler)})
	for _, resource := range deploymentSystem.Resources() {
		e.Replace(system.Watch{Resource: resource}, nil)
	}
	sized := func(n int) string {
		return fmt.Sprintf(`"spec":{"replicas":%d},"status":{"observedGeneration":1,"replicas":%[1]d,"updatedReplicas":%[1]d,"availableReplicas":%[1]d,`+
			`"conditions":[{"type":"Available","status":"True"},{"type":"Progressing","status":"True","reason":"NewReplicaSetAvailable"}]}`, n)
	}
	for w := range workloads {
		name := fmt.Sprintf("service-%04d", w)
		e.Put(replicas.Deployments, object(b, replicas.Deployments, name, `"generation":1,"annotations":{"`+replicas.RevisionAnnotation+`":"11"}`, sized(size)))
		for age := range 11 {
			hash := fmt.Sprintf("7b48b9d6d%x", age)
			e.Put(replicaSets, object(b, replicaSets, name+"-"+hash,
				fmt.Sprintf(`"labels":{"pod-template-hash":%q},"annotations":{%q:"%d"},"ownerReferences":[{"kind":"Deployment","name":%q}]`, hash, replicas.RevisionAnnotation, 11-age, name),
				sized(size*max(1-age, 0))))
		}
		for i := range size {
			e.Put(allPods, podOf(b, name, i, "True"))
		}
	}
	for _, verdict := range e.Advance(start) {
		if verdict.State != health.Healthy {
			b.Fatalf("%+v", verdict)
		}
	}
	return e
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func BenchmarkHeapOf3000DeploymentsWith30000Pods(b *testing.B) {
	for b.Loop() {
		before := liveHeap()
		e := fleet(b, 3000, 10)
		b.ReportMetric((liveHeap()-before)/(1<<20), "MiB")
		runtime.KeepAlive(e)
	}
}

// Events come a millisecond apart, and the engine is advanced after each, as when it runs.
func BenchmarkPodEventInABurst(b *testing.B) {
	for _, size := range []int{10, 5000} {
		b.Run(fmt.Sprint(size, " pods"), func(b *testing.B) {
			e, now := fleet(b, 1, size), start
			versions := []system.Object{podOf(b, "service-0000", 0, "False"), podOf(b, "service-0000", 0, "True")}
			for i := 0; b.Loop(); i++ {
				now = now.Add(time.Millisecond)
				e.Put(allPods, versions[i%2])
				e.Advance(now)
			}
		})
	}
}
