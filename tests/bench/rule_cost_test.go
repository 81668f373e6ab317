//go:build bench

package bench

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/metrics"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

// releasedRules is rules/headway.yaml as of commit 446c784, kept as the yardstick.
var releasedRules = project.Path("tests", "bench", "testdata", "released-rules.yaml")

// costSpan is a whole number of intervals of every group.
const costSpan = 4 * time.Minute

// BenchmarkRuleCost gives each rule file, at its shipped intervals, a real Prometheus with an hour of history, and reports
// all its CPU for each 30s. The two run side by side, so other work on the machine slows both alike.
func BenchmarkRuleCost(b *testing.B) {
	for _, fleet := range []struct {
		name, reason    string
		objects, alerts int
	}{
		{"hazards", "CanaryShrinksPrimary", 2200, 2000},
		{"stalls", "CanaryAnalysis", 2200, 2000},
		{"at rest", "CanaryAnalysis", 3000, 30},
	} {
		b.Run(fleet.name, func(b *testing.B) {
			snapshot := alertingFleet(fleet.reason, fleet.objects, fleet.alerts)
			scrape := func() []byte {
				var text bytes.Buffer
				must(0, metrics.WriteMetricsAt(&text, snapshot, time.Now()))
				return text.Bytes()
			}
			servers := []*rig.Prometheus{
				startFiring(b, shippedRules, fleet.alerts, scrape),
				startFiring(b, releasedRules, fleet.alerts, func() []byte { return asReleased(scrape()) }),
			}
			costs := costsOf(b, servers)
			b.ReportMetric(costs[0], "cpu-s")
			b.ReportMetric(costs[1], "released-cpu-s")
			b.ReportMetric(costs[0]/costs[1], "ratio")
		})
	}
}

var newSeries = regexp.MustCompile(`(?m)^headway_(object_listed|finding_culprit_listed|finding_overdue_seconds).*\n`)

// asReleased turns a scrape in which every finding is overdue into what the release exported.
func asReleased(scrape []byte) []byte {
	scrape = bytes.ReplaceAll(newSeries.ReplaceAll(scrape, nil), []byte("headway_finding_listed_"), []byte("headway_finding_overdue_"))
	return fmt.Appendf(scrape, "headway_clock_timestamp_seconds %d\n", time.Now().Unix())
}

// alertingFleet has findings with two culprits, as a fleet of canaries with two autoscalers each would.
func alertingFleet(reasonName string, objects, alerts int) engine.Snapshot {
	var snapshot engine.Snapshot
	var sys *system.System
	for _, sys = range kinds.BuiltIn() {
		if sys.Kind() == "Canary" {
			break
		}
	}
	reason := system.Catalogue([]*system.System{sys})[reasonName]
	snapshot.Sources = []engine.SourceStatus{{System: sys, State: system.Up}}
	for i := range objects {
		name := fmt.Sprintf("service-%04d", i)
		object := &engine.Object{Verdict: health.Verdict{ObjectID: health.ObjectID{Kind: sys.Kind(), Namespace: fmt.Sprint("team-", i/40), Name: name}, Observed: true}}
		if i < alerts {
			object.Findings = []health.TimedFinding{{
				Reason: reason, Start: time.Now().Add(-2 * time.Hour), Window: 2 * time.Minute, Overdue: true, Culprits: []string{name, name + "-primary"},
				Message: fmt.Sprintf("promotion would cut %s-primary from 100 pods to at most 50, the maximum of the autoscaler %[1]s", name),
			}}
		}
		snapshot.Objects = append(snapshot.Objects, object)
	}
	return snapshot
}

// startFiring returns a Prometheus that has an hour of history, and in which all the alerts fire.
func startFiring(b *testing.B, rules string, alerts int, scrape func() []byte) *rig.Prometheus {
	target := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		_, _ = w.Write(scrape())
	}))
	b.Cleanup(target.Close)
	start := func(interval time.Duration, dataDir string) *rig.Prometheus {
		p := rig.StartPrometheus(b, rig.PrometheusOptions{Targets: []string{target.Listener.Addr().String()}, Interval: interval, Rules: rules, DataDir: dataDir})
		rig.Within(b, 5*rig.Patience, everySecond(p.Has(fmt.Sprintf(`count(ALERTS{reason!=""}) == %d`, alerts))))
		return p
	}
	return start(shippedInterval, backfill(b, start(ruleInterval, ""), rules))
}

// costsOf returns the seconds of CPU that each server takes in a shipped interval.
func costsOf(b *testing.B, servers []*rig.Prometheus) []float64 {
	costs := make([]float64, len(servers))
	missed := 0.0
	read := func(sign float64) {
		for i, p := range servers {
			costs[i] += sign * (&exporter{Process: p.Process}).cpu().Seconds() * float64(shippedInterval) / float64(costSpan)
			missed += sign * rig.ParseMetrics(must(rig.Get(p.URL+"/metrics"))).Select("prometheus_rule_group_iterations_missed_total").Sum()
		}
	}
	read(-1)
	time.Sleep(costSpan)
	read(+1)
	if missed > 0 {
		b.Fatalf("the machine is so busy that Prometheus missed %v evaluations", missed)
	}
	return costs
}
