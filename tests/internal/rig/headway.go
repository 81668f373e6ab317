package rig

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/project"
)

var binary struct {
	once sync.Once
	path string
}

// Binary is the path of the headway program: HEADWAY_BIN, or else one built once for the run.
func Binary(t testing.TB) string {
	t.Helper()
	if path := os.Getenv("HEADWAY_BIN"); path != "" {
		return path
	}
	binary.once.Do(func() {
		path := filepath.Join(wholeRun{t}.TempDir(), "headway")
		build := exec.Command("go", "build", "-o", path, "./cmd/exporter")
		build.Dir = project.Path()
		if output, err := build.CombinedOutput(); err != nil {
			t.Fatalf("building headway: %v\n%s", err, output)
		}
		binary.path = path
	})
	if binary.path == "" {
		t.Fatal("headway failed to build in an earlier test")
	}
	return binary.path
}

// Headway is a running exporter.
type Headway struct {
	*Process
	// Address is host:port, and URL is the same with http:// before it.
	Address, URL string
}

// StartHeadway runs `headway serve` with the flags, and waits until it is alive. It may not be ready yet.
func StartHeadway(t testing.TB, flags ...string) *Headway {
	t.Helper()
	return StartCommand(t, "serve", flags...)
}

// StartCommand is StartHeadway for any command that serves, such as demo.
func StartCommand(t testing.TB, command string, flags ...string) *Headway {
	t.Helper()
	address := FreeAddress(t)
	h := &Headway{Address: address, URL: "http://" + address}
	h.Process = Start(t, h.Alive, Binary(t), append([]string{command, "--web.listen-address=" + address}, flags...)...)
	return h
}

// StartHeadway runs an exporter that watches the namespace as the administrator.
func (c *Cluster) StartHeadway(flags ...string) *Headway {
	c.t.Helper()
	return StartHeadway(c.t, append([]string{"--kubeconfig=" + c.Kubeconfig, "--kube.namespace=" + c.Namespace}, flags...)...)
}

// Alive returns nil if /-/healthy answers 200.
func (h *Headway) Alive() error { return answers(h.URL + "/-/healthy")() }

// Ready returns nil if /-/ready answers 200.
func (h *Headway) Ready() error { return answers(h.URL + "/-/ready")() }

// Verdict is an element of /api/v1/objects.
type Verdict struct {
	health.ObjectID
	State    health.State
	Observed bool
	Findings []struct {
		Reason, Class, Message string
		Overdue                bool
		Culprits               []string
	}
}

// Verdict returns the exporter's verdict on an object, whose state is Gone if it lists no such object.
func (h *Headway) Verdict(id health.ObjectID) Verdict {
	h.t.Helper()
	var verdicts []Verdict
	must(h.t, getJSON(httpClient, h.URL+"/api/v1/objects", &verdicts))
	if i := slices.IndexFunc(verdicts, func(v Verdict) bool { return v.ObjectID == id }); i >= 0 {
		return verdicts[i]
	}
	return Verdict{ObjectID: id, State: health.Gone}
}

// Says is a check, for Eventually or Throughout, that an object is in a state with those culprits among its own.
func (h *Headway) Says(id health.ObjectID, state health.State, culprits ...string) func() error {
	return func() error {
		verdict := h.Verdict(id)
		unnamed := slices.Clone(culprits)
		for _, finding := range verdict.Findings {
			unnamed = slices.DeleteFunc(unnamed, func(name string) bool { return slices.Contains(finding.Culprits, name) })
		}
		if verdict.State != state || len(unnamed) > 0 {
			return fmt.Errorf("%s is %s with findings %+v, want %s with culprits %v", id, verdict.State, verdict.Findings, state, culprits)
		}
		return nil
	}
}

// Metrics scrapes the exporter.
func (h *Headway) Metrics() Metrics {
	h.t.Helper()
	text, err := Get(h.URL + "/metrics")
	must(h.t, err)
	return ParseMetrics(text)
}

// MayReadAll is a check that no kind is forbidden but Nodes and Namespaces, which no Role can grant.
func (h *Headway) MayReadAll() error {
	for series, value := range h.Metrics().Select("headway_source_resource_state", `state="forbidden"`) {
		if value > 0 && !strings.Contains(series, `resource="nodes"`) && !strings.Contains(series, `resource="namespaces"`) {
			return fmt.Errorf("got %s", series)
		}
	}
	return nil
}

// Exports is a check that some series match as in Metrics.Select, and that all those have the value.
func (h *Headway) Exports(value float64, name string, labels ...string) func() error {
	return func() error {
		selected := h.Metrics().Select(name, labels...)
		if len(selected) == 0 {
			return fmt.Errorf("there is no series of %s with %v", name, labels)
		}
		for series, got := range selected {
			if got != value {
				return fmt.Errorf("%s is %v, want %v", series, got, value)
			}
		}
		return nil
	}
}

// Metrics maps each series of a scrape, as it was written there, to its value.
type Metrics map[string]float64

// ParseMetrics reads the text format, without timestamps.
func ParseMetrics(text []byte) Metrics {
	metrics := Metrics{}
	for line := range strings.Lines(string(text)) {
		split := strings.LastIndexByte(line, ' ')
		if value, err := strconv.ParseFloat(strings.TrimSpace(line[split+1:]), 64); err == nil && split > 0 && line[0] != '#' {
			metrics[line[:split]] = value
		}
	}
	return metrics
}

// Select keeps the series of one metric that have all the labels, each written as `kind="Canary"`.
func (m Metrics) Select(name string, labels ...string) Metrics {
	selected := Metrics{}
	for series, value := range m {
		metric, pairs, _ := strings.Cut(series, "{")
		lacks := func(label string) bool { return !strings.Contains(","+pairs, ","+label) }
		if metric == name && !slices.ContainsFunc(labels, lacks) {
			selected[series] = value
		}
	}
	return selected
}

// Sum adds up all values.
func (m Metrics) Sum() (sum float64) {
	for _, value := range m {
		sum += value
	}
	return sum
}
