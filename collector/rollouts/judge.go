package rollouts

import (
	"fmt"
	"slices"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const maxSteps = 10_000

type judge struct {
	progress progress
	// served is whether a pod has been seen available, and waking whether none has since it wanted none.
	served, waking bool
	// observedReplicas is spec.replicas as of the last status that did not lag.
	observedReplicas *int32
	laggingSince     time.Time
}

func (j *judge) Judge(in system.Input) system.Assessment {
	var a system.Assessment
	e := gather(in)
	if excess := e.pastLimit(); excess != "" {
		a.Raise(health.Finding{Reason: health.Unreadable, Window: in.Windows.Grace, Message: excess})
		return a
	}
	e.describe(&a)

	switch {
	case !e.Metadata.DeletionTimestamp.IsZero():
		a.Raise(findings.Deleting(&e.Metadata, in.Windows.Stall, "deleted, and held by a finalizer"))
	case !e.hasStatus():
		a.Raise(health.Finding{
			Reason: rolloutSpecUnobserved, Window: in.Windows.Stall, Since: e.Metadata.CreationTimestamp.Time,
			Message: "the controller has not reported on it yet",
		})
		autoscaler.RaiseHazards(&a, in.Windows, autoscaler.Workload{Name: e.Metadata.Name, Scalers: e.scalers, Resting: true})
	default:
		j.judgeStage(e, &a)
		j.judgeAvailability(e, &a)
		autoscaler.RaiseHazards(&a, in.Windows, autoscaler.Workload{Name: e.Metadata.Name, Scalers: e.scalers})
	}
	return a
}

func (e *evidence) pastLimit() string {
	if steps := len(e.steps()); steps > maxSteps {
		return fmt.Sprintf("it has %d steps, and Headway judges at most %d", steps, maxSteps)
	}
	return autoscaler.PastLimit(e.scalers)
}

func (j *judge) judgeStage(e *evidence, a *system.Assessment) {
	s := e.stage()
	s.Marks = []health.Mark{j.progress.mark(e, s)}
	stands := s.Reason != nil
	if e.lagging() {
		stands = j.judgeLag(e, s, a)
	} else {
		j.observedReplicas, j.laggingSince = new(e.desired()), time.Time{}
	}
	if stands {
		a.Raise(s.Finding)
	}
}

// judgeLag reports whether the stage still stands. Work under way keeps its clock. A failure or a
// pause may be the very thing that the new spec ends, so it stands only through the moment that
// the controller needs after an autoscaler has acted.
func (j *judge) judgeLag(e *evidence, s stage, a *system.Assessment) (stands bool) {
	now, moment := e.in.Now, min(e.in.Windows.Grace, e.in.Windows.Stall)/4
	j.laggingSince = health.Earliest(j.laggingSince, now)
	rescaled := j.observedReplicas != nil && *j.observedReplicas != e.desired()
	switch end := j.laggingSince.Add(moment); {
	case s.Reason == nil:
	case s.Reason.Class == health.ClassChange:
		stands = true
	case rescaled && now.Before(end):
		a.WakeAt(now, end)
		return true
	}

	observed := e.Status.ObservedGeneration.String()
	lag := health.Finding{
		Reason: rolloutSpecUnobserved, Window: e.in.Windows.Stall,
		Marks:   []health.Mark{{Name: "observed " + observed + " " + e.Status.WorkloadObservedGeneration}},
		Message: fmt.Sprintf("the controller has not seen the latest spec: generation %d, observed %s", e.Metadata.Generation, health.Word(observed)),
	}
	if stands {
		lag.Quiet = moment
	}
	a.Raise(lag)
	return stands
}

// judgeAvailability leaves a first start and a wake from zero to the stall window: nothing that
// was working has broken.
func (j *judge) judgeAvailability(e *evidence, a *system.Assessment) {
	switch {
	case e.desired() == 0:
		j.waking = true
	case e.available() > 0:
		j.served, j.waking = true, false
	}
	if j.waking || (!j.served && !e.wasOnceAvailable()) {
		return
	}
	if names := e.deadEnds(); len(names) > 0 {
		message := e.availability()
		if e.available() > 0 {
			message = "traffic is sent to " + prose.List(slices.Compact(names)) + ", which has no available pod"
		}
		a.Raise(health.Finding{Reason: rolloutUnavailable, Window: e.in.Windows.Grace, Culprits: blame(names...), Message: message})
	}
}

// wasOnceAvailable stands in for the memo after a restart. Available is first written just after
// creation, so a much later transition was one away from True.
func (e *evidence) wasOnceAvailable() bool {
	c, created := e.Status.Conditions.Get("Available"), e.Metadata.CreationTimestamp
	return c.Status == "True" || (!created.IsZero() && c.LastTransitionTime.Sub(created.Time) > e.in.Windows.Grace)
}
