package rollouts

import (
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
)

const (
	getRollout    = `kubectl argo rollouts -n $NAMESPACE get rollout $NAME`
	getMessage    = `kubectl -n $NAMESPACE get rollout $NAME -o jsonpath='{.status.message}'`
	getPods       = `kubectl -n $NAMESPACE describe pods $NAME-`
	getRuns       = `kubectl -n $NAMESPACE describe analysisruns $NAME-`
	controllerLog = `kubectl -n argo-rollouts logs deployment/argo-rollouts | grep rollout=$NAME`

	promote = "`kubectl argo rollouts promote`"
	abort   = "`kubectl argo rollouts abort`"
	decide  = "The commands are " + promote + " and " + abort + "."

	stallWindow = "`stall`, or `spec.progressDeadlineSeconds` if that is longer"
	holdWindow  = "`hold`, from the start of the pause."
)

var rolloutUpdating = findings.RollingOut.As(health.Reason{
	Name:    "RolloutUpdating",
	Summary: "its update has stopped advancing",
	Window: stallWindow + ". A new revision or step restarts it, as does a new high in available new pods " +
		"or a new low in old ones. Pods that an autoscaler adds or removes do not.",
	Meaning:  "A Rollout is moving pods or traffic to a new revision. Overdue, it has stopped without the controller calling it Degraded.",
	Diagnose: []string{getRollout, getPods, controllerLog},
	Mend: "A broken stable revision blocks an update too. If all pods are available, read the controller's log, " +
		"and restart the controller if it is silent. To go back: " + abort + ".",
})

var rolloutAnalyzing = findings.Analysis.As(health.Reason{
	Name: "RolloutAnalyzing",
	Window: stallWindow + ", plus the longest wait that the analysis declares: an `interval` or `initialDelay`, " +
		"a Job's `activeDeadlineSeconds`, an experiment's `duration`. Each measurement toward a `count` restarts it.",
	Meaning:  "A Rollout waits for an AnalysisRun or an Experiment. The controller's own deadline is off in such a step, so it can wait for ever.",
	Diagnose: []string{getRollout, getRuns, controllerLog},
	Mend: "Look for a Job that never ends. If there is no AnalysisRun, the controller's log names the argument or template that it lacks. " +
		"If the analysis is only slow, give its Job an `activeDeadlineSeconds`, or annotate the Rollout with `headway/window-stall`.",
})

var rolloutTimedPause = &health.Reason{
	Name:     "RolloutTimedPause",
	Class:    health.ClassChange,
	Summary:  "its timed pause has not ended",
	Window:   "The length of the pause, plus " + stallWindow + ".",
	Meaning:  "A Rollout is in a pause step with a `duration`, or waits out `autoPromotionSeconds`. Overdue, the controller has failed to resume it.",
	Impact:   "The release is not complete, and nobody is expected to promote it.",
	Diagnose: []string{getRollout, controllerLog},
	Mend:     "Check that the controller is running and is reconciling this Rollout, and restart it if not.",
}

var rolloutScaling = findings.ShortOfReplicas.As(health.Reason{
	Name:    "RolloutScaling",
	Summary: "it is not reaching its replica count",
	Window: stallWindow + ". A new high in available pods restarts it. So does each pod that comes back during a restart, " +
		"or while nine in ten are available.",
	Meaning:  "No update is in flight, but the Rollout is starting, scaling, restarting, replacing a pod or removing old ones.",
	Diagnose: []string{getRollout, getPods, `kubectl -n $NAMESPACE get poddisruptionbudgets,resourcequotas`},
	Mend:     "A PodDisruptionBudget can block a restart, and a quota a scale-up.",
})

var rolloutSpecUnobserved = findings.SpecUnobserved.As(health.Reason{
	Name:     "RolloutSpecUnobserved",
	Window:   "`stall`. Only the controller catching up restarts it.",
	Impact:   "The autoscaler's decisions take no effect either.",
	Diagnose: []string{`kubectl -n argo-rollouts get pods`, controllerLog},
	Mend:     "The controller's `--instance-id` must match the Rollout's `argo-rollouts.argoproj.io/controller-instance-id` label.",
})

