package rollouts

import (
	"cmp"
	"fmt"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
)

// stage is the one thing that a Rollout's status says it is doing. Its Reason is nil at rest.
type stage struct {
	health.Finding
	// key is the same for as long as the stage lasts, and differs from that of the next.
	key     string
	advance advance
}

// advance holds the counts whose rise is progress within a stage.
type advance struct {
	measurements           int
	newPods, availablePods int32
	// retiredPods is minus the number of old pods.
	retiredPods int32
}

func (a advance) best(b advance) advance {
	return advance{
		max(a.measurements, b.measurements), max(a.newPods, b.newPods),
		max(a.availablePods, b.availablePods), max(a.retiredPods, b.retiredPods),
	}
}

func (e *evidence) stage() stage {
	switch phase := e.phase(); {
	case phase == healthy, phase == degraded && e.timedOutOnScaleDownDelay():
		return stage{key: fmt.Sprintf("rest at generation %s with %d pods", e.Status.ObservedGeneration.String(), e.desired())}
	case e.Status.Abort, phase == degraded && !e.timedOutInPause():
		return e.failedStage()
	case phase == paused, phase == degraded:
		return e.pausedStage()
	case phase == progressing:
		return e.workingStage()
	default:
		return stage{key: "unknown", Finding: health.Finding{
			Reason: rolloutPhaseUnknown, Window: e.in.Windows.Grace, Message: "status.phase is " + prose.Quote(phase),
		}}
	}
}

// timedOutOnScaleDownDelay spots a false alarm of some releases, whose progress deadline keeps
// running while a finished update holds its old pods ready for a rollback.
func (e *evidence) timedOutOnScaleDownDelay() bool {
	s := &e.Status
	return e.onlyTimedOut() && e.keepsOldPods() && !e.updating() && !e.restarting() && s.Replicas > s.UpdatedReplicas &&
		s.UpdatedReplicas >= e.desired() && s.AvailableReplicas >= s.UpdatedReplicas && !e.current.unready()
}

// timedOutInPause spots another: the deadline fires, or stays, while sound new pods wait at one of
// the controller's own pauses.
func (e *evidence) timedOutInPause() bool {
	return e.onlyTimedOut() && len(e.Status.PauseConditions) > 0 && !e.current.unready()
}

func (r *rollout) onlyTimedOut() bool {
	return r.Status.Conditions.Get("Progressing").Reason == timedOutReason && !r.invalid() && !r.Status.Abort
}

func (e *evidence) failedStage() stage {
	progress := e.Status.Conditions.Get("Progressing")
	f := health.Finding{Reason: rolloutDegraded, Since: progress.LastUpdateTime.Time, Culprits: e.laggards()}
	switch {
	case e.invalid():
		f = health.Finding{
			Reason: rolloutInvalidSpec, Window: e.in.Windows.Grace, Since: e.Status.Conditions.Get("InvalidSpec").LastTransitionTime.Time,
			Message: "the controller refuses the spec; status.message says why",
		}
	case e.Status.Abort, progress.Reason == abortedReason:
		f.Reason, f.Since, f.Culprits = rolloutAborted, e.Status.AbortedAt.Time, blame(e.current.name)
		f.Message = "the update was aborted"
		if run := e.abortingRun(); run.Name != "" {
			f.Culprits = blame(e.current.name, run.Name)
			f.Message += fmt.Sprintf(" after AnalysisRun %s ended %s", run.Name, run.Status)
		}
		f.Message += "; " + e.availability()
	case progress.Reason == timedOutReason:
		f.Message = e.position() + "past its progress deadline; " + e.pods()
	default:
		f.Message = e.position() + "the controller says Degraded; " + e.pods()
	}
	return stage{Finding: f, key: fmt.Sprint(f.Reason.Name, " at ", f.Since.Unix())}
}

