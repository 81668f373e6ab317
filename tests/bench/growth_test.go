//go:build bench

package bench

import (
	"fmt"
	"io"
	"iter"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/headway/headway/internal/document"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/metrics"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/web"
)

const growthRuns = 5

// BenchmarkGrowth feeds the engine in-process, since an API server is too slow to fill at ten times the fleet.
func BenchmarkGrowth(b *testing.B) {
	fmt.Print("\n| In-process | Decode and judge, ms | First scrape, ms | Next scrape, ms | With gzip, ms | Page, ms | Live heap, MiB |\n|---|---|---|---|---|---|---|\n")
	for _, times := range []int{1, 10} {
		reportGrowth(b, fmt.Sprintf("%d canaries and %d Kafka clusters", times*canaries, times*kafkaClusters),
			copies("canary", nil, times*canaries), copies("kafka", 3, times*kafkaClusters))
	}
	for _, brokers := range []int{50, 500} {
		reportGrowth(b, fmt.Sprintf("One cluster of %d brokers", brokers), copies("kafka", brokers, 1))
	}
}

func reportGrowth(b *testing.B, name string, parts ...iter.Seq[document.Manifest]) {
	lists := map[*system.Resource][][]byte{}
	for _, part := range parts {
		for manifest := range part {
			resource := resourceOf(manifest.Kind)
			lists[resource] = append(lists[resource], manifest.JSON)
		}
	}
	var loads, firstScrapes, scrapes, gzipScrapes, pages, heaps []float64
	for range growthRuns {
		var judged *engine.Engine
		before := liveHeap()
		loads = append(loads, cpuOf(func() { judged = load(lists) }))
		// The first also sorts the objects, and grows the buffers that later ones reuse.
		scrape := func() { must(0, metrics.WriteMetrics(io.Discard, judged.Snapshot())) }
		firstScrapes = append(firstScrapes, cpuOf(scrape))
		scrapes = append(scrapes, cpuOf(scrape))
		handler := metrics.Handler(judged.Snapshot, slog.Default())
		gzipScrapes = append(gzipScrapes, cpuOf(func() { get(handler, "/metrics") }))
		site := must(web.NewHandler(web.Options{
			Snapshot: judged.Snapshot, Now: time.Now, Systems: kinds.BuiltIn(),
			Metrics: handler, MetricsPath: "/metrics", Log: slog.Default(),
		}))
		pages = append(pages, cpuOf(func() { get(site, "/") }))
		heaps = append(heaps, liveHeap()-before)
		if worst := judged.Snapshot().WorstFirst()[0]; worst.State != health.Healthy || len(worst.Findings) > 0 {
			b.Fatalf("the fleet should be healthy: %+v", worst.Verdict)
		}
	}
	runtime.KeepAlive(lists)
	fmt.Printf("| %s | %.1f | %.2f | %.2f | %.2f | %.2f | %.2f |\n", name, median(loads), median(firstScrapes), median(scrapes), median(gzipScrapes), median(pages), median(heaps))
}

// cpuOf returns the milliseconds of CPU that all threads spend during work. It is not charged for earlier garbage.
func cpuOf(work func()) float64 {
	spent := func() time.Duration {
		var usage syscall.Rusage
		must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	runtime.GC()
	before := spent()
	work()
	return milliseconds(spent() - before)
}

func get(handler http.Handler, path string) {
	request, reply := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", "gzip")
	if handler.ServeHTTP(reply, request); reply.Code != http.StatusOK {
		panic(fmt.Sprint(path, " answered ", reply.Code))
	}
}

func load(lists map[*system.Resource][][]byte) *engine.Engine {
	systems := kinds.BuiltIn()
	judged := engine.New(engine.Config{Systems: systems, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: slog.Default()})
	for _, resource := range system.Resources(systems) {
		var objects []system.Object
		for _, data := range lists[resource] {
			objects = append(objects, must(resource.Decode(data)))
		}
		if resource.InKubernetes() {
			judged.Replace(system.Watch{Resource: resource}, objects)
		}
	}
	judged.Advance(time.Now())
	return judged
}

func liveHeap() float64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / mib
}
