package defined

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/headway/headway/collector/rollouts"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/metrics"
	"github.com/headway/headway/internal/system"
)

const fleet = 5000

// The objects are as an API server sends them, at rest, and of about the same size.
const (
	benchMetadata = `"metadata":{"name":"object-%d","namespace":"shop","uid":"0c5d6f52-8f0a-4f0e-9d55-3b1f6a7f1c11","generation":3,"resourceVersion":"81231",
		"creationTimestamp":"2025-12-01T00:00:00Z","labels":{"app.kubernetes.io/name":"web","app.kubernetes.io/part-of":"shop"},"managedFields":[
		{"manager":"kubectl","operation":"Apply","time":"2025-12-01T00:00:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{}}},"f:spec":{"f:a":{},"f:b":{"f:c":{},"f:d":{}}}}},
		{"manager":"controller","operation":"Update","subresource":"status","time":"2025-12-01T00:00:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{},"f:observedGeneration":{}}}}]},`
	benchCondition = `"status":"True","observedGeneration":3,"lastTransitionTime":"2025-12-01T00:00:00Z","reason":"Succeeded","message":"All is as it should be"}]`
)

var benchObjects = [][2]string{
	{"Rollout", `"spec":{"replicas":3,"selector":{"matchLabels":{"app":"web"}},"workloadRef":{"kind":"Deployment","name":"web"},
		"strategy":{"canary":{"steps":[{"setWeight":20},{"pause":{"duration":"5m"}}]}}},"status":{"phase":"Healthy","observedGeneration":"3","stableRS":"6d4f","currentPodHash":"6d4f",
		"currentStepIndex":2,"replicas":3,"updatedReplicas":3,"availableReplicas":3,"conditions":[{"type":"Available",` + benchCondition + `}`},
	{"Certificate", `"spec":{"secretName":"web-tls","dnsNames":["shop.example.com","www.shop.example.com"],"issuerRef":{"kind":"ClusterIssuer","name":"acme"}},
		"status":{"notBefore":"2025-12-01T00:00:00Z","notAfter":"2026-03-01T00:00:00Z","renewalTime":"2026-02-01T00:00:00Z","revision":4,"conditions":[{"type":"Ready",` + benchCondition + `}`},
	{"Kustomization", `"spec":{"interval":"10m","path":"./apps/shop","prune":true,"wait":true,"sourceRef":{"kind":"GitRepository","name":"fleet"}},
		"status":{"observedGeneration":3,"lastAppliedRevision":"main@sha1:6d4f","lastAttemptedRevision":"main@sha1:6d4f","inventory":{"entries":[{"id":"shop_web_apps_Deployment","v":"v1"},
		{"id":"shop_web__Service","v":"v1"}]},"conditions":[{"type":"Ready",` + benchCondition + `}`},
}

func benchSystem(b testing.TB, kind string) *system.System {
	bundled, err := Bundled()
	if err != nil {
		b.Fatal(err)
	}
	all := slices.Concat(bundled, []*system.System{rollouts.System()})
	return all[slices.IndexFunc(all, func(sys *system.System) bool { return sys.Kind() == kind })]
}

func benchFleet(body string) [][]byte {
	documents := make([][]byte, fleet)
	for i := range documents {
		documents[i] = fmt.Appendf(nil, "{"+benchMetadata+"%s}", i, body)
	}
	return documents
}

func judgeFleet(b *testing.B, sys *system.System, documents [][]byte) *engine.Engine {
	objects := make([]system.Object, len(documents))
	for i, data := range documents {
		objects[i], _ = sys.Primary.Decode(data)
	}
	e := newEngine(sys, objects...)
	for _, related := range sys.Related {
		e.SetState(system.Watch{Resource: related}, system.Forbidden, "")
	}
	if verdicts := e.Advance(epoch); len(verdicts) != fleet || reasonOf(verdicts[0]) != "Healthy" {
		b.Fatalf("got %d verdicts, such as %+v", len(verdicts), verdicts[:min(len(verdicts), 1)])
	}
	return e
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkFleet takes 5,000 objects from JSON to a first scrape. Rollout is the built-in system to compare with.
func BenchmarkFleet(b *testing.B) {
	for _, kind := range benchObjects {
		b.Run(kind[0], func(b *testing.B) {
			sys, documents := benchSystem(b, kind[0]), benchFleet(kind[1])
			judgeFleet(b, sys, documents)
			before := liveHeap()
			var e *engine.Engine
			for b.Loop() {
				e = judgeFleet(b, sys, documents)
				if err := metrics.WriteMetrics(io.Discard, e.Snapshot()); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric((liveHeap()-before)/fleet, "live-B/object")
			runtime.KeepAlive(e)
			runtime.KeepAlive(documents)
		})
	}
}

// BenchmarkScrapeBesideASlowExpression scrapes while objects that spend the whole cost limit arrive without a pause.
func BenchmarkScrapeBesideASlowExpression(b *testing.B) {
	sys := load(b, head+"healthy: status.items.all(a, status.items.all(b, a == b))")
	e := newEngine(sys)
	slow := func(i int) system.Object {
		object, _ := sys.Primary.Decode(fmt.Appendf(nil, `{"metadata":{"name":"a","generation":%d},"status":{"items":[%s1]}}`, i, strings.Repeat("1,", 1000)))
		return object
	}
	began := time.Now()
	e.Put(sys.Primary, slow(0))
	evaluation := time.Since(began)

	var stop atomic.Bool
	var watch sync.WaitGroup
	watch.Go(func() {
		for i := 1; !stop.Load(); i++ {
			e.Put(sys.Primary, slow(i))
			e.Advance(epoch)
		}
	})
	for b.Loop() {
		if err := metrics.WriteMetrics(io.Discard, e.Snapshot()); err != nil {
			b.Fatal(err)
		}
	}
	stop.Store(true)
	watch.Wait()
	b.ReportMetric(float64(evaluation.Milliseconds()), "ms/evaluation")
}

// BenchmarkBundled is what --kinds=all adds to the start.
func BenchmarkBundled(b *testing.B) {
	for b.Loop() {
		if _, err := Bundled(); err != nil {
			b.Fatal(err)
		}
	}
}