func (e *evidence) pausedStage() stage {
	var pause pauseCondition
	for _, c := range e.Status.PauseConditions {
		// An inconclusive analysis outlasts a timed pause that it overlaps.
		if pause.Reason == "" || c.inconclusive() {
			pause = c
		}
	}
	length, isTimed := e.pauseLength()
	switch {
	case e.Spec.Paused:
		return e.hold(rolloutPaused, e.pausedSince(), "spec.paused is true")
	case e.Status.PromoteFull, pause.Reason == "" && e.Status.ControllerPause:
		// Someone has promoted it, and the controller has yet to act.
		return e.updateStage("promoted, but still paused; ")
	case pause.inconclusive():
		s := e.hold(rolloutInconclusive, pause.StartTime.Time, "the analysis was inconclusive; promote or abort")
		s.Culprits = blame(cmp.Or(e.failedRun().Name, e.Status.Canary.Experiment, e.current.name))
		return s
	case pause.Reason != "" && pause.Reason != "CanaryPauseStep" && pause.Reason != "BlueGreenPause":
		return e.hold(rolloutPaused, pause.StartTime.Time, "paused for "+prose.Quote(pause.Reason))
	case isTimed:
		s := e.change(rolloutTimedPause, "timed pause")
		s.Window, s.Since = extend(s.Window, length), pause.StartTime.Time
		s.Message += "a pause of " + prose.Duration(length) + ", which should end by itself"
		return s
	default:
		return e.hold(rolloutAwaitingPromotion, pause.StartTime.Time, "waiting to be promoted")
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

func (e *evidence) workingStage() stage {
	run, analyzing := e.awaitedRun()
	switch step := e.step(); {
	case !e.updating():
		return e.scalingStage()
	case analyzing:
		return e.analysisStage(run)
	case step.Experiment != nil:
		s := e.change(rolloutAnalyzing, "experiment")
		s.Culprits = blame(cmp.Or(e.Status.Canary.Experiment, e.current.name))
		s.Message += "waiting for its Experiment"
		if length := step.Experiment.Duration; length != nil {
			s.Window = extend(s.Window, parseDuration(length.String()))
			s.Message += " of " + prose.Duration(parseDuration(length.String()))
		}
		return s
	case step.Plugin != nil:
		return e.updateStage("waiting for a step plugin; ")
	case e.routed() && e.Status.Canary.Weights.unverified():
		return e.updateStage("the traffic router has not confirmed the weight; ")
	default:
		return e.updateStage("")
	}
}

func (w *weights) unverified() bool { return w != nil && w.Verified != nil && !*w.Verified }

func (e *evidence) updateStage(remark string) stage {
	s := e.change(rolloutUpdating, "pods, active "+e.Status.BlueGreen.ActiveSelector)
	s.Culprits, s.advance = e.laggards(), e.podAdvance()
	s.Message += remark + e.pods()
	return s
}

func (e *evidence) scalingStage() stage {
	s := e.change(rolloutScaling, fmt.Sprint("scaling, restart ", e.Spec.RestartAt.Unix()))
	s.Culprits, s.advance = e.laggards(), e.podAdvance()
	if e.restarting() {
		s.Message += "restarting its pods; "
	}
	s.Message += e.pods()
	return s
}

// podAdvance prefers the ReplicaSet, where a pod that an autoscaler adds counts only once it is available.
func (e *evidence) podAdvance() advance {
	s := &e.Status
	a := advance{retiredPods: s.UpdatedReplicas - s.Replicas, availablePods: e.current.available}
	if !e.current.seen {
		a.availablePods = s.AvailableReplicas
		if e.updating() {
			a.newPods = s.UpdatedReplicas
		}
	}
	return a
}

func (e *evidence) change(reason *health.Reason, activity string) stage {
	return stage{key: e.keyOf(activity), Finding: health.Finding{
		Reason: reason, Window: e.stallWindow(), Since: e.lastProgress(), Culprits: blame(e.current.name), Message: e.position(),
	}}
}

func (e *evidence) hold(reason *health.Reason, since time.Time, message string) stage {
	if e.updating() && e.current.unready() {
		message += fmt.Sprintf("; only %d of %d new pods are available", e.current.available, e.current.pods)
	}
	return stage{key: e.keyOf(reason.Name), Finding: health.Finding{
		Reason: reason, Window: e.in.Windows.Hold, Since: since, Culprits: blame(e.current.name), Message: e.position() + message,
	}}
}

func (e *evidence) keyOf(activity string) string {
	return fmt.Sprintf("%s step %d %s", e.Status.CurrentPodHash, e.stepIndex(), activity)
}

// stallWindow respects an owner who has told the controller that its pods are slow.
func (e *evidence) stallWindow() time.Duration {
	if e.in.Windows.StallAnnotated {
		return e.in.Windows.Stall
	}
	return max(e.in.Windows.Stall, seconds(e.Spec.ProgressDeadlineSeconds))
}

// extend adds to a window without overflow.
func extend(window, by time.Duration) time.Duration {
	return window + min(by, health.Forever-window)
}
