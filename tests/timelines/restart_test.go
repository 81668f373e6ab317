package timelines

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/timeline"
	"github.com/headway/headway/tests/internal/scenario"
)

// afterTheEnd lets the findings that a timeline leaves open fall due.
const afterTheEnd = 40 * time.Minute

// A start is believed back to the last look at the object, and a restart is one more look. Deadlines are compared.
var since = regexp.MustCompile(`"since":"[^"]*",`)

// sight is every verdict at one instant, as users get it in JSON.
type sight struct {
	at       time.Time
	verdicts string
}

// sights plays to the end, and leaves out each instant at which nothing was new.
func sights(t *testing.T, player *timeline.Player, end time.Time) (all []sight, instants []time.Time) {
	for moment := range player.Until(end) {
		snapshot := player.Snapshot()
		verdicts, err := json.Marshal(slices.Concat(snapshot.Objects, snapshot.Dependents))
		if err != nil {
			t.Fatal(err)
		}
		if verdicts = since.ReplaceAll(verdicts, nil); len(all) == 0 || all[len(all)-1].verdicts != string(verdicts) {
			all = append(all, sight{moment.At, string(verdicts)})
		}
		instants = append(instants, moment.At)
	}
	return all, instants
}

// The exporter is saved and restored at every step, poll and deadline, so whatever a judge or a clock
// fails to save is lost just before it is needed.
func TestARestartAtEveryStepChangesNoVerdict(t *testing.T) {
	skipIfShort(t)
	for _, s := range scenario.All(t) {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			played, player := s.Load(t)
			end := played.End().Add(afterTheEnd)
			want, instants := sights(t, player, end)
			got, _ := sights(t, player.WithRestarts(timeline.Restart{}, instants...), end)
			for i := range max(len(want), len(got)) {
				w, g := want[min(i, len(want)-1)], got[min(i, len(got)-1)]
				if !w.at.Equal(g.at) || w.verdicts != g.verdicts {
					t.Fatalf("without restarts, from %s:\n%s\nwith them, from %s:\n%s", w.at.Sub(played.Start()), w.verdicts, g.at.Sub(played.Start()), g.verdicts)
				}
			}
		})
	}
}

// pages returns the faults that are overdue at some time, by object, and the instants at which verdicts changed.
func pages(player *timeline.Player, end time.Time) (faults map[health.ObjectID]health.TimedFinding, changes []time.Time) {
	faults = map[health.ObjectID]health.TimedFinding{}
	for moment := range player.Until(end) {
		for _, verdict := range moment.Changes {
			changes = append(changes, moment.At)
			for _, f := range verdict.Findings {
				if f.Overdue && f.Reason.Class == health.ClassFault {
					faults[verdict.ObjectID] = f
				}
			}
		}
	}
	return faults, slices.Compact(changes)
}

func TestJudgingAfreshRaisesNoFalseCriticalAlert(t *testing.T) {
	skipIfShort(t)
	for _, s := range scenario.All(t) {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			played, player := s.Load(t)
			truth, changes := pages(player, played.End().Add(afterTheEnd))
			for _, at := range changes {
				raised, _ := pages(player.WithRestarts(timeline.Restart{Afresh: true}, at.Add(time.Millisecond)), played.End())
				for id, f := range raised {
					if _, isReal := truth[id]; !isReal {
						t.Fatalf("losing the state at %s pages for %s with %s: %s", at.Sub(played.Start()), id, f.Reason.Name, f.Message)
					}
				}
			}
		})
	}
}
