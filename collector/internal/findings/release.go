package findings

import (
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// spareReleases allows for people, who push several fixes in a row.
const spareReleases = 1

// StartedOver words the laps of a release that is in a loop. It leaves out their number, so that an alert stays the same.
var StartedOver = "has started over at least " + prose.Count(health.LoopLaps+spareReleases, "time") + " without finishing"

// ReleaseLoops reports a release that has started over too often, across a whole window, to be getting anywhere.
// The count starts again once it is not under way: it has finished, or waits for a person.
func ReleaseLoops(in system.Input, underWay bool, lap health.Lap, window time.Duration) bool {
	if !underWay {
		in.Memory.Forget("laps")
		return false
	}
	return health.LoopRule{Spare: spareReleases, Span: window}.Find(in.Memory.Laps("laps", lap), time.Time{}, in.Now).Looping()
}

// Loop is for a release that keeps starting over.
var Loop = Looping.As(health.Reason{
	Name:    "ReleaseLoop",
	Summary: "its release keeps starting over",
	Window: "None, once it has started over 4 times across a whole `stall` window (`start` for wasmCloud), or 20 times. " +
		"Finishing, or reaching a manual gate, starts the count again.",
	Meaning:  "A new revision or restart arrives each time before the last has finished.",
	Impact:   "The release does not arrive, and two revisions run side by side all the while.",
	Diagnose: []string{`kubectl -n $NAMESPACE get $KIND $NAME --show-managed-fields -o jsonpath='{range .metadata.managedFields[*]}{.time} {.manager}{"\n"}{end}'`},
	Mend:     "Usual causes are two tools that undo each other's changes to the template, and a chart that renders a random value.",
})

// LeftRunning is for replicas that nothing is going to remove.
var LeftRunning = Leftovers.As(health.Reason{
	Name:     "CapacityLeftRunning",
	Window:   "`stall`, from when they should have gone. A Rollout's `scaleDownDelaySeconds` comes first, or 1h if it gives none.",
	Meaning:  "The release has finished, yet an old revision or a Rollout's referenced Deployment still has pods, or more workloads run than the spec asks for.",
	Diagnose: []string{`kubectl -n $NAMESPACE describe $KIND $NAME`},
	Mend:     "The operator's log may say why it does not remove them.",
})

// Untested is for an analysis that has no pod to look at.
var Untested = &health.Reason{
	Name:    "ReleaseUntested",
	Class:   health.ClassHazard,
	Summary: "its release can pass the analysis without running a pod",
	Window:  "None during an analysis; `grace` for an object that its operator has not seen, such as a manifest.",
	Meaning: "The analysis of a Canary or Rollout goes on while the new revision wants no pods. " +
		"In a manifest, the autoscaler can scale the new revision to zero: KEDA does so whenever its triggers are idle.",
	Impact:   "No pod means no failed check, so an image that cannot even start is promoted.",
	Diagnose: []string{`kubectl -n $NAMESPACE get scaledobjects,hpa`},
	Mend:     "Give the autoscaler a minimum of 1 and no `idleReplicaCount`, or send it load for the length of the analysis.",
}
