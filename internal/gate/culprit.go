package gate

import (
	"cmp"
	"time"

	"github.com/headway/headway/internal/engine"
	"github.com/headway/headway/internal/health"
)

// applyLag is how long before an object starts to wait its release may have edited the culprit.
const applyLag = time.Minute

// See gives the gate a wider view, which also holds what the awaited objects wait for.
func (g *Gate) See(wider engine.Snapshot) { g.wider = wider }

// followCulprit fails an object whose release has edited another that has failed. Trouble in one that the
// release has not reached yet may be what it is about to fix. The object's own verdict always counts too.
func (g *Gate) followCulprit(now time.Time, a *awaited, status *Status) {
	var culprit *engine.Object
	if chain := g.wider.Verdict(status.ObjectID).Chain(); len(chain) > 0 && status.Observed && status.InTrouble() {
		culprit = g.wider.Find(chain[len(chain)-1])
	}
	if culprit == nil {
		a.culprit = nil
		return
	}
	if a.culprit == nil || a.culpritID != culprit.ObjectID {
		a.culprit, a.culpritID = &awaited{}, culprit.ObjectID
	}
	// An old failure must hold for as long as the waiter's operator may take to react to a fix.
	its := a.culprit.status(now, culprit.Verdict, culprit, cmp.Or(g.settle, new(cmp.Or(a.last.Settle, DefaultSettle))))
	status.Culprit = &its.Verdict
	released := health.Latest(status.Findings[0].Anchor(), a.edited).Add(-applyLag)
	if its.Outcome == Failed && status.State == health.Progressing && cmp.Or(culprit.Edited, culprit.Meta.CreationTimestamp.Time).After(released) {
		status.Outcome = Failed
	}
}
