// Package conformance holds the rules' verdict equal to Go's. It scrapes each timeline as
// Prometheus would, and has promtool run the shipped rules over those very samples.
// To play only some: go test ./tests/conformance -timelines koperator/crash
package conformance

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/headway/headway/tests/internal/scenario"
)

var only = flag.String("timelines", "", "play only the timelines whose path matches this regular expression")

const (
	finding = "on (cluster, kind, namespace, name, reason)"
	firing  = `ALERTS{alertstate="firing",reason!=""}`
)

// The go_ series are what play.expect writes.
var disagreements = map[string]string{
	"only Go gives the state":          `go_state unless object:headway_state:verdict`,
	"only the rules give the state":    `object:headway_state:verdict unless go_state`,
	"only Go finds it overdue":         `go_overdue unless finding:headway_overdue_seconds:carried >= 0`,
	"only the rules find it overdue":   `finding:headway_overdue_seconds:carried >= 0 unless go_overdue`,
	"only Go blames the culprit":       `go_culprit unless culprit:headway_standing_timestamp_seconds:time`,
	"only the rules blame the culprit": `culprit:headway_standing_timestamp_seconds:time unless go_culprit`,
	"it is overdue and does not alert": `go_overdue unless ` + finding + ` ` + firing,
	"it alerts twice":                  `count by (cluster, kind, namespace, name, reason) (` + firing + `) > 1`,
	// keep_firing_for holds an alert for one more evaluation.
	"it alerts and was not overdue": firing + ` unless ` + finding + ` (go_overdue or go_overdue offset ` + interval.String() + `)`,
}

func TestRulesAgreeWithGo(t *testing.T) {
	t.Parallel()
	check(t, func(p *play, sights []sight) {
		for _, seen := range sights {
			p.scrape(t, "a", seen)
			p.expect(seen.snapshot.Objects)
		}
	})
}

// The exporter vanishes, and another pod takes its place, at each of a few turning points.
func TestALostExporterChangesNoAlert(t *testing.T) {
	t.Parallel()
	check(t, func(p *play, sights []sight) {
		for pod, seen := range few(sights) {
			// The rules do not trust an exporter's last scrape to be whole, so each has two.
			for _, at := range []time.Time{seen.at, seen.at.Add(time.Millisecond)} {
				p.scrape(t, fmt.Sprint(pod), sight{at, seen.snapshot})
				p.expect(seen.snapshot.Objects)
			}
			p.expect(unknown(seen.snapshot.Objects))
		}
	})
}

// Replica b sees what a sees, until it loses its sources and goes on exporting what it saw last.
func TestASecondReplicaChangesNoAlert(t *testing.T) {
	t.Parallel()
	check(t, func(p *play, sights []sight) {
		sights = few(sights)
		for i, seen := range sights {
			p.scrape(t, "a", seen)
			if last := len(sights) / 2; i <= last {
				p.scrape(t, "b", seen)
			} else {
				p.scrape(t, "b", sight{seen.at, blind(sights[last])})
			}
			p.expect(seen.snapshot.Objects)
		}
	})
}

// check holds the rules to one play of each timeline.
func check(t *testing.T, script func(*play, []sight)) {
	var plays []*play
	wanted := regexp.MustCompile(*only)
	for _, s := range scenario.All(t) {
		if wanted.MatchString(s.Name) {
			p := newPlay(s.Name)
			script(p, watch(t, s))
			plays = append(plays, p)
		}
	}
	// promtool evaluates a batch for as long as its longest play lasts.
	const playsInABatch = 100
	slices.SortStableFunc(plays, func(a, b *play) int { return a.length - b.length })
	for batch := range slices.Chunk(plays, playsInABatch) {
		for _, b := range breaches(t, batch, disagreements) {
			t.Error(b)
		}
	}
}
