//go:build bench

package bench

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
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

// releasedRules is the rule file of the first release, kept as the yardstick.
var releasedRules = project.Path("tests", "bench", "testdata", "released-rules.yaml")

// newSeries are those that the first release did not export, and that its rules are not charged for.
var newSeries = regexp.MustCompile(`(?m)^headway_(finding_(message|labels|overdue|needs|first|end)|clock|source_synced).*\n`)

// BenchmarkRuleCost gives each rule file a real Prometheus with an hour of history, and reports all
// its CPU for one scrape and one evaluation.
func BenchmarkRuleCost(b *testing.B) {
	for _, fleet := range []struct{ objects, alerts int }{{2200, 2000}, {3000, 30}} {
		b.Run(fmt.Sprint(fleet.alerts, " of ", fleet.objects), func(b *testing.B) {
			snapshot := alertingFleet(fleet.objects, fleet.alerts)
			scrape := func() []byte {
				var text bytes.Buffer
				must(0, metrics.WriteMetricsAt(&text, snapshot, time.Now()))
				return text.Bytes()
			}
			oldScrape := newSeries.ReplaceAll(scrape(), nil)
			ours := costOf(b, project.Path("rules", "headway.yaml"), fleet.alerts, scrape)
			released := costOf(b, releasedRules, fleet.alerts, func() []byte { return oldScrape })
			b.ReportMetric(ours.Seconds(), "cpu-s")
			b.ReportMetric(released.Seconds(), "released-cpu-s")
			b.ReportMetric(ours.Seconds()/released.Seconds(), "ratio")
		})
	}
}

// alertingFleet has hazards with two culprits, as a fleet of canaries with two autoscalers each would.
func alertingFleet(objects, alerts int) engine.Snapshot {
	var snapshot engine.Snapshot
	var sys *system.System
	for _, sys = range kinds.BuiltIn() {
		if sys.Kind() == "Canary" {
			break
		}
	}
	reason := system.Catalogue([]*system.System{sys})["CanaryShrinksPrimary"]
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

func costOf(b *testing.B, rules string, alerts int, scrape func() []byte) time.Duration {
	const interval, rounds = 10 * time.Second, 6
	target := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		_, _ = w.Write(scrape())
	}))
	defer target.Close()
	options := rig.PrometheusOptions{Targets: []string{target.Listener.Addr().String()}, Interval: interval, Rules: rules}
	allFire := func(p *rig.Prometheus) {
		rig.Within(b, 5*rig.Patience, func() error {
			time.Sleep(time.Second)
			return p.Has(fmt.Sprintf(`count(ALERTS{alertname="HeadwayHazard"}) == %d and count(finding:headway_clock_timestamp_seconds:remembered)`, alerts))()
		})
	}

	p := rig.StartPrometheus(b, options)
	allFire(p)
	history := rig.WriteFile(b, "history", historyOf(p.Query(`{__name__=~".*headway_.+"}`)))
	p.Kill()
	options.DataDir = b.TempDir()
	if out, err := exec.Command("promtool", "tsdb", "create-blocks-from", "openmetrics", history, options.DataDir).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}

	p = rig.StartPrometheus(b, options)
	defer p.Kill()
	allFire(p)
	evaluations := func() float64 {
		return rig.ParseMetrics(must(rig.Get(p.URL + "/metrics")))["prometheus_rule_group_duration_seconds_count"]
	}
	// cpuAfter waits until so many evaluations have ended.
	cpuAfter := func(count float64) time.Duration {
		for evaluations() < count {
			time.Sleep(time.Second)
		}
		return (&exporter{Process: p.Process}).cpu()
	}
	first := evaluations() + 1
	before := cpuAfter(first)
	cost := (cpuAfter(first+rounds) - before) / rounds
	fmt.Printf("With %d alerts, %s took %.2f s.\n", alerts, filepath.Base(rules), cost.Seconds())
	return cost
}