var rolloutAborted = findings.ReleaseFailed.As(health.Reason{
	Name:     "RolloutAborted",
	Summary:  "its update was aborted",
	Window:   "None: it is overdue at once.",
	Meaning:  "A failed analysis, `progressDeadlineAbort` or a person stopped the update, and traffic went back to the stable revision.",
	Diagnose: []string{getMessage, getRuns},
	Mend:     "To try the same revision again: `kubectl argo rollouts retry rollout`.",
})

var rolloutDegraded = findings.ReleaseFailed.As(health.Reason{
	Name:     "RolloutDegraded",
	Summary:  "it has passed its progress deadline",
	Window:   "None: the controller has already waited `spec.progressDeadlineSeconds`.",
	Meaning:  "The controller calls the Rollout Degraded, and it is neither aborted nor invalid. That means `ProgressDeadlineExceeded`.",
	Impact:   "The update or scale-up is stuck where it was. Nothing is rolled back unless `progressDeadlineAbort` is set.",
	Diagnose: []string{getRollout, getPods, controllerLog},
	Mend:     "See why the pods of the named ReplicaSet are not available. If they are only slow, raise `progressDeadlineSeconds`. To go back: " + abort + ".",
})

var rolloutInvalidSpec = findings.SpecRefused.As(health.Reason{
	Name:     "RolloutInvalidSpec",
	Window:   "`grace`, since a Service or template is often applied just after the Rollout that names it.",
	Meaning:  "Often a Service, route or AnalysisTemplate is missing or does not match.",
	Impact:   "The Rollout does not scale either.",
	Diagnose: []string{getMessage},
	Mend:     "`status.message` names the field.",
})

var rolloutUnavailable = findings.Outage.As(health.Reason{
	Name:     "RolloutUnavailable",
	Summary:  "traffic goes to a revision with no available pod",
	Window:   "`grace`, for each ReplicaSet. For a start from zero during a hold, the stall window.",
	Meaning:  "This is also raised if the traffic router gives weight to a revision that has no available pod.",
	Diagnose: []string{getRollout, getPods},
	Mend:     "If it is the new revision that is down: " + abort + ". If it is the stable one and the new one is sound: `kubectl argo rollouts promote --full`.",
})

var rolloutAwaitingPromotion = findings.Gate.As(health.Reason{
	Name:     "RolloutAwaitingPromotion",
	Summary:  "nobody has promoted it",
	Window:   holdWindow,
	Meaning:  "A Rollout is at a pause step without a `duration`, or is a blue/green with `autoPromotionEnabled: false`.",
	Diagnose: []string{getRollout},
	Mend:     decide,
})

var rolloutInconclusive = findings.Gate.As(health.Reason{
	Name:     "RolloutInconclusive",
	Summary:  "its analysis was inconclusive, and nobody has decided",
	Window:   holdWindow,
	Meaning:  "An AnalysisRun or Experiment met neither its success nor its failure condition, so the controller paused the update for a person.",
	Impact:   "The canary keeps its share of traffic.",
	Diagnose: []string{getRollout, getRuns},
	Mend:     "Read the measurements first. " + decide,
})

var rolloutPaused = findings.Paused.As(health.Reason{
	Name:     "RolloutPaused",
	Window:   holdWindow,
	Meaning:  "`spec.paused` is set, or the controller paused the Rollout for a reason that Headway does not know.",
	Impact:   "Scaling still works.",
	Diagnose: []string{getMessage},
	Mend:     "To resume it, use " + promote + ".",
})

var rolloutPhaseUnknown = findings.UnknownStatus.As(health.Reason{
	Name:     "RolloutPhaseUnknown",
	Summary:  "its phase is one that Headway does not know",
	Window:   "`grace`.",
	Meaning:  "`status.phase` is none of Healthy, Progressing, Paused and Degraded.",
	Impact:   "An outage is still reported.",
	Diagnose: []string{getRollout, getMessage},
})
