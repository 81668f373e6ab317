//go:build e2e

package packaging_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/metrics"
	"github.com/headway/headway/tests/internal/rig"
	"github.com/headway/headway/tests/internal/scenario"
)

// The clusters of the fleet. All hold the same objects.
const (
	// lone has one replica.
	lone = "lone"
	// paired has two that see, and a third that went blind at the start.
	paired = "paired"
	// unnamed is what a Prometheus that sets no cluster label has.
	unnamed = ""
)

var (
	sampleLine = regexp.MustCompile(`^((?:headway|process)_\w+)(?:\{(.*)\})? (\S+)\n$`)
	sightLine  = regexp.MustCompile(`(?m)^(headway_(?:object_observed|source_up|\w+_(?:listed|synced)_timestamp_seconds)\{.*\}) \S+$`)
	windowLine = regexp.MustCompile(`(?m)^headway_finding_window_seconds(\{.*\}) \S+$`)
)

// startFleet gives a Prometheus one exporter's metrics as if from each replica of each cluster.
// They come in one scrape, so that their samples have the same times and answers can be compared exactly.
func startFleet(t *testing.T, exporter func() ([]byte, error)) *rig.Prometheus {
	t.Helper()
	first, err := exporter()
	must(t, err)
	stale := windowLine.ReplaceAll(sightLine.ReplaceAll(first, []byte("$1 0")), []byte("$0\nheadway_finding_stale$1 1"))
	target := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		text, err := exporter()
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		_, _ = w.Write(slices.Concat(asReplica(text, lone, "a"), asReplica(text, unnamed, "a"),
			asReplica(text, paired, "a"), asReplica(text, paired, "b"), asReplica(stale, paired, "blind")))
	}))
	t.Cleanup(target.Close)
	return rig.StartPrometheus(t, rig.PrometheusOptions{Targets: []string{target.Listener.Addr().String()}})
}

func asReplica(text []byte, cluster, instance string) (out []byte) {
	for line := range bytes.Lines(text) {
		if m := sampleLine.FindSubmatch(line); m != nil {
			out = fmt.Appendf(out, "%s{cluster=%q,instance=%q,%s} %s\n", m[1], cluster, instance, m[2], m[3])
		}
	}
	return out
}

// replayed is an exporter that shows each moment of a timeline for two scrapes, so that no query steps
// over it, and then stays at the last.
func replayed(t *testing.T, name string) func() ([]byte, error) {
	t.Helper()
	all := scenario.All(t)
	i := slices.IndexFunc(all, func(s scenario.Scenario) bool { return strings.HasPrefix(s.Name, name) })
	if i < 0 {
		t.Fatalf("there is no timeline %s", name)
	}
	played, player := all[i].Load(t)
	var snapshots []engine.Snapshot
	var last []byte
	for range player.Until(played.End()) {
		var text bytes.Buffer
		snapshot := player.Snapshot()
		must(t, metrics.WriteMetrics(&text, snapshot))
		// A recording begins before its sources have answered.
		if len(snapshot.Objects) > 0 && !bytes.Equal(text.Bytes(), last) {
			snapshots, last = append(snapshots, snapshot), text.Bytes()
		}
	}
	var served atomic.Int64
	return func() ([]byte, error) {
		var text bytes.Buffer
		err := metrics.WriteMetricsAt(&text, snapshots[min(int(served.Add(1))/2, len(snapshots)-1)], time.Now())
		return text.Bytes(), err
	}
}
