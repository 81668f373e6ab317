package rollouts

import (
	"fmt"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// reportRollout counts the steps that the spec declares or, where it has none, the new pods.
func (p *pass) reportRollout() {
	r, steps := &p.Rollout, p.steps()
	r.ID = fmt.Sprint(p.Status.CurrentPodHash, "-", p.Metadata.Annotations[revisionAnnotation], "-", max(p.Status.AbortedAt.Unix(), 0))
	r.Revision = p.Status.CurrentPodHash
	if !p.updating() || p.Status.Abort || p.invalid() {
		return
	}
	r.UnderWay = true
	if c := p.Status.Conditions.Get("Completed"); c.Status == "False" {
		r.Began = c.LastTransitionTime.Time
	}
	if len(steps) > 0 && p.stableHash() != "" {
		r.Done, r.Total = min(p.stepIndex(), len(steps)), len(steps)
		r.Planned = p.plannedFor(steps[r.Done:])
		return
	}
	// The last step is the switch to the new revision.
	if r.Done, r.Total = p.stand.Steps(1); !p.current.seen {
		r.Done = min(p.stand.Created, p.stand.Wanted)
	}
	if length, isTimed := p.pauseLength(); isTimed && r.Done+1 == r.Total {
		r.Planned = length
	}
}

// plannedFor adds up the pauses and experiments among steps, and the analysis under way. Later
// analyses declare their length in templates, which are not read.
func (p *pass) plannedFor(steps []step) time.Duration {
	var planned time.Duration
	for _, s := range steps {
		for _, wait := range []*timed{s.Pause, s.Experiment} {
			if wait != nil && wait.Duration != nil {
				planned = health.Extend(planned, parseDuration(wait.Duration.String()))
			}
		}
	}
	if ref, waiting := p.awaitedRun(); waiting && ref.Name != "" {
		if run := system.Named[*analysisRun](p.in, analysisRuns, ref.Name); run != nil {
			planned = health.Extend(planned, run.pace().length)
		}
	}
	return planned
}
