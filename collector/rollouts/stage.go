package rollouts

import (
	"fmt"
	"time"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// stage is the one thing that a Rollout's status says it is doing. Its Reason is nil at rest. Its
// Revision is the same for as long as the stage lasts, and differs from that of the next.
func (p *pass) stage() health.Finding {
	switch phase := p.phase(); {
	case p.stand.Settled:
		return health.Finding{}
	case p.Status.Abort, phase == degraded && !p.timedOutInPause():
		return p.failedStage()
	case phase == paused, phase == degraded:
		return p.pausedStage()
	case phase == progressing:
		return p.workingStage()
	default:
		return health.Finding{
			Reason: rolloutPhaseUnknown, Window: p.in.Windows.Grace, Message: findings.UnknownWord("status.phase is", phase),
		}
	}
}

func (p *pass) settled() bool {
	return p.phase() == healthy || (p.phase() == degraded && p.timedOutOnScaleDownDelay())
}

// timedOutOnScaleDownDelay spots a false alarm of some releases, whose progress deadline keeps
// running while a finished update holds its old pods ready for a rollback.
func (p *pass) timedOutOnScaleDownDelay() bool {
	s := &p.Status
	return p.onlyTimedOut() && p.keepsOldPods() && !p.updating() && !p.restarting() && s.Replicas > s.UpdatedReplicas &&
		s.UpdatedReplicas >= p.desired() && s.AvailableReplicas >= s.UpdatedReplicas && !p.current.unready()
}

// timedOutInPause spots another: the deadline fires, or stays, while sound new pods wait at one of
// the controller's own pauses.
func (p *pass) timedOutInPause() bool {
	return p.onlyTimedOut() && len(p.Status.PauseConditions) > 0 && !p.current.unready()
}

func (r *rollout) onlyTimedOut() bool {
	return r.Status.Conditions.Get("Progressing").Reason == timedOutReason && !r.invalid() && !r.Status.Abort
}

func (p *pass) failedStage() health.Finding {
	progress := p.Status.Conditions.Get("Progressing")
	f := health.Finding{Reason: rolloutDegraded, Since: progress.LastUpdateTime.Time}
	culprits := p.laggards()
	switch {
	case p.invalid():
		culprits = nil
		f = health.Finding{
			Reason: rolloutInvalidSpec, Window: p.in.Windows.Grace, Since: p.Status.Conditions.Get("InvalidSpec").LastTransitionTime.Time,
			Message: "the controller refuses the spec; status.message says why",
		}
		if says := p.Status.Message; says != "" {
			f.Message = "the controller refuses the spec: " + says
			f.Cause.Evidence = []health.Evidence{{Object: health.ObjectID{Kind: rollouts.Kind, Namespace: p.Metadata.Namespace, Name: p.Metadata.Name}.Path(), Text: says}}
			if why := causes.InRemark(says, p.Metadata.Namespace); why != nil {
				f.Cause.Name, f.Fix = why.Name, why.Fix
			}
		}
	case p.Status.Abort, progress.Reason == abortedReason:
		f.Reason, f.Since, culprits = rolloutAborted, p.Status.AbortedAt.Time, p.blame(p.current)
		f.Message = "the update was aborted"
		if run := p.abortingRun(); run.Name != "" {
			culprits = append(culprits, p.blameRun(run.Name))
			f.Message += fmt.Sprintf(" after AnalysisRun %s ended %s", run.Name, run.Status)
		}
		f.Message += "; " + p.availability()
	case progress.Reason == timedOutReason:
		f.Message = p.position() + "past its progress deadline; " + p.pods()
	default:
		f.Message = p.position() + "the controller says Degraded; " + p.pods()
	}
	f.Revision = fmt.Sprint(f.Reason.Name, " at ", f.Since.Unix())
	return findings.Blame(f, culprits...)
}

func (p *pass) pausedStage() health.Finding {
	var pause pauseCondition
	for _, c := range p.Status.PauseConditions {
		// An inconclusive analysis outlasts a timed pause that it overlaps.
		if pause.Reason == "" || c.inconclusive() {
			pause = c
		}
	}
	length, isTimed := p.pauseLength()
	switch {
	case p.Spec.Paused:
		return p.hold(rolloutPaused, p.pausedSince(), "spec.paused is true")
	case p.Status.PromoteFull, pause.Reason == "" && p.Status.ControllerPause:
		// Someone has promoted it, and the controller has yet to act.
		s := p.updateStage("promoted, but still paused; ")
		s.Unattended = true
		return s
	case pause.inconclusive():
		s := p.hold(rolloutInconclusive, pause.StartTime.Time, "the analysis was inconclusive; promote or abort")
		if run := p.failedRun(); run.Name != "" {
			return findings.Blame(s, p.blameRun(run.Name))
		}
		return findings.Blame(s, p.blameExperiment())
	case pause.Reason != "" && pause.Reason != "CanaryPauseStep" && pause.Reason != "BlueGreenPause":
		return p.hold(rolloutPaused, pause.StartTime.Time, "paused for "+prose.Quote(pause.Reason))
	case isTimed:
		s := p.change(rolloutTimedPause, "timed pause")
		s.Window, s.Since, s.ProgressAt = health.Extend(s.Window, length), pause.StartTime.Time, pause.StartTime.Time
		s.Message += "a pause of " + prose.Duration(length) + ", which should end by itself"
		end := health.After(pause.StartTime.Time, length)
		s.Unattended = !p.in.Now.Before(end)
		p.WakeAt(p.in.Now, end)
		return s
	default:
		return p.hold(rolloutAwaitingPromotion, pause.StartTime.Time, "waiting to be promoted")
	}
}

func (r *rollout) pausedSince() time.Time {
	if c := r.Status.Conditions.Get("Paused"); c.Status == "True" {
		return c.LastTransitionTime.Time
	}
	return time.Time{}
}

func (c pauseCondition) inconclusive() bool {
	return c.Reason == "InconclusiveAnalysisRun" || c.Reason == "InconclusiveExperiment"
}

// pauseLength reads the spec, since timed and indefinite pauses have the same status.
func (r *rollout) pauseLength() (length time.Duration, isTimed bool) {
	if bg := r.Spec.Strategy.BlueGreen; bg != nil {
		automatic := bg.AutoPromotionEnabled == nil || *bg.AutoPromotionEnabled
		return seconds(bg.AutoPromotionSeconds), automatic && bg.AutoPromotionSeconds > 0
	}
	if pause := r.step().Pause; pause != nil && pause.Duration != nil {
		return parseDuration(pause.Duration.String()), true
	}
	return 0, false
}

func (p *pass) workingStage() health.Finding {
	run, analyzing := p.awaitedRun()
	switch step := p.step(); {
	case !p.updating():
		return p.scalingStage()
	case analyzing:
		return p.analysisStage(run)
	case step.Experiment != nil:
		s := findings.Blame(p.change(rolloutAnalyzing, "experiment"), p.blameExperiment())
		s.Message += "waiting for its Experiment"
		if length := step.Experiment.Duration; length != nil {
			s.Window = health.Extend(s.Window, parseDuration(length.String()))
			s.Message += " of " + prose.Duration(parseDuration(length.String()))
		}
		return s
	case step.Plugin != nil:
		return p.updateStage("waiting for a step plugin; ")
	case p.routed() && p.Status.Canary.Weights.unverified():
		return p.updateStage("the traffic router has not confirmed the weight; ")
	default:
		return p.updateStage("")
	}
}

func (w *weights) unverified() bool { return w != nil && w.Verified != nil && !*w.Verified }

func (p *pass) updateStage(remark string) health.Finding {
	s := p.change(rolloutUpdating, "pods, active "+p.Status.BlueGreen.ActiveSelector)
	s = findings.Blame(s, p.laggards()...)
	s.Counters = p.stand.Counters("")
	s.Message += remark + p.pods()
	// A traffic router's errors show only in the controller's Events.
	s.Unattended = remark == "" && !p.routed() && p.current.pods > 0 && !p.current.unready() && !p.stable.unready() &&
		p.Status.Conditions.Get("ReplicaFailure").Status != "True"
	return s
}

func (p *pass) scalingStage() health.Finding {
	s := p.change(rolloutScaling, fmt.Sprint("scaling, restart ", p.Spec.RestartAt.Unix()))
	s = findings.Blame(s, p.laggards()...)
	s.Counters = p.stand.Counters("")
	if p.restarting() {
		s.Message += "restarting its pods; "
	}
	s.Message += p.pods()
	return s
}

func (p *pass) change(reason *health.Reason, activity string) health.Finding {
	return findings.Blame(health.Finding{
		Reason: reason, Revision: p.stageName(activity), Window: p.stallWindow(), Since: p.lastProgress(), Message: p.position(),
	}, p.blame(p.current)...)
}

func (p *pass) hold(reason *health.Reason, since time.Time, message string) health.Finding {
	if p.updating() && p.current.unready() {
		message += fmt.Sprintf("; only %d of %d new pods are available", p.current.available, p.current.pods)
	}
	return findings.Blame(health.Finding{
		Reason: reason, Revision: p.stageName(reason.Name), Window: p.in.Windows.Hold, Since: since, Message: p.position() + message,
	}, p.blame(p.current)...)
}

func (p *pass) stageName(activity string) string {
	return p.stand.Stage(fmt.Sprint("step ", p.stepIndex(), " ", activity))
}

// stallWindow respects an owner who has told the controller that its pods are slow.
func (p *pass) stallWindow() time.Duration {
	if p.in.Windows.StallAnnotated {
		return p.in.Windows.Stall
	}
	return max(p.in.Windows.Stall, seconds(p.Spec.ProgressDeadlineSeconds))
}
