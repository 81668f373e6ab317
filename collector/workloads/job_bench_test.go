package workloads

import (
	"fmt"
	"log/slog"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// runOf is the i-th hourly Job of one CronJob. Every other one has failed.
func runOf(b *testing.B, i int) system.Object {
	outcome := [...]string{"Failed", "Complete"}[i%2]
	run := object(b, jobs, fmt.Sprintf("report-%08d", i), `"generation":1,"ownerReferences":[{"kind":"CronJob","name":"report"}]`,
		fmt.Sprintf(`"status":{"conditions":[{"type":%q,"status":"True"}]}`, outcome))
	run.Head().Metadata.CreationTimestamp.Time = start.AddDate(-5, 0, 0).Add(time.Duration(i) * time.Hour)
	return run
}

// The kept Jobs are decoded and judged, and then a tenth as many again run, while the oldest are cleaned up.
// Growth is linear if the time for each Job is the same at every size.
func BenchmarkKeptJobsOfOneCronJob(b *testing.B) {
	for _, primary := range []*system.System{cronJobSystem, jobSystem} {
		for _, kept := range []int{200, 2000} {
			b.Run(fmt.Sprintf("judged by %s/%d Jobs", primary.Kind(), kept), func(b *testing.B) {
				var e *engine.Engine
				for b.Loop() {
					e = keepAndRun(b, primary, kept)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*kept), "ns/Job")
				if worst := e.Snapshot().WorstFirst()[0]; worst.State != health.Healthy || worst.Kind != primary.Kind() {
					b.Fatalf("each failure has a later success, but %+v", worst.Verdict)
				}
			})
		}
	}
}

func keepAndRun(b *testing.B, primary *system.System, kept int) *engine.Engine {
	runs := make([]system.Object, kept)
	for i := range runs {
		runs[i] = runOf(b, i)
	}
	schedule := object(b, cronJobs, "report", `"generation":1`, `"spec":{"schedule":"0 * * * *"}`)
	schedule.Head().Metadata.CreationTimestamp.Time = time.Time{}
	e := engine.New(engine.Config{Systems: []*system.System{primary}, Namespaces: []string{""}, Windows: health.DefaultWindows(), Log: slog.New(slog.DiscardHandler)})
	for _, resource := range primary.Resources() {
		e.Replace(system.Watch{Resource: resource}, map[*system.Resource][]system.Object{jobs: runs, cronJobs: {schedule}}[resource])
	}
	e.Advance(start)
	for i := range kept / 10 {
		e.Put(jobs, runOf(b, kept+i))
		e.Remove(jobs, "payments", runs[i].Head().Metadata.Name)
		e.Advance(start.Add(time.Duration(i+1) * time.Hour))
	}
	return e
}
