// Package history checks finish times and the history of rollouts on whole timelines.
package history

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/timeline"
	"github.com/headway/headway/tests/internal/project"
	"github.com/headway/headway/tests/internal/rig"
	"github.com/headway/headway/tests/internal/scenario"
)

// runOn lets the last rollout of a timeline be filed and scraped.
const runOn = 2 * time.Minute

// run is a finished rollout, with what was said of its object at each moment of it.
type run struct {
	health.FinishedRollout
	object  health.ObjectID
	reports []report
}

type report struct {
	at    time.Time
	state health.State
	steps *health.Steps
}

// follow plays a timeline to its end, and returns the rollouts in the order that they finished.
func follow(played *timeline.Timeline, player *timeline.Player) []run {
	var runs []run
	reports := map[health.ObjectID][]report{}
	for moment := range player.Until(played.End().Add(runOn)) {
		for _, object := range player.Snapshot().Objects {
			id := object.ObjectID
			reports[id] = append(reports[id], report{moment.At, object.State, object.Progress})
			for _, finished := range object.Finished {
				if slices.ContainsFunc(runs, func(r run) bool { return r.object == id && r.FinishedRollout == finished }) {
					continue
				}
				r := run{FinishedRollout: finished, object: id}
				r.reports = slices.DeleteFunc(slices.Clone(reports[id]), func(p report) bool { return p.at.Before(r.began()) || !p.at.Before(r.At) })
				runs = append(runs, r)
			}
		}
	}
	return runs
}

func (r run) began() time.Time { return r.At.Add(-r.Duration) }

func (r run) halfway() time.Time { return r.At.Add(-r.Duration / 2) }

var more = flag.String("recordings", "", "a pattern of further recordings to play, relative to the project's root")

// recordings are the runs of real operators.
func recordings(t *testing.T) []scenario.Scenario {
	all := slices.DeleteFunc(scenario.All(t), func(s scenario.Scenario) bool { return filepath.Ext(s.Name) != ".jsonl" })
	if *more == "" {
		return all
	}
	paths, err := filepath.Glob(project.Path(*more))
	if err != nil || len(paths) == 0 {
		t.Fatalf("nothing matches %s: %v", *more, err)
	}
	for _, path := range paths {
		all = append(all, scenario.Scenario{Name: filepath.Base(path), Text: []byte(rig.ReadFile(t, path))})
	}
	return all
}
