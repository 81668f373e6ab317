// Package gate decides when `headway wait` is done. It does no I/O, and is given the time.
package gate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// DefaultSettle outlasts the time that operators take to react to a deploy.
const DefaultSettle = 30 * time.Second

// Outcome is where the gate stands.
type Outcome int

// The outcomes.
const (
	Waiting Outcome = iota
	Passed
	Failed
)

// Standing is where one awaited object stands.
type Standing struct {
	// Verdict has state Gone for an object that was deleted, and also for one not found yet.
	health.Verdict
	Summary string
	// Seen tells those two apart.
	Seen bool
	// Settling is how much longer the state must hold before it counts.
	Settling time.Duration
	Outcome  Outcome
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
}

type awaited struct {
	state health.State
	since time.Time
	seen  bool
	// recovered is set once the object is seen not to be Degraded. A later Degraded is news.
	recovered bool
}

// New returns a gate for targets. Named objects are looked for in namespaceOf their system.
func New(targets Targets, namespaceOf func(*system.System) string, settle *time.Duration) *Gate {
	g := &Gate{targets: targets, settle: settle, awaited: map[health.ObjectID]*awaited{}, answered: map[system.Watch]bool{}}
	for sys, names := range targets.Names {
		for _, name := range names {
			g.awaited[health.ObjectID{Kind: sys.Kind(), Namespace: namespaceOf(sys), Name: name}] = &awaited{}
		}
	}
	return g
}

// Step takes in a snapshot. It returns the standings, worst first, and an error if a source is
// out of reach from the start.
func (g *Gate) Step(now time.Time, snapshot engine.Snapshot) (Outcome, []Standing, error) {
	if err := g.checkAccess(snapshot); err != nil || !snapshot.Synced() {
		return Waiting, nil, err
	}
	g.awaitSelected(snapshot)
	standings := make([]Standing, 0, len(g.awaited))
	for _, id := range slices.SortedFunc(maps.Keys(g.awaited), health.ObjectID.Compare) {
		standings = append(standings, g.standing(now, snapshot, id))
	}
	slices.SortStableFunc(standings, worstFirst)

	// A selector may match more than is seen while one of its kinds is out of sight.
	blind := slices.ContainsFunc(snapshot.Sources, func(s engine.SourceStatus) bool {
		return s.State != system.Up && s.State != system.Absent
	})
	if len(standings) == 0 || (blind && standings[0].Outcome == Passed) {
		return Waiting, standings, nil
	}
	return standings[0].Outcome, standings, nil
}

func worstFirst(a, b Standing) int {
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
		case primary.State != system.Syncing && !g.answered[watch]:
			return fmt.Errorf("cannot read %s in %s: %s", source.System.Kind(), source.Scope, primary.Cause)
		}
	}
	return nil
}

func (g *Gate) awaitSelected(snapshot engine.Snapshot) {
	if g.targets.Selector == nil {
		return
	}
	for _, object := range snapshot.Objects {
		// The API server has applied the selector to its kinds, whose labels are not kept.
		selected := snapshot.SourceOf(object.ObjectID).System.Primary.InKubernetes() || g.targets.Selector.Matches(labels.Set(object.Labels))
		if selected && g.awaited[object.ObjectID] == nil {
			g.awaited[object.ObjectID] = &awaited{}
		}
	}
}

func (g *Gate) standing(now time.Time, snapshot engine.Snapshot, id health.ObjectID) Standing {
	a, verdict, object := g.awaited[id], snapshot.Verdict(id), snapshot.Find(id)
	if verdict.State != a.state {
		a.state, a.since = verdict.State, now
	}
	a.seen = a.seen || object != nil
	a.recovered = a.recovered || (verdict.Observed && verdict.State != health.Degraded)

	standing := Standing{Verdict: verdict, Seen: a.seen}
	if object == nil {
		if a.seen && verdict.State == health.Gone {
			standing.Outcome = Failed
		}
		return standing
	}
	standing.Summary = object.Summary
	settle := cmp.Or(object.Settle, DefaultSettle)
	if g.settle != nil {
		settle = *g.settle
	}
	switch left := settle - now.Sub(a.since); {
	case verdict.State == health.Degraded && (a.recovered || left <= 0):
		standing.Outcome = Failed
	case verdict.State == health.Healthy && left <= 0:
		standing.Outcome = Passed
	case verdict.State == health.Healthy, verdict.State == health.Degraded:
		standing.Settling = left
	}
	return standing
}
