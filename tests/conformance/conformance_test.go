// Package conformance holds the rules' verdict equal to Go's. It scrapes each timeline as
// Prometheus would, and has promtool run the shipped rules over those very samples.
package conformance

import (
	"bytes"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/headway/headway/collector"
	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/timeline"
	"github.com/headway/headway/tests/internal/rig"
	"github.com/headway/headway/tests/internal/scenario"
)

const runOn = 2 * time.Minute

// Timelines are played in batches by length. Those that wait out a move or a hold are scraped
// less often than the shipped 30s, to keep the test quick.
var batches = []struct{ longest, interval time.Duration }{
	{20 * time.Minute, 30 * time.Second},
	{2 * time.Hour, 30 * time.Second},
	{health.Forever, 4 * time.Minute},
}

// scrapes holds the samples of several timelines, which all start at timeline.Epoch.
// Each is told from the others by its cluster label, as in one Prometheus for many clusters.
type scrapes struct {
	interval time.Duration
	count    int
	// series maps each series to its value in each scrape, or "".
	series map[string][]string
}

func TestRulesAgreeWithGo(t *testing.T) {
	shortest := time.Duration(-1)
	for _, batch := range batches {
		all := &scrapes{interval: batch.interval, series: map[string][]string{}}
		for _, s := range scenario.All(t) {
			played, player := s.Load(t)
			if length := played.End().Sub(played.Start()); length > shortest && length <= batch.longest {
				all.add(t, s.Name, played, player)
			}
		}
		shortest = batch.longest
		t.Run("up to "+prose.Duration(batch.longest), func(t *testing.T) {
			t.Parallel()
			all.check(t)
		})
	}
}

func (s *scrapes) add(t *testing.T, name string, played *timeline.Timeline, player *timeline.Player) {
	var all []map[string]string
	shift := timeline.Epoch.Sub(played.Start())
	for at := played.Start(); !at.After(played.End().Add(runOn)); at = at.Add(s.interval) {
		for moment := range player.Until(at) {
			// After a restart the rules know more than Go does; tests/rules covers that.
			if moment.Restarted {
				return
			}
		}
		all = append(all, scrape(t, player.Snapshot(), shift))
	}
	s.count = max(s.count, len(all))
	for i, samples := range all {
		samples["go_running{}"] = "1"
		for series, value := range samples {
			series = strings.Replace(series, "{", fmt.Sprintf("{cluster=%q,", name), 1)
			if s.series[series] == nil {
				s.series[series] = make([]string, len(all)+1)
			}
			s.series[series][i] = value
		}
	}
}

// scrape returns what the rules read of /metrics, and Go's verdicts as two further metrics.
func scrape(t *testing.T, snapshot engine.Snapshot, shift time.Duration) map[string]string {
	var text bytes.Buffer
	if err := collector.WriteMetrics(&text, snapshot); err != nil {
		t.Fatal(err)
	}
	samples := map[string]string{}
	for series, value := range rig.ParseMetrics(text.Bytes()) {
		name, _, _ := strings.Cut(series, "{")
		switch {
		case strings.HasPrefix(name, "headway_finding_") && strings.HasSuffix(name, "_timestamp_seconds") && value != 0:
			value += shift.Seconds()
		case name == "headway_source_resource_state" && value == 0:
			continue
		case !strings.HasPrefix(name, "headway_finding_") && !strings.HasPrefix(name, "headway_source_") && name != "headway_object_observed":
			continue
		}
		samples[strings.Replace(series, "{", `{instance="exporter",`, 1)] = strconv.FormatFloat(value, 'f', -1, 64)
	}
	for _, object := range snapshot.Objects {
		labels := rig.Matchers(object.ObjectID)
		samples[fmt.Sprintf("go_state{%s,state=%q}", labels, object.State)] = "1"
		for _, f := range object.Findings {
			if f.Overdue {
				samples[fmt.Sprintf("go_overdue{%s,reason=%q,class=%q}", labels, f.Reason.Name, f.Reason.Class)] = "1"
			}
		}
	}
	return samples
}

// Each of these must never have a result while its timeline runs. While an object is unobserved,
// the rules hold what was overdue at the last scrape, and Go what was at the last instant.
var disagreements = []string{
	`go_state unless object:headway_state:verdict`,
	`object:headway_state:verdict unless go_state`,
	`(go_overdue unless finding:headway_overdue_seconds:carried >= 0) and ignoring (reason, class, instance) headway_object_observed == 1`,
	`(finding:headway_overdue_seconds:carried >= 0 unless go_overdue) and ignoring (reason, class, instance) headway_object_observed == 1`,
}

func (s *scrapes) check(t *testing.T) {
	var inputs, rules []map[string]any
	for _, series := range slices.Sorted(maps.Keys(s.series)) {
		inputs = append(inputs, map[string]any{"series": series, "values": notation(s.series[series])})
	}
	for _, expr := range disagreements {
		rules = append(rules, map[string]any{
			"record": "disagreement_at_offset", "labels": map[string]string{"check": expr},
			"expr": fmt.Sprintf("time() - %d + 0 * (%s) and on (cluster) go_running", timeline.Epoch.Unix(), expr),
		})
	}
	span := int(s.interval.Seconds()) * s.count
	checks := []map[string]any{
		{"expr": fmt.Sprintf("min_over_time(disagreement_at_offset[%ds])", span+1), "eval_time": fmt.Sprint(span, "s"), "exp_samples": []any{}},
		// Were the rules to record nothing from these samples, the check above could not tell.
		{"expr": "group(go_state and object:headway_state:verdict)", "eval_time": "2m", "exp_samples": []any{map[string]any{"labels": "{}", "value": 1}}},
	}
	tests := writeYAML(t, map[string]any{
		"rule_files":          []string{rig.Path("rules", "headway.yaml"), writeYAML(t, map[string]any{"groups": []any{map[string]any{"name": "checks", "rules": rules}}})},
		"group_eval_order":    []string{"headway", "checks"},
		"evaluation_interval": s.interval.String(),
		"tests": []map[string]any{{
			"interval": s.interval.String(), "start_timestamp": timeline.Epoch.Unix(), "input_series": inputs, "promql_expr_test": checks,
		}},
	})
	if out, err := exec.Command("promtool", "test", "rules", tests).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, bytes.ReplaceAll(out, []byte(", {"), []byte("\n{")))
	}
}

func writeYAML(t *testing.T, value any) string {
	text, err := yaml.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return rig.WriteFile(t, "file.yaml", string(text))
}

// notation writes values as promtool takes them, with a stale marker where a series ends.
func notation(values []string) string {
	words := make([]string, len(values))
	for i, value := range values {
		switch {
		case value != "":
			words[i] = value
		case i > 0 && values[i-1] != "":
			words[i] = "stale"
		default:
			words[i] = "_"
		}
	}
	return strings.Join(words, " ")
}
