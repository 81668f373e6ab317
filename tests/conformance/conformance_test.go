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
	// keep_firing_for holds an alert for one more evaluation, also beside that of a new cause or severity.
	"it alerts twice":               `count by (cluster, kind, namespace, name, reason, cause, severity) (` + firing + `) > 1`,
	"it alerts and was not overdue": firing + ` unless ` + finding + ` (go_overdue or go_overdue offset ` + interval.String() + `)`,
}

// scripts turn the sights of a timeline into a play.
var scripts = map[string]func(*testing.T, *play, []sight){
	"one exporter": steady, "a lost exporter": lost, "two replicas": paired,
}

func TestRulesAgreeWithGo(t *testing.T) {
	plays := map[string][]*play{}
	wanted := regexp.MustCompile(*only)
	for _, s := range scenario.All(t) {
		if !wanted.MatchString(s.Name) {
			continue
		}
		sights := watch(t, s)
		for name, script := range scripts {
			p := newPlay(s.Name)
			script(t, p, sights)
			plays[name] = append(plays[name], p)
		}
	}
	for name, all := range plays {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// promtool evaluates a batch for as long as its longest play lasts.
			const playsInABatch = 100
			slices.SortStableFunc(all, func(a, b *play) int { return a.length - b.length })
			for batch := range slices.Chunk(all, playsInABatch) {
				for _, b := range breaches(t, batch, disagreements) {
					t.Error(b)
				}
			}
		})
	}
}

func steady(t *testing.T, p *play, sights []sight) {
	for _, seen := range sights {
		p.scrape(t, "a", seen)
		p.expect(seen.snapshot.Objects)
	}
}

// lost has the exporter vanish, and another pod take its place, at each of a few turning points.
func lost(t *testing.T, p *play, sights []sight) {
	for pod, seen := range few(sights) {
		// The rules do not trust an exporter's last scrape to be whole, so each has two.
		for _, at := range []time.Time{seen.at, seen.at.Add(time.Millisecond)} {
			p.scrape(t, fmt.Sprint(pod), sight{at, seen.snapshot})
			p.expect(seen.snapshot.Objects)
		}
		p.expect(unknown(seen.snapshot.Objects))
	}
}

// paired has replica b see what a sees, until it loses its sources and goes on exporting what it saw last.
func paired(t *testing.T, p *play, sights []sight) {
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
}
