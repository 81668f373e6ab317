//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/common/model"

	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
)

const (
	ruleInterval    = 5 * time.Second
	shippedInterval = 30 * time.Second
	ruleEvaluations = 7
)

var shippedRules = project.Path("rules", "headway.yaml")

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

// reportRules times the rules in a Prometheus that has an hour of history.
func reportRules(b *testing.B, ours *exporter) {
	p := startPrometheus(b, ours, backfill(b, startPrometheus(b, ours, ""), shippedRules))
	defer p.Kill()
	var took []float64
	for range ruleEvaluations {
		time.Sleep(ruleInterval)
		var reply struct {
			Data struct {
				Groups []struct{ EvaluationTime float64 }
			}
		}
		must(0, json.Unmarshal(must(rig.Get(p.URL+"/api/v1/rules")), &reply))
		var all float64
		for _, group := range reply.Data.Groups {
			all += group.EvaluationTime
		}
		took = append(took, all)
	}
	fmt.Printf("\nThe rules took %.2f s to evaluate, with an hour of history and %d findings (median of %d).\n",
		median(took), len(p.Query("finding:headway_overdue_seconds:carried")), ruleEvaluations)
}

var readOverAnHour = regexp.MustCompile(`([\w:]+)(?:\{[^}]*\})?\[1h\]`)

// backfill ends a Prometheus, and returns a data folder with an hour of each of its series that the rules read over
// that range. A value that has moved in one evaluation is taken for a clock, and is wound back.
func backfill(b *testing.B, p *rig.Prometheus, rules string) (dataDir string) {
	var names []string
	for _, match := range readOverAnHour.FindAllStringSubmatch(rig.ReadFile(b, rules), -1) {
		names = append(names, match[1])
	}
	selector := fmt.Sprintf("{__name__=~%q}", strings.Join(names, "|"))
	before := map[model.Fingerprint]model.SampleValue{}
	for _, sample := range p.Query(selector) {
		before[sample.Metric.Fingerprint()] = sample.Value
	}
	// Recorded series move too only once the rules have run again, which takes long on a busy machine.
	since := time.Now().Unix()
	rig.Within(b, 5*rig.Patience, everySecond(p.Has(fmt.Sprintf("min(timestamp(object:headway_state:verdict)) > %d", since))))
	samples, now := p.Query(selector), time.Now()
	p.Kill()

	var text strings.Builder
	for _, sample := range samples {
		series := strings.ReplaceAll(sample.Metric.String(), `", `, `",`)
		for ago := time.Hour; ago > 0; ago -= shippedInterval {
			value := float64(sample.Value)
			if sample.Value != before[sample.Metric.Fingerprint()] {
				value -= ago.Seconds()
			}
			fmt.Fprintf(&text, "%s %.3f %d\n", series, value, now.Add(-ago).Unix())
		}
	}
	dataDir = b.TempDir()
	history := rig.WriteFile(b, "history", text.String()+"# EOF\n")
	if out, err := exec.Command("promtool", "tsdb", "create-blocks-from", "openmetrics", history, dataDir).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return dataDir
}
