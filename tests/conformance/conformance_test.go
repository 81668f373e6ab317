// Package conformance holds the rules' verdict equal to Go's. It scrapes each timeline as
// Prometheus would, and has promtool run both shipped rule files over those very samples.
// To play only some: go test ./tests/conformance -timelines koperator/crash
package conformance

import (
	"fmt"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/tests/internal/rig"
)

const runOn = 2 * time.Minute

// Timelines are played in batches by length. Those that wait out a move or a hold are scraped
// less often than the shipped 30s, to keep the test quick.
var batches = []struct{ longest, interval time.Duration }{
	{40 * time.Minute, 30 * time.Second},
	{2 * time.Hour, time.Minute},
	{health.Forever, 4 * time.Minute},
}

// While an object is unobserved, the rules hold what was overdue at the last scrape, and Go what was
// at the last instant. So overdue findings are compared only for objects that are observed.
const (
	finding    = "on (cluster, kind, namespace, name, reason)"
	ifObserved = " and on (cluster, kind, namespace, name) headway_object_observed == 1"
	firing     = `ALERTS{alertstate="firing",reason!=""}`
)

var disagreements = map[string]string{
	"only Go gives the state":          `go_state unless object:headway_state:verdict`,
	"only the rules give the state":    `object:headway_state:verdict unless go_state`,
	"only Go finds it overdue":         `(go_overdue unless finding:headway_overdue_seconds:carried >= 0)` + ifObserved,
	"only the rules find it overdue":   `(finding:headway_overdue_seconds:carried >= 0 unless go_overdue)` + ifObserved,
	"it is overdue and does not alert": `(go_overdue unless ` + finding + ` ` + firing + `)` + ifObserved,
	"it alerts and was not overdue":    firing + ` unless ` + finding + ` last_over_time(go_overdue[9m])`,
}

func TestRulesAgreeWithGo(t *testing.T) {
	t.Parallel()
	all := make([]*samples, len(batches))
	for i, batch := range batches {
		all[i] = newSamples(batch.interval)
	}
	for _, s := range scenarios(t) {
		played, player := s.Load(t)
		i := 0
		for played.End().Sub(played.Start()) > batches[i].longest {
			i++
		}
		for scrape, seen := range watch(player, played.Start(), played.End().Add(runOn), batches[i].interval) {
			all[i].scrape(t, s.Name, scrape, "exporter", seen)
			all[i].addVerdicts(s.Name, scrape, seen)
		}
	}
	for name, path := range ruleFiles {
		for i, batch := range batches {
			t.Run(name+" up to "+prose.Duration(batch.longest), func(t *testing.T) {
				t.Parallel()
				for _, b := range all[i].breaches(t, path, disagreements) {
					t.Error(b)
				}
			})
		}
	}
}

// addVerdicts writes Go's verdicts as further metrics.
func (s *samples) addVerdicts(play string, scrape int, seen sight) {
	s.set(play, scrape, "go_running", "", 1)
	for _, object := range seen.snapshot.Objects {
		s.set(play, scrape, "go_state", fmt.Sprintf("%s,state=%q", rig.Matchers(object.ObjectID), object.State), 1)
	}
	for _, labels := range overdueIn(seen) {
		s.set(play, scrape, "go_overdue", labels, 1)
	}
}

// overdueIn returns the labels of each overdue finding.
func overdueIn(seen sight) []string {
	var all []string
	for _, object := range seen.snapshot.Objects {
		for _, f := range object.Findings {
			if f.Overdue {
				all = append(all, fmt.Sprintf("%s,reason=%q,class=%q", rig.Matchers(object.ObjectID), f.Reason.Name, f.Reason.Class))
			}
		}
	}
	return all
}
