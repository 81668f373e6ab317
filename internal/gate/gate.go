// Package gate decides when `headway wait` is done. It does no I/O, and is given the time.
package gate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// Outcome is how far the wait has come, for one object or for all.
type Outcome string

// The outcomes.
const (
	Waiting Outcome = "waiting"
	Passed  Outcome = "passed"
	Failed  Outcome = "failed"
)

// Status is the verdict on one awaited object, and what the gate makes of it. Its JSON form is a promise to users.
type Status struct {
	// Verdict has state Gone for an object that was deleted, and also for one not found yet.
	health.Verdict
	Summary string         `json:"summary,omitempty"`
	Change  *health.Change `json:"change,omitempty"`
	// Culprit is the verdict on the object that this one waits for, at the end of the chain.
	Culprit *health.Verdict `json:"culprit,omitempty"`
	// Seen tells those two apart.
	Seen bool `json:"-"`
	// Settling is how much longer the state must hold before it counts.
	Settling time.Duration `json:"-"`
	// Soaking means that this is for the pods to prove themselves.
	Soaking bool `json:"-"`
	// LeftOver means that the object is Degraded only from before a release that still has time.
	LeftOver bool `json:"-"`
	// PastFailure means that this run failed, and is Healthy only because that is history.
	PastFailure bool `json:"-"`
	// Accepted means that the object is a schedule that is not Healthy, for a reason that says nothing against this release.
	Accepted bool `json:"-"`
	// Excused means that the object is of a kind with no definition, and says nothing that could be waited for.
	Excused bool `json:"-"`
	// Differences say how the live spec is not the one given. The verdict is then of another release.
	Differences []string `json:"differences,omitempty"`
	Outcome     Outcome  `json:"outcome"`
}

// InTrouble reports whether it is the object's findings that keep it from passing.
func (s Status) InTrouble() bool {
	return s.Outcome != Passed && s.State != health.Healthy && len(s.Findings) > 0 && len(s.Differences) == 0
}

// Gate follows the awaited objects. Koperator and Flagger report no observed generation, so just
// after a deploy the last result still shows, and must not be taken for this one's.
type Gate struct {
	targets Targets
	// settle is nil to take each object's own.
	settle  *time.Duration
	awaited map[health.ObjectID]*awaited
	// answered holds the sources that have been reached, and whose loss is now ridden out.
	answered map[system.Watch]bool
	wider    engine.Snapshot
}

// New returns a gate for targets. A named object that has no namespace is looked for in namespaceOf its system.
func New(targets Targets, namespaceOf func(*system.System) string, settle *time.Duration) *Gate {
	g := &Gate{targets: targets, settle: settle, awaited: map[health.ObjectID]*awaited{}, answered: map[system.Watch]bool{}}
	for _, id := range targets.Named {
		id.Namespace = cmp.Or(id.Namespace, namespaceOf(targets.systemOf(id.Kind)))
		g.await(id)
	}
	return g
}

// Step takes in a snapshot. It returns the statuses, worst first, and an error if a source is
// out of reach from the start.
func (g *Gate) Step(now time.Time, snapshot engine.Snapshot) (Outcome, []Status, error) {
	if err := g.checkAccess(snapshot); err != nil || !snapshot.Synced() {
		return Waiting, nil, err
	}
	g.awaitSelected(snapshot)
	statuses := make([]Status, 0, len(g.awaited))
	for _, id := range slices.SortedFunc(maps.Keys(g.awaited), health.ObjectID.Compare) {
		status, err := g.statusOf(now, id, snapshot)
		if err != nil {
			return Waiting, nil, err
		}
		statuses = append(statuses, status)
	}
	slices.SortStableFunc(statuses, worstFirst)

	// A selector may match more than is seen while one of its kinds is out of sight.
	blind := slices.ContainsFunc(snapshot.Sources, func(s engine.SourceStatus) bool {
		return s.State != system.Up && s.State != system.Absent
	})
	if len(statuses) == 0 || (blind && statuses[0].Outcome == Passed) {
		return Waiting, statuses, nil
	}
	return statuses[0].Outcome, statuses, nil
}

func (g *Gate) statusOf(now time.Time, id health.ObjectID, snapshot engine.Snapshot) (Status, error) {
	a := g.awaited[id]
	status := a.status(now, snapshot.Verdict(id), snapshot.Find(id), g.settle)
	g.followCulprit(now, a, &status)
	// Whoever names a run asks how that run went. A selector also takes in a schedule's old runs.
	if a.last != nil && a.last.PastFailure && g.targets.Selector == nil {
		if status.PastFailure = true; status.Outcome == Passed {
			status.Outcome = Failed
		}
	}
	if g.targets.Specs == nil {
		return status, nil
	}
	match, err := g.targets.Specs.Match(id)
	switch verdict := snapshot.Verdict(id); {
	case len(match.Differences) > 0:
		// This is not the release yet. The wait for it begins when it is there.
		g.await(id)
		if status = (Status{Verdict: verdict, Outcome: Waiting}); verdict.Observed {
			status.Differences = match.Differences
		}
	case a.last != nil && !match.Covers(a.last.Meta):
		status.Outcome = Waiting
	}
	return status, err
}

func worstFirst(a, b Status) int {
	order := []Outcome{Failed, Waiting, Passed}
	return cmp.Or(
		cmp.Compare(slices.Index(order, a.Outcome), slices.Index(order, b.Outcome)),
		cmp.Compare(b.State.Rank(), a.State.Rank()),
	)
}

func (g *Gate) checkAccess(snapshot engine.Snapshot) error {
	for _, source := range snapshot.Sources {
		watch := system.Watch{Resource: source.System.Primary, Scope: source.Scope}
		switch primary := source.Watches[0]; {
		case primary.State == system.Up || primary.State == system.Absent:
			g.answered[watch] = true
		case source.Off:
			return fmt.Errorf("cannot read %s in %s, and will not pass without it; --kinds=-%[1]s leaves it out: %[3]s", source.System.Kind(), cmp.Or(source.Scope, "the cluster"), primary.Cause)
		case primary.State != system.Syncing && !g.answered[watch]:
			return fmt.Errorf("cannot read %s in %s: %s", source.System.Kind(), cmp.Or(source.Scope, "the cluster"), primary.Cause)
		}
	}
	return nil
}

func (g *Gate) awaitSelected(snapshot engine.Snapshot) {
	if g.targets.Selector == nil {
		return
	}
	for _, object := range snapshot.Objects {
		if g.awaited[object.ObjectID] == nil && g.targets.Includes(object) {
			g.await(object.ObjectID)
		}
	}
}

func (g *Gate) await(id health.ObjectID) {
	sys := g.targets.systemOf(id.Kind)
	g.awaited[id] = &awaited{finishes: sys.Finishes, implied: slices.Contains(g.targets.Implied, sys), justApplied: g.targets.Specs != nil}
}
