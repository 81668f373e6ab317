package conformance

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/metrics"
	"github.com/headway/headway/internal/timeline"
	"github.com/headway/headway/tests/internal/rig"
	"github.com/headway/headway/tests/internal/scenario"
)

var only = flag.String("timelines", "", "play only the timelines whose path matches this regular expression")

func scenarios(t *testing.T) []scenario.Scenario {
	wanted := regexp.MustCompile(*only)
	return slices.DeleteFunc(scenario.All(t), func(s scenario.Scenario) bool { return !wanted.MatchString(s.Name) })
}

// sight is what an exporter knew at one scrape.
type sight struct {
	at       time.Time
	snapshot engine.Snapshot
}

// watch plays on, and looks at the exporter at each interval from first to last. It stops short of a
// restart that comes after first, since the rules then know more than Go does.
func watch(player *timeline.Player, first, last time.Time, interval time.Duration) []sight {
	var sights []sight
	for at := first; !at.After(last); at = at.Add(interval) {
		for moment := range player.Until(at) {
			if moment.Restarted && at.After(first) {
				return sights
			}
		}
		sights = append(sights, sight{at, player.Snapshot()})
	}
	return sights
}

// samples holds the scrapes of many plays, each moved to start at timeline.Epoch. A play is told from
// the others by its cluster label, as in one Prometheus for many clusters.
type samples struct {
	interval time.Duration
	count    int
	// series maps each series to its value in each scrape, or NaN.
	series map[string][]float64
	// kinds holds each play and kind label that has had an object.
	kinds map[string]bool
}

func newSamples(interval time.Duration) *samples {
	return &samples{interval: interval, series: map[string][]float64{}, kinds: map[string]bool{}}
}

// set takes the labels without braces.
func (s *samples) set(play string, scrape int, name, labels string, value float64) {
	series := fmt.Sprintf("%s{cluster=%q,%s}", name, play, labels)
	values := s.series[series]
	for len(values) <= scrape {
		values = append(values, math.NaN())
	}
	values[scrape], s.series[series] = value, values
	s.count = max(s.count, scrape+1)
}

// readByRules leaves out the facts, which are most of a scrape.
var readByRules = []string{"headway_finding_", "headway_source_", "headway_object_observed", "headway_clock_"}

// scrape adds what the rules read of one replica's /metrics.
func (s *samples) scrape(t *testing.T, play string, scrape int, instance string, seen sight) {
	var text bytes.Buffer
	if err := metrics.WriteMetricsAt(&text, seen.snapshot, seen.at); err != nil {
		t.Fatal(err)
	}
	shift := timeline.Epoch.Add(time.Duration(scrape) * s.interval).Sub(seen.at).Seconds()
	kinds := map[string]bool{}
	for _, object := range seen.snapshot.Objects {
		kinds[fmt.Sprintf("kind=%q", object.Kind)] = true
	}
	for series, value := range rig.ParseMetrics(text.Bytes()) {
		name, labels, _ := strings.Cut(strings.TrimSuffix(series, "}"), "{")
		if !slices.ContainsFunc(readByRules, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			continue
		}
		if name == "headway_source_resource_state" && (value == 0 || !strings.Contains(labels, `state="absent"`)) {
			continue
		}
		// Most sources of a timeline never have an object. One that has had any stays.
		if kind, _, _ := strings.Cut(labels, ","); strings.HasPrefix(name, "headway_source_") && !kinds[kind] && !s.kinds[play+kind] {
			continue
		} else if kinds[kind] {
			s.kinds[play+kind] = true
		}
		if strings.HasSuffix(name, "_timestamp_seconds") && value != 0 {
			value += shift
		}
		s.set(play, scrape, name, fmt.Sprintf("instance=%q,%s", instance, labels), value)
	}
}
