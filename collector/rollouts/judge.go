package rollouts

import (
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

const (
	maxSteps = 10_000
	// catchUpShare divides the grace into the moment that the controller needs to see a new spec.
	catchUpShare = 4
)

// judge remembers what one look at a Rollout cannot show. Progress is left to health.Memory.
type judge struct {
	// readsPods is set for SystemWithPods.
	readsPods bool              `json:"-"`
	Follower  replicas.Follower `json:"follower,omitzero"`
	// ObservedReplicas is spec.replicas as of the last status that did not lag.
	ObservedReplicas *int32 `json:"observedReplicas,omitzero"`
	// AbortedBy is the AnalysisRun that caused the present abort, if one did.
	AbortedBy runReference  `json:"abortedBy,omitzero"`
	Pods      causes.Memory `json:"pods,omitzero"`
}

// Judge implements system.Judge.
func (j *judge) Judge(in system.Input) system.Assessment {
	p := newPass(j, in)
	if excess := p.pastLimit(); excess != "" {
		p.Raise(health.Finding{Reason: health.Unreadable, Window: in.Windows.Grace, Message: excess})
		return p.Assessment
	}
	p.describe()
	p.speakForWorkloads()

	switch {
	case !p.Metadata.DeletionTimestamp.IsZero():
		p.Raise(findings.Deleting(&p.Metadata, in.Windows.Stall, "deleted, and held by a finalizer"))
	case !p.hasStatus():
		p.Raise(health.Finding{
			Reason: rolloutSpecUnobserved, Window: in.Windows.Stall, Since: p.Metadata.CreationTimestamp.Time,
			Message: "the controller has not reported on it yet", Unattended: true,
		})
		p.raiseUntested()
		autoscaler.RaiseHazards(&p.Assessment, in.Windows, autoscaler.Workload{Name: p.Metadata.Name, Scalers: p.scalers, Resting: true})
	default:
		p.stand = j.Follower.Follow(in, p.fleet())
		s := p.judgeStage()
		held := s.Reason != nil && s.Reason.Class == health.ClassHold
		p.judgeAvailability(held)
		p.reportRollout()
		p.Change = p.lastChange()
		p.raiseLoop(held)
		p.raiseLeftRunning()
		p.raiseUntested()
		autoscaler.RaiseHazards(&p.Assessment, in.Windows, autoscaler.Workload{Name: p.Metadata.Name, Scalers: p.scalers})
	}
	p.addAdvice()
	return p.Assessment
}

// speakForWorkloads claims the Deployment that holds the pod template, and the Jobs of the analyses.
func (p *pass) speakForWorkloads() {
	if ref := p.Spec.WorkloadRef; ref.Name != "" {
		p.SpeakFor(ref.Kind, ref.Name)
	}
	// Jobs are judged only where pods are read.
	if !p.readsPods {
		return
	}
	for _, set := range p.sets {
		for _, run := range system.Linked[*analysisRun](p.in, analysisRuns, p.Metadata.Name+"/"+set.Metadata.Labels[hashLabel]) {
			p.SpeakForStandby(analysisRuns.Kind, run.Metadata.Name)
		}
	}
}

func (p *pass) pastLimit() string {
	if steps := len(p.steps()); steps > maxSteps {
		return fmt.Sprintf("it has %d steps, and Headway judges at most %d", steps, maxSteps)
	}
	return autoscaler.PastLimit(p.scalers)
}

func (p *pass) judgeStage() health.Finding {
	if !p.Status.Abort {
		p.AbortedBy = runReference{}
	}
	s := p.stage()
	applies := s.Reason != nil
	switch comebacks := p.stand.Comebacks(p.in, p.restarting()); {
	case s.Reason == rolloutScaling:
		s.Counters = append(s.Counters, comebacks)
	case applies && s.Reason.Class == health.ClassFailure:
		p.Follower.LastStop = s.Revision
	}
	if since := p.in.Memory.Since("lag", p.lagging()); since.IsZero() {
		p.ObservedReplicas = new(p.desired())
	} else {
		applies = p.judgeLag(s, since)
		s.Unattended = s.Reason != nil && s.Reason.Class == health.ClassChange
	}
	if applies {
		p.Raise(s)
	}
	return s
}

// judgeLag reports whether the stage still applies. Work under way keeps its clock. A failure or a
// pause may be the very thing that the new spec ends, so it applies only through the moment that
// the controller needs after an autoscaler has acted.
func (p *pass) judgeLag(s health.Finding, since time.Time) (applies bool) {
	now, moment := p.in.Now, min(p.in.Windows.Grace, p.in.Windows.Stall)/catchUpShare
	rescaled := p.ObservedReplicas != nil && *p.ObservedReplicas != p.desired()
	switch end := since.Add(moment); {
	case s.Reason == nil:
	case s.Reason.Class == health.ClassChange:
		applies = true
	case rescaled && now.Before(end):
		p.WakeAt(now, end)
		return true
	}

	observed := p.Status.ObservedGeneration.String()
	lag := health.Finding{
		Reason: rolloutSpecUnobserved, Window: p.in.Windows.Stall, Unattended: true,
		Marks:   []health.Mark{{Name: "observed " + observed + " " + p.Status.WorkloadObservedGeneration}},
		Message: fmt.Sprintf("the controller has not seen the latest spec: generation %d, observed %s", p.Metadata.Generation, health.Word(observed)),
	}
	if applies {
		lag.Quiet = moment
	}
	p.Raise(lag)
	return applies
}

// judgeAvailability leaves a first start and a wake from zero to the stall window: nothing that
// was working has broken. A hold hides that window, so a wake is then timed here.
func (p *pass) judgeAvailability(held bool) {
	serving, window := p.stand.Service, p.in.Windows.Grace
	if serving == health.Waking && held {
		window = max(window, p.stallWindow())
	} else if serving != health.Up && serving != health.Down {
		return
	}
	if dead := p.deadEnds(); len(dead) > 0 {
		message := p.availability()
		if p.available() > 0 {
			message = "traffic is sent to " + dead[0].name + ", which has no available pod"
		}
		p.Raise(findings.Blame(health.Finding{Reason: rolloutUnavailable, Window: window, Message: message}, p.blame(dead...)...))
	}
}
