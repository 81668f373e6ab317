package conformance

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/metrics"
	"github.com/headway/headway/tests/internal/rig"
)

// interval is Prometheus's time between two scrapes, however far apart they are on the exporter's clock. So the
// two clocks never agree, and the rules must not care. It is long, so that the rules' ranges hold few samples.
const interval = 4 * time.Minute

// play is a sequence of scrapes, and what Go makes of each. It is told from the others by its
// cluster label, as in one Prometheus for many clusters.
type play struct {
	name string
	// length counts the evaluations so far.
	length int
	// series maps each series to its value at each evaluation, or NaN.
	series map[string][]float64
	// clock is the exporter's at the last scrape.
	clock time.Time
	// kinds holds those that have had an object.
	kinds map[string]bool
}

func newPlay(name string) *play {
	return &play{name: name, series: map[string][]float64{}, kinds: map[string]bool{}}
}

// set takes the labels without braces.
func (p *play) set(name, labels string, value float64) {
	series := fmt.Sprintf("%s{cluster=%q,%s}", name, p.name, labels)
	values := p.series[series]
	for len(values) <= p.length {
		values = append(values, math.NaN())
	}
	values[p.length], p.series[series] = value, values
}

// readByRules leaves out the facts, which are most of a scrape.
var readByRules = []string{"headway_finding_", "headway_object_", "headway_source_up", "headway_source_synced_"}

// scrape adds what the rules read of one replica's /metrics.
func (p *play) scrape(t *testing.T, instance string, seen sight) {
	// Most sources of a timeline never have an object.
	snapshot := seen.snapshot
	for _, object := range snapshot.Objects {
		p.kinds[object.Kind] = true
	}
	snapshot.Sources = slices.DeleteFunc(slices.Clone(snapshot.Sources), func(s engine.SourceStatus) bool { return !p.kinds[s.System.Kind()] })

	var text bytes.Buffer
	if err := metrics.WriteMetricsAt(&text, snapshot, seen.at); err != nil {
		t.Fatal(err)
	}
	for series, value := range rig.ParseMetrics(text.Bytes()) {
		name, labels, _ := strings.Cut(strings.TrimSuffix(series, "}"), "{")
		if slices.ContainsFunc(readByRules, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			p.set(name, fmt.Sprintf("instance=%q,%s", instance, labels), value)
		}
	}
	p.clock = seen.at
}

// expect ends an evaluation, and writes the verdicts that it must give as further metrics.
func (p *play) expect(objects []*engine.Object) {
	p.set("go_clock", "", float64(p.clock.Unix()))
	for _, object := range objects {
		id := rig.Matchers(object.ObjectID)
		p.set("go_state", fmt.Sprintf("%s,state=%q", id, object.State), 1)
		for _, f := range object.Findings {
			if f.Overdue {
				p.set("go_overdue", fmt.Sprintf("%s,reason=%q,class=%q", id, f.Reason.Name, f.Reason.Class), 1)
			}
			for _, culprit := range f.Culprits[:min(len(f.Culprits), metrics.MaxCulprits)] {
				p.set("go_culprit", fmt.Sprintf("%s,reason=%q,culprit=%q", id, f.Reason.Name, culprit), 1)
			}
		}
	}
	p.length++
}
