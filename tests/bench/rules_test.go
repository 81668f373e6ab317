//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/common/model"

	"github.com/headway/headway/tests/internal/rig"
)

const (
	ruleInterval    = 5 * time.Second
	shippedInterval = 30 * time.Second
	ruleEvaluations = 7
	recordedSeries  = `{__name__=~".+:headway_.+"}`
)

func startPrometheus(b *testing.B, ours *exporter, dataDir string) *rig.Prometheus {
	p := rig.StartPrometheus(b, rig.PrometheusOptions{Targets: []string{ours.address}, Interval: ruleInterval, DataDir: dataDir})
	rig.Eventually(b, p.Has(fmt.Sprintf(`count(headway_object_observed) == %d and count(timestamp(object:headway_state:verdict) > %d) == %[1]d`,
		canaries+kafkaClusters, time.Now().Unix())))
	return p
}

// seriesWithRules counts every series that Headway adds to a Prometheus.
func seriesWithRules(b *testing.B, ours *exporter) int {
	p := startPrometheus(b, ours, "")
	defer p.Kill()
	if unwell := p.Query(`object:headway_state:verdict{state!="Healthy"} or finding:headway_overdue_seconds:carried`); len(unwell) > 0 {
		b.Fatalf("the fleet should be healthy, and %d verdicts or findings say otherwise, such as %s", len(unwell), unwell[0])
	}
	return int(p.Query(`count({__name__=~".+"})`)[0].Value)
}

// reportRules times the rule group in a Prometheus that has an hour of history. Only recorded
// series are read over a range, so the history is the present ones written back in time.
func reportRules(b *testing.B, ours *exporter) {
	p := startPrometheus(b, ours, "")
	recorded := p.Query(recordedSeries)
	p.Kill()
	dataDir := b.TempDir()
	backfill := exec.Command("promtool", "tsdb", "create-blocks-from", "openmetrics", rig.WriteFile(b, "history", historyOf(recorded)), dataDir)
	if out, err := backfill.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}

	p = startPrometheus(b, ours, dataDir)
	defer p.Kill()
	// The sum, because each state that an object has been in is a series of its own.
	rig.Eventually(b, p.Has(`min(sum without (state) (count_over_time(object:headway_state:verdict[1h]))) > 100`))
	var took []float64
	for range ruleEvaluations {
		time.Sleep(ruleInterval)
		var reply struct {
			Data struct {
				Groups []struct{ EvaluationTime float64 }
			}
		}
		must(0, json.Unmarshal(must(rig.Get(p.URL+"/api/v1/rules")), &reply))
		took = append(took, reply.Data.Groups[0].EvaluationTime)
	}
	fmt.Printf("\nThe rules took %.2f s to evaluate, with an hour of history and %d findings (median of %d).\n",
		median(took), len(p.Query("finding:headway_overdue_seconds:carried")), ruleEvaluations)
}

func historyOf(recorded model.Vector) string {
	var text strings.Builder
	now := time.Now()
	for _, sample := range recorded {
		series := strings.ReplaceAll(sample.Metric.String(), `", `, `",`)
		for at := now.Add(-time.Hour); at.Before(now); at = at.Add(shippedInterval) {
			value := float64(sample.Value)
			if strings.HasSuffix(string(sample.Metric[model.MetricNameLabel]), ":time") {
				value = float64(at.Unix())
			}
			fmt.Fprintf(&text, "%s %f %d\n", series, value, at.Unix())
		}
	}
	return text.String() + "# EOF\n"
}
