package flagger

import (
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
)

var hazardReasons = []*health.Reason{
	shrinksPrimary, startsAtFullSize, notAtRest, capacityCliff,
	editUnapplied, boundsInvalid, syncShrinks, pausedInRun, scalerMissing, scalerOrphaned, scalerWrongTarget,
	slowRun, suspendedMidRun, findings.Untested,
}

const (
	showRef   = `kubectl -n $NAMESPACE get canary $NAME -o jsonpath='{.spec.autoscalerRef}'`
	listSizes = `kubectl -n $NAMESPACE get deployments,hpa`
	listKEDA  = `kubectl -n $NAMESPACE get scaledobjects`

	urgentWindow = "`grace` between runs, and none during one."
	scaledDown   = "; less in proportion if `grace` is below 2m"
)

var shrinksPrimary = &health.Reason{
	Name:    "CanaryShrinksPrimary",
	Class:   health.ClassHazard,
	Summary: "promotion cuts its primary to the canary's size",
	Window:  urgentWindow + " A cut that has happened stays in view for 10m.",
	Meaning: "A side has an autoscaler but the Canary has no `autoscalerRef`, so promotion copies the canary's replica count onto the primary. " +
		"Raised when the canary, or its autoscaler's minimum, is at least a fifth below the primary's size. " +
		"Where the primary does not exist yet, its autoscaler's maximum stands for that size.",
	Impact:   "Production loses pods just as all traffic returns to it, and gets them back only if it has an autoscaler.",
	Diagnose: []string{listSizes, showRef},
	Mend:     "Name the canary's autoscaler in `autoscalerRef`, put production's bounds in `primaryScalerReplicas`, and delete your own autoscaler on the primary.",
}

var startsAtFullSize = &health.Reason{
	Name:    "CanaryStartsAtFullSize",
	Class:   health.ClassHazard,
	Summary: "each run starts the canary at production size",
	Window:  urgentWindow,
	Meaning: "An autoscaled canary starts with 10 pods or more, and no fewer than the primary's minimum. " +
		"Blue/green, A/B and mirrored analyses, and those whose first step is 50% or more, need that and are exempt.",
	Impact:   "Each release doubles the pods, and with them database connections and quota, for a canary that begins with little traffic.",
	Diagnose: []string{listSizes, showRef},
	Mend:     "Give the autoscaler that `autoscalerRef` names a small minimum, and put production's in `primaryScalerReplicas.minReplicas`. Leave `replicas` out of the Deployment's manifest.",
}

var notAtRest = findings.Leftovers.As(health.Reason{
	Name:    "CanaryNotAtRest",
	Summary: "the canary is not back at zero between runs",
	Window:  "10m" + scaledDown + "; at least three intervals.",
	Meaning: "No run is under way, yet the target wants pods, or the ScaledObject that `autoscalerRef` names is not paused. " +
		"Flagger scales down and pauses once, at the end of a run, and does not do it again.",
	Diagnose: []string{listSizes, listKEDA},
	Mend: "Remove `replicas` from the Deployment's manifest, and scale it to 0. " +
		"With KEDA, name the ScaledObject in `autoscalerRef`, and keep your GitOps tool from removing `autoscaling.keda.sh/paused-replicas`.",
})

var capacityCliff = &health.Reason{
	Name:    "CanaryCapacityCliff",
	Class:   health.ClassHazard,
	Summary: "traffic is about to move onto too few pods",
	Window:  "`grace`.",
	Meaning: "The primary has shrunk below half of its size before the run while the canary took its load. `stepWeightPromotion` excuses that only once the analysis has passed, since a rollback returns all traffic at once. " +
		"Or a blue/green canary that is not mirrored, or a saturated A/B one, has under half the pods of a primary of 10 or more.",
	Impact:   "The side that receives the traffic is overloaded until its autoscaler catches up, and may never become ready.",
	Diagnose: []string{listSizes, describeCanary},
	Mend:     "Raise the minimum replicas of the side that the message names, or lower `maxWeight`. Set `stepWeightPromotion` so that traffic returns in steps after a pass.",
}

var editUnapplied = &health.Reason{
	Name:    "CanaryScalerEditUnapplied",
	Class:   health.ClassHazard,
	Summary: "an autoscaler change has not reached the primary",
	Window:  "30m" + scaledDown + "; at least three intervals.",
	Meaning: "The primary's autoscaler differs from the one that `autoscalerRef` names, with `primaryScalerReplicas` applied. " +
		"Flagger copies it only at a promotion, and editing it starts no run. An edit made to the copy itself reads the same.",
	Impact:   "Production scales by settings other than those in your manifests, and the next promotion will replace them.",
	Diagnose: []string{listSizes, listKEDA, showRef},
	Mend:     "Start a run by changing an annotation in the target's pod template. If the copy is the one that is right, put its settings in the manifests.",
}

