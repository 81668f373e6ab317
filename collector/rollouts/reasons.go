package rollouts

import "github.com/headway/headway/internal/health"

const (
	getRollout    = `kubectl argo rollouts -n $NAMESPACE get rollout $NAME`
	getMessage    = `kubectl -n $NAMESPACE get rollout $NAME -o jsonpath='{.status.message}'`
	getPods       = `kubectl -n $NAMESPACE describe pods $NAME-`
	getRuns       = `kubectl -n $NAMESPACE describe analysisruns $NAME-`
	controllerLog = `kubectl -n argo-rollouts logs deployment/argo-rollouts | grep rollout=$NAME`

	promote = "`kubectl argo rollouts promote`"
	abort   = "`kubectl argo rollouts abort`"

	stallWindow = "`stall`, or `spec.progressDeadlineSeconds` if that is longer"
	holdWindow  = "`hold`, from the start of the pause."
)

var rolloutUpdating = &health.Reason{
	Name:    "RolloutUpdating",
	Class:   health.ClassChange,
	Summary: "its update has stopped advancing",
	Window: stallWindow + ". A new revision or step restarts it, as does a new high in available new pods " +
		"or a new low in old ones. Pods that an autoscaler adds or removes do not.",
	Meaning:  "A Rollout is moving pods or traffic to a new revision. Overdue, it has stopped without the controller calling it Degraded.",
	Impact:   "Two revisions run side by side, and the release is not complete.",
	Diagnose: []string{getRollout, getPods, controllerLog},
	Mend: "See why the pods of the named ReplicaSet are not available; a broken stable revision blocks an update too. " +
		"If all are, read the controller's log, and restart the controller if it is silent. To go back: " + abort + ".",
}

var rolloutAnalyzing = &health.Reason{
	Name:    "RolloutAnalyzing",
	Class:   health.ClassChange,
	Summary: "its analysis has stopped advancing",
	Window: stallWindow + ", plus the longest wait that the analysis declares: an `interval` or `initialDelay`, " +
		"a Job's `activeDeadlineSeconds`, an experiment's `duration`. Each measurement toward a `count` restarts it.",
	Meaning:  "A Rollout waits for an AnalysisRun or an Experiment. The controller's own deadline is off in such a step, so it can wait for ever.",
	Impact:   "The release is not complete, and the canary keeps its share of traffic unjudged.",
	Diagnose: []string{getRollout, getRuns, controllerLog},
	Mend: "Look for a Job that never ends. If there is no AnalysisRun, the controller's log names the argument or template that it lacks. " +
		"If the analysis is only slow, give its Job an `activeDeadlineSeconds`, or annotate the Rollout with `headway/window-stall`.",
}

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

var rolloutScaling = &health.Reason{
	Name:    "RolloutScaling",
	Class:   health.ClassChange,
	Summary: "it is not reaching its replica count",
	Window: stallWindow + ". A new high in available pods restarts it. So does each pod that comes back during a restart, " +
		"or while nine in ten are available.",
	Meaning:  "No update is in flight, but the Rollout is starting, scaling, restarting, replacing a pod or removing old ones.",
	Impact:   "The service has less capacity than it asked for, or old pods are still serving.",
	Diagnose: []string{getRollout, getPods, `kubectl -n $NAMESPACE get poddisruptionbudgets,resourcequotas`},
	Mend:     "See why the pods of the named ReplicaSet are pending or unready. A PodDisruptionBudget can block a restart, and a quota a scale-up.",
}

var rolloutSpecUnobserved = &health.Reason{
	Name:     "RolloutSpecUnobserved",
	Class:    health.ClassChange,
	Summary:  "the controller has not picked up its spec",
	Window:   "`stall`. Only the controller catching up restarts it.",
	Meaning:  "The Rollout has no status, or its `status.observedGeneration` is behind. Its phase describes an earlier spec.",
	Impact:   "Neither deploys nor the autoscaler's decisions take effect.",
	Diagnose: []string{`kubectl -n argo-rollouts get pods`, controllerLog},
	Mend: "Check that the controller is running, that it watches this namespace, and that its `--instance-id` matches " +
		"the Rollout's `argo-rollouts.argoproj.io/controller-instance-id` label.",
}

