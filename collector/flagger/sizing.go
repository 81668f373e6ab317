package flagger

import (
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

const (
	// largeFleet is the number of pods from which a second, or a missing, set of them matters.
	largeFleet = 10
	// A canary whose first step takes this weight needs production's size from the start.
	heavyFirstWeight = 50
	// cutShownFor keeps a cut in view. The primary's autoscaler undoes it within seconds, between two scrapes.
	cutShownFor = 10 * time.Minute
	// phaseLag covers the moment between Flagger's write to the primary and its write of Promoting.
	phaseLag = 5 * time.Second
)

// sizes remembers the primary's size, and its state, at the moments that matter later.
type sizes struct {
	phase           phase
	target, primary int
	beforeRun       int
	// startedAt is the canary's size as this run began. It is 0 if that was not seen, or was without autoscalerRef,
	// when the size is Flagger's choice and not the manifest's.
	startedAt int
	// unreadyAtFailure is true while the primary has not been ready since the release failed.
	unreadyAtFailure bool

	// The primary's last fall to the canary's size is a cut if it came with the promotion.
	// Two watches deliver the two, in either order.
	fellFrom, fellTo   int
	fellAt, promotedAt time.Time
}

func (z *sizes) observe(s *scene) {
	target, primary := s.target.wanted(), s.primary.wanted()
	if z.phase.analysing() && (s.phase.promoting() || s.phase == phaseSucceeded) {
		z.promotedAt = s.now
	}
	inRun := s.phase.running() || z.phase.running()
	if inRun && s.primary.workload != nil && muchSmaller(primary, z.primary) && (primary == target || primary == z.target) {
		z.fellFrom, z.fellTo, z.fellAt = z.primary, primary, s.now
	}
	if !s.phase.running() || z.beforeRun == 0 {
		z.beforeRun = primary
	}
	switch {
	case !s.phase.running(), s.ref == nil:
		z.startedAt = 0
	case (z.phase.settled() || z.phase == phaseWaiting) && s.phase == phaseProgressing && s.weight() == 0:
		z.startedAt = target
	}
	z.unreadyAtFailure = s.phase == phaseFailed && s.primary.blocks() && (z.unreadyAtFailure || z.phase != phaseFailed)
	z.phase, z.target, z.primary = s.phase, target, primary
}

// cutShownUntil is zero unless promotion has cut the primary, or is about to say so.
func (z *sizes) cutShownUntil(s *scene) time.Time {
	switch {
	case s.ref != nil || z.fellAt.IsZero():
		return time.Time{}
	case z.fellAt.Sub(z.promotedAt).Abs() <= s.plan.interval:
		return z.fellAt.Add(s.holdTime(cutShownFor))
	default:
		return z.fellAt.Add(phaseLag)
	}
}

// muchSmaller asks for a gap of a fifth, so that two autoscalers a pod apart raise nothing.
func muchSmaller(n, than int) bool { return n < than && 5*n <= 4*than }

// runHazardWindow is the window of a setting that bites during a run, which may be over in minutes.
func (s *scene) runHazardWindow() time.Duration {
	if s.phase.running() {
		return 0
	}
	return s.windows.Grace
}

// raiseShrink is about Canaries without autoscalerRef, for which promotion copies the canary's
// replica count onto the primary. https://github.com/fluxcd/flagger/issues/1347
func (j *judge) raiseShrink(s *scene) {
	// With no autoscaler at all, a lower count is the user's own.
	if s.ref != nil || len(s.primary.scalers)+len(s.target.scalers) == 0 {
		return
	}
	finding := health.Finding{Reason: shrinksPrimary, Window: s.runHazardWindow(), Culprits: health.Blame(s.primary.name)}
	own, from := s.target.scaler(), s.primary.size()
	switch until, to := j.sizes.cutShownUntil(s), s.target.wanted(); {
	case s.now.Before(until):
		s.WakeAt(s.now, until)
		finding.Window = 0
		finding.Message = fmt.Sprintf("promotion cut %s from %d pods to %d", s.primary.name, j.sizes.fellFrom, j.sizes.fellTo)
	case s.phase.analysing() && to > 0 && muchSmaller(to, from):
		finding.Message = fmt.Sprintf("promotion will cut %s from %d pods to %d", s.primary.name, from, to)
	case own == nil:
		return
	case s.primary.workload == nil && s.primary.scaler() != nil && muchSmaller(own.Min, s.primary.scaler().Max):
		finding.Message = fmt.Sprintf("promotion can cut %s from up to %d pods to %d, the minimum of %s",
			s.primary.name, s.primary.scaler().Max, own.Min, own)
	case muchSmaller(own.Min, from):
		finding.Message = fmt.Sprintf("promotion can cut %s from %d pods to %d, the minimum of %s", s.primary.name, from, own.Min, own)
	default:
		return
	}
	if own != nil {
		finding.Culprits = health.Blame(s.primary.name, own.Name)
	}
	finding.Message += "; set autoscalerRef with primaryScalerReplicas"
	s.Raise(finding)
}

func (j *judge) raiseFullSizeStart(s *scene) {
	needsFullSize := s.plan.iterates() || (s.plan.strategy == weighted && (s.plan.Mirror || s.plan.firstWeight() >= heavyFirstWeight))
	if needsFullSize {
		return
	}
	finding := health.Finding{Reason: startsAtFullSize, Window: s.runHazardWindow()}
	switch source, primaryScaler := s.target.managed, s.primary.scaler(); {
	case source != nil:
		primaryMin, _ := s.expectedBounds()
		if primaryScaler != nil {
			primaryMin = primaryScaler.Min
		}
		switch full := max(primaryMin, largeFleet); {
		case source.Min >= full:
			finding.Culprits = health.Blame(source.Name)
			finding.Message = fmt.Sprintf("each run starts %s at %d pods, beside a primary whose minimum is %d; "+
				"lower the minimum of %s and set primaryScalerReplicas.minReplicas to %d",
				s.target.name, source.Min, primaryMin, source, max(primaryMin, 1))
		// Flagger keeps the replicas that a deploy brings, and uses the scaler's minimum only for a canary at 0.
		case j.sizes.startedAt >= full:
			finding.Culprits = health.Blame(s.target.name)
			finding.Message = fmt.Sprintf("this run started %s at %d pods, beside a primary whose minimum is %d; remove replicas from its manifest",
				s.target.name, j.sizes.startedAt, primaryMin)
		default:
			return
		}
	case s.ref == nil && primaryScaler != nil:
		// Flagger starts the canary at the primary's size, whatever the canary's own scaler says.
		start := s.primary.size()
		if start < largeFleet {
			return
		}
		finding.Culprits = health.Blame(s.target.name)
		finding.Message = fmt.Sprintf("each run starts %s at the primary's %d pods; set autoscalerRef with primaryScalerReplicas", s.target.name, start)
	default:
		return
	}
	s.Raise(finding)
}

func (s *scene) raiseNotAtRest() {
	// After these failures the canary's pods are production.
	if !s.phase.idle() || s.object.suspended() || (s.phase == phaseFailed && s.weight() > 0) || s.neverPromoted() {
		return
	}
	// A deploy can bring replicas with it, up to a tick before Flagger starts the run.
	finding := health.Finding{Reason: notAtRest, Quiet: s.intervals(2), Window: max(s.holdTime(10*time.Minute), s.intervals(3))}
	scaler, pods := s.target.scaler(), s.target.wanted()
	switch {
	case pods > 0:
		finding.Culprits = health.Blame(s.target.name)
		finding.Message = fmt.Sprintf("%s is at %s between runs, and should be at 0", s.target.name, prose.Count(pods, "pod"))
		if scaler != nil && scaler.Kind == autoscaler.KindScaledObject && !scaler.PinnedAtZero() {
			finding.Culprits = health.Blame(s.target.name, scaler.Name)
			finding.Message += "; " + scaler.String() + " is not paused at 0"
		}
	case s.sourceUnpaused():
		finding.Culprits = health.Blame(scaler.Name)
		finding.Message = fmt.Sprintf("%s is not paused between runs, so KEDA can start up to %d pods of %s", scaler, scaler.Max, s.target.name)
	default:
		return
	}
	s.Raise(finding)
}

func (s *scene) sourceUnpaused() bool {
	source := s.target.managed
	return source != nil && source.Kind == autoscaler.KindScaledObject && !source.Paused
}

// raiseCliff warns of traffic that is about to move, all at once, onto too few pods.
func (j *judge) raiseCliff(s *scene) {
	if !s.plan.routed || s.plan.strategy == skipped || s.now.Before(j.sizes.cutShownUntil(s)) {
		return
	}
	finding := health.Finding{Reason: capacityCliff, Window: s.windows.Grace, Quiet: s.holdTime(30 * time.Second)}
	switch target, primary, before := s.target.wanted(), s.primary.wanted(), j.sizes.beforeRun; {
	case target == 0 || primary == 0:
		return
	// Where the two sides together have shrunk too, load has fallen and not moved.
	case (s.phase.analysing() || s.phase == phasePromoting) && s.plan.StepWeightPromotion <= 0 &&
		2*primary < before && 10*(primary+target) >= 7*before:
		finding.Culprits = health.Blame(s.primary.name)
		finding.Message = fmt.Sprintf("%s has shrunk from %d pods to %d during the run, and will get all traffic back at once; set stepWeightPromotion",
			s.primary.name, before, primary)
	case s.phase.analysing() && primary >= largeFleet && 2*target < primary && s.switchesToCanary():
		finding.Culprits = health.Blame(s.target.name)
		finding.Message = fmt.Sprintf("%s has %s to take traffic that %s serves with %d; raise the canary's replicas",
			s.target.name, prose.Count(target, "pod"), s.primary.name, primary)
	default:
		return
	}
	s.Raise(finding)
}

// switchesToCanary reports a strategy that sends the canary load which it has not been sized by.
func (s *scene) switchesToCanary() bool {
	if s.plan.strategy == abTest {
		// Most matches are narrow. Only a saturated scaler shows that this one is not.
		return s.target.scaler() != nil && s.target.scaler().Saturated()
	}
	return s.plan.strategy == blueGreen && !s.plan.Mirror
}