var boundsInvalid = &health.Reason{
	Name:     "CanaryScalerBoundsInvalid",
	Class:    health.ClassHazard,
	Summary:  "the primary's autoscaler would get a minimum above its maximum",
	Window:   urgentWindow,
	Meaning:  "Flagger applies each bound of `primaryScalerReplicas` by itself, and does not check the result. Overriding only the minimum can put it above the source's maximum.",
	Impact:   "The copy is refused, so initialization or the next promotion never ends.",
	Diagnose: []string{showRef, listSizes},
	Mend:     "Set both `minReplicas` and `maxReplicas` in `primaryScalerReplicas`, the minimum no higher than the maximum.",
}

var syncShrinks = &health.Reason{
	Name:     "CanaryScalerSyncShrinks",
	Class:    health.ClassHazard,
	Summary:  "the next promotion caps the primary below its present size",
	Window:   "`grace`. Where `primaryScalerReplicas` sets the maximum, which suggests intent, 30m" + scaledDown + ".",
	Meaning:  "The maximum that Flagger will copy to the primary's autoscaler is below the pods that the primary runs now, or below that autoscaler's present minimum.",
	Impact:   "At promotion the autoscaler removes the pods above the new maximum at once, whatever the load.",
	Diagnose: []string{listSizes, showRef},
	Mend:     "Set `primaryScalerReplicas.maxReplicas` to what production needs. If the cut is meant, release it, and the finding clears.",
}

var pausedInRun = &health.Reason{
	Name:     "CanaryScalerPausedInRun",
	Class:    health.ClassHazard,
	Summary:  "the canary is pinned at zero pods during its analysis",
	Window:   "Two intervals.",
	Meaning:  "Flagger lifts the pause of the canary's ScaledObject when a run starts, and something has put it back.",
	Impact:   "Flagger takes a workload with no pods as ready, so it sends traffic to nothing, or promotes a revision that never ran.",
	Diagnose: []string{listKEDA, listSizes},
	Mend:     "Remove `autoscaling.keda.sh/paused-replicas` from the ScaledObject, and from its manifest if it is there.",
}

var scalerMissing = &health.Reason{
	Name:     "CanaryScalerMissing",
	Class:    health.ClassHazard,
	Summary:  "an autoscaler that it needs does not exist",
	Window:   "Three intervals.",
	Meaning:  "Flagger's copy for the primary is absent although each tick should create it; or, before initialization, so is the autoscaler that `autoscalerRef` names.",
	Impact:   "The primary does not follow demand, or the Canary never initializes.",
	Diagnose: []string{canaryEvents, listSizes, showRef},
	Mend:     "Correct `autoscalerRef` or create what it names. For a missing copy, check that Flagger runs and is not suspended, and that nothing prunes the copy.",
}

var scalerOrphaned = &health.Reason{
	Name:     "CanaryScalerOrphaned",
	Class:    health.ClassHazard,
	Summary:  "an old copy of its autoscaler still scales the primary",
	Window:   "`grace`.",
	Meaning:  "An autoscaler on the primary is owned by the Canary, but is not the copy of what `autoscalerRef` names now. Flagger leaves the old copy when the reference changes or goes.",
	Impact:   "The primary is scaled by settings that no manifest holds, or two autoscalers fight over it.",
	Diagnose: []string{listSizes, listKEDA, showRef},
	Mend:     "Delete the autoscaler that the finding names.",
}

var scalerWrongTarget = &health.Reason{
	Name:     "CanaryScalerWrongTarget",
	Class:    health.ClassHazard,
	Summary:  "the autoscaler that it names scales another workload",
	Window:   "`grace`.",
	Meaning:  "The `scaleTargetRef` of what `autoscalerRef` names is not the Canary's target, or that of its copy is not the primary. Flagger goes by the name alone.",
	Impact:   "Nothing scales the canary, the primary gets another workload's settings, and Flagger pauses another workload's ScaledObject at zero between runs.",
	Diagnose: []string{listSizes, listKEDA, showRef},
	Mend:     "Correct the autoscaler's `scaleTargetRef`, or name the right autoscaler in `autoscalerRef`.",
}

var slowRun = findings.Looping.As(health.Reason{
	Name:    "CanaryRunSlow",
	Summary: "its run keeps moving but is far over time",
	Window: "None, once the run advances past its budget: its shortest duration, an interval for each allowed failed check, and two stall windows. Time on hold is left out. " +
		"Also none once it has started over 4 times across a whole `stall` window, or 20 times.",
	Meaning:  "New revisions keep restarting the analysis, or autoscaling keeps a workload unready so that Flagger skips most ticks.",
	Impact:   "Traffic stays split for longer than planned.",
	Diagnose: []string{canaryEvents, listSizes},
	Mend: "Look at what changes the pod template or its ConfigMaps and Secrets. " +
		"If scaling is the cause, lower `primaryReadyThreshold` and `canaryReadyThreshold`.",
})

var suspendedMidRun = &health.Reason{
	Name:     "CanarySuspendedMidRun",
	Class:    health.ClassHazard,
	Summary:  "it was suspended in the middle of a run",
	Window:   "`stall`.",
	Meaning:  "`spec.suspend` was set while the canary had pods. Flagger freezes the run and does not roll it back.",
	Impact:   "An unproven revision keeps its share of traffic, and no check can fail it.",
	Diagnose: []string{describeCanary},
	Mend:     "Set `spec.suspend` to false and let the run end. To stop the release, also revert the target.",
}
