package flagger

import (
	"fmt"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// run follows one release from Progressing to its end, across any newer revisions that restart it.
type run struct {
	// start is moved forward by time spent held. It is zero outside a run.
	start     time.Time
	heldSince time.Time
	watched   bool

	// gated is the inference that a traffic gate is closed, made at Flagger's step gatedStep.
	gated bool
	// gateInView means that a gate will be inferred, rather than a stall, if nothing moves.
	gateInView   bool
	gatedStep    int
	blockedSince time.Time
}

func (r *run) observe(s *scene, p *progress) {
	firstSight := !r.watched
	if !s.phase.running() {
		*r = run{watched: true}
		return
	}
	r.watched = true
	r.inferGate(s, p)
	if r.start.IsZero() {
		r.start = s.now
		// The condition dates the run together with its time on hold, which cannot be told apart later.
		if firstSight && s.object.Spec.Suspend == nil && !s.plan.hasGates() {
			r.start = health.Earliest(s.now, s.status.promoted().LastTransitionTime.Time)
		}
	}
	switch held := r.gated || s.phase == phaseWaitingPromotion || s.object.suspended(); {
	case held && r.heldSince.IsZero():
		r.heldSince = s.now
	case !held && !r.heldSince.IsZero():
		r.start, r.heldSince = r.start.Add(s.now.Sub(r.heldSince)), time.Time{}
	}
}

// inferGate looks for a closed confirm-traffic-increase gate, which has no phase and writes no
// status: a run that has such a hook and stands still although nothing else holds it up.
func (r *run) inferGate(s *scene, p *progress) {
	if s.phase != phaseProgressing || len(s.plan.trafficGates()) == 0 || s.sourceMissing() || s.whyEndless() != "" {
		r.gated, r.gateInView, r.gatedStep, r.blockedSince = false, false, 0, time.Time{}
		return
	}
	switch blocked := s.target.blocks() || s.primary.blocks(); {
	case !blocked:
		r.blockedSince = time.Time{}
	case !r.blockedSince.IsZero():
	case r.start.IsZero():
		r.blockedSince = s.now.Add(-s.windows.Grace)
	default:
		r.blockedSince = s.now
	}
	// Autoscalers go on working at a closed gate, and each scale-up is a short spell of unready pods.
	tolerated := r.blockedSince.Add(min(s.windows.Grace, s.plan.stall/2))
	r.gateInView = r.blockedSince.IsZero() || s.now.Before(tolerated)
	r.gated = r.gateInView && (r.gatedStep == p.steps || !s.now.Before(p.deadline(s)))
	if r.gated {
		r.gatedStep = p.steps
	}
	s.WakeAt(s.now, p.deadline(s))
	s.WakeAt(s.now, tolerated)
}

// raiseSlowRun warns of a run that keeps moving and never ends. One that has stopped has its own alert.
func (j *judge) raiseSlowRun(s *scene) {
	if j.run.start.IsZero() || !j.run.heldSince.IsZero() || !j.progress.dated {
		return
	}
	budget, stalls := s.plan.budget(), j.progress.deadline(s)
	if j.progress.at.Sub(j.run.start) <= budget || !s.now.Before(stalls) {
		return
	}
	s.WakeAt(s.now, stalls)
	s.Raise(health.Finding{
		Reason: slowRun, Culprits: health.Blame(s.target.name),
		Message: fmt.Sprintf("the run still advances but is past its budget of %s; undisturbed it takes %s",
			prose.Duration(budget), prose.Duration(seconds(float64(s.plan.ticks())*s.plan.interval.Seconds()))),
	})
}