var rolloutAborted = &health.Reason{
	Name:     "RolloutAborted",
	Class:    health.ClassFailure,
	Summary:  "its update was aborted",
	Window:   "None: it is overdue at once.",
	Meaning:  "A failed analysis, `progressDeadlineAbort` or a person stopped the update, and traffic went back to the stable revision.",
	Impact:   "What runs is not what the spec asks for.",
	Diagnose: []string{getMessage, getRuns},
	Mend:     "Deploy a fix, or put the stable pod template back. To try the same revision again: `kubectl argo rollouts retry rollout`.",
}

var rolloutDegraded = &health.Reason{
	Name:     "RolloutDegraded",
	Class:    health.ClassFailure,
	Summary:  "it has passed its progress deadline",
	Window:   "None: the controller has already waited `spec.progressDeadlineSeconds`.",
	Meaning:  "The controller calls the Rollout Degraded, and it is neither aborted nor invalid. That means `ProgressDeadlineExceeded`.",
	Impact:   "The update or scale-up is stuck where it was. Nothing is rolled back unless `progressDeadlineAbort` is set.",
	Diagnose: []string{getRollout, getPods, controllerLog},
	Mend: "See why the pods of the named ReplicaSet are not available, then deploy a fix or go back with " + abort + ". " +
		"If they are only slow, raise `progressDeadlineSeconds`.",
}

var rolloutInvalidSpec = &health.Reason{
	Name:     "RolloutInvalidSpec",
	Class:    health.ClassFailure,
	Summary:  "the controller refuses its spec",
	Window:   "`grace`, since a Service or template is often applied just after the Rollout that names it.",
	Meaning:  "The spec is wrong, or names a Service, route or AnalysisTemplate that is missing or does not match.",
	Impact:   "Running pods keep serving, but the Rollout neither updates nor scales.",
	Diagnose: []string{getMessage},
	Mend:     "Correct the field that `status.message` names, or create the object that it lacks.",
}

var rolloutUnavailable = &health.Reason{
	Name:     "RolloutUnavailable",
	Class:    health.ClassFault,
	Summary:  "traffic goes to a revision with no available pod",
	Window:   "`grace`, for each ReplicaSet. For a start from zero during a hold, the stall window.",
	Meaning:  "A Rollout that has served before has no available pod, or its traffic router gives weight to a revision that has none.",
	Impact:   "All requests fail, or that revision's share of them.",
	Diagnose: []string{getRollout, getPods},
	Mend: "See why the pods of the named ReplicaSet are not available. If it is the new revision: " + abort + ". " +
		"If it is the stable one and the new one is sound: `kubectl argo rollouts promote --full`.",
}

var rolloutAwaitingPromotion = &health.Reason{
	Name:     "RolloutAwaitingPromotion",
	Class:    health.ClassHold,
	Summary:  "nobody has promoted it",
	Window:   holdWindow,
	Meaning:  "A Rollout is at a pause step without a `duration`, or is a blue/green with `autoPromotionEnabled: false`.",
	Impact:   "Two revisions run side by side until someone decides.",
	Diagnose: []string{getRollout},
	Mend:     "Go on with " + promote + ", or back with " + abort + ".",
}

var rolloutInconclusive = &health.Reason{
	Name:     "RolloutInconclusive",
	Class:    health.ClassHold,
	Summary:  "its analysis was inconclusive, and nobody has decided",
	Window:   holdWindow,
	Meaning:  "An AnalysisRun or Experiment met neither its success nor its failure condition, so the controller paused the update for a person.",
	Impact:   "The canary keeps its share of traffic until someone decides.",
	Diagnose: []string{getRollout, getRuns},
	Mend:     "Read the measurements. Then go on with " + promote + ", or back with " + abort + ".",
}

var rolloutPaused = &health.Reason{
	Name:     "RolloutPaused",
	Class:    health.ClassHold,
	Summary:  "it is still paused",
	Window:   holdWindow,
	Meaning:  "Someone set `spec.paused`, or the controller paused the Rollout for a reason that Headway does not know.",
	Impact:   "No update advances. Scaling still works.",
	Diagnose: []string{getMessage},
	Mend:     "Resume it with " + promote + ".",
}

var rolloutPhaseUnknown = &health.Reason{
	Name:     "RolloutPhaseUnknown",
	Class:    health.ClassUnknown,
	Summary:  "its phase is one that Headway does not know",
	Window:   "`grace`.",
	Meaning:  "`status.phase` is none of Healthy, Progressing, Paused and Degraded.",
	Impact:   "A stuck update of this Rollout would go unnoticed. An outage is still reported.",
	Diagnose: []string{getRollout, getMessage},
	Mend:     "Upgrade Headway, or report the phase and the controller's version to it.",
}
