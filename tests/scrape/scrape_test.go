// Package scrape pins what /metrics says, and has promtool lint it.
package scrape

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/kinds"
	"github.com/headway/headway/internal/metrics"
	"github.com/headway/headway/internal/series"
	"github.com/headway/headway/internal/system"
	"github.com/headway/headway/internal/timeline"
	"github.com/headway/headway/tests/internal/scenario"
)

const goldenPath = "testdata/golden.prom"

var update = flag.Bool("update", false, "rewrite "+goldenPath)

var founding = []string{
	"flagger/founding-two-hpas.yaml",
	"koperator/founding-roll-wedged.yaml",
	"wadm/founding-unhealthy-provider.yaml",
}

func write(t *testing.T, snapshot engine.Snapshot) []byte {
	t.Helper()
	var text bytes.Buffer
	if err := metrics.WriteMetricsAt(&text, snapshot, timeline.Epoch.Add(time.Hour)); err != nil {
		t.Fatal(err)
	}
	return text.Bytes()
}

func lint(t *testing.T, text []byte) {
	t.Helper()
	promtool := exec.Command("promtool", "check", "metrics")
	promtool.Stdin = bytes.NewReader(text)
	if out, err := promtool.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

// The golden scrape holds each founding case at the moment that its alert would fire.
func TestGoldenScrape(t *testing.T) {
	var all engine.Snapshot
	for _, s := range scenario.All(t) {
		if !slices.Contains(founding, s.Name) {
			continue
		}
		played, player := s.Load(t)
		for moment := range player.Until(played.End()) {
			if len(moment.Changes) > 0 && slices.ContainsFunc(moment.Changes[0].Findings, func(f health.TimedFinding) bool { return f.Overdue }) {
				break
			}
		}
		snapshot := player.Snapshot()
		all.Objects = append(all.Objects, snapshot.Objects...)
		all.Sources = append(all.Sources, *snapshot.SourceOf(snapshot.Objects[0].ObjectID))
	}
	if len(all.Sources) != len(founding) {
		t.Fatalf("found only %d of %v", len(all.Sources), founding)
	}
	got := write(t, all)
	if *update {
		if err := os.WriteFile(goldenPath, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(goldenPath)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("if this change is meant, and breaks no promise, run go test ./tests/scrape -update:\n%s", diff)
	}
	lint(t, want)
}

func TestEveryDeclaredMetricPassesPromtool(t *testing.T) {
	var snapshot engine.Snapshot
	for _, sys := range kinds.BuiltIn() {
		snapshot.Sources = append(snapshot.Sources, engine.SourceStatus{System: sys, State: system.Up})
		for _, metric := range sys.Metrics {
			object := &engine.Object{Facts: series.Of([]health.Fact{{Metric: metric, Labels: metric.Labels}})}
			object.ObjectID = health.ObjectID{Kind: sys.Kind(), Name: metric.Name}
			snapshot.Objects = append(snapshot.Objects, object)
		}
	}
	lint(t, write(t, snapshot))
}
