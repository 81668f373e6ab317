package flagger

import (
	"strings"

	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
)

var stateReasons = []*health.Reason{
	initializing, releasePending, analysing, promoting, primaryRolling, primaryWaking, health.Deleting,
	primaryDown, primaryUnready, primaryAtZero, promotionFailed,
	releaseFailed, referenceMissing,
	suspended, rolloutGate, trafficGate, promotionGate,
	notPickedUp, unknownPhase,
}

const (
	describeCanary = `kubectl -n $NAMESPACE describe canary $NAME`
	canaryEvents   = `kubectl -n $NAMESPACE events --for canary/$NAME`
	listWorkloads  = `kubectl -n $NAMESPACE get deployments,daemonsets,pods`
	warningEvents  = `kubectl -n $NAMESPACE events --types=Warning`
	findFlagger    = `kubectl get pods -A -l app.kubernetes.io/name=flagger`
	showWebhooks   = `kubectl -n $NAMESPACE get canary $NAME -o jsonpath='{range .spec.analysis.webhooks[*]}{.type}{"\t"}{.name}{"\n"}{end}'`

	stallWindow = "The Canary's stall window: `progressDeadlineSeconds`, two intervals and its webhooks' timeouts, " +
		"or `headway/window-stall`. "
	openTheGate = "The system behind the webhook gives the approval. If it should be open already, check that Flagger can reach the webhook: an error reads as a refusal."
)

var initializing = findings.FirstStart.As(health.Reason{
	Name:     "CanaryInitializing",
	Summary:  "Flagger has not finished setting it up",
	Window:   stallWindow + "More pods updated or available restart it.",
	Meaning:  "Flagger is creating the primary, its autoscaler and the routes. It waits without limit for a target or an autoscaler that does not exist.",
	Impact:   "No revision is analysed yet. The original workload still serves, and a deploy goes straight to it.",
	Diagnose: []string{canaryEvents, listWorkloads},
	Mend:     "If it names nothing, the Canary's events give the error, often from the mesh or ingress.",
})

var releasePending = findings.SpecUnobserved.As(health.Reason{
	Name:    "CanaryReleasePending",
	Summary: "Flagger has not started on its new revision",
	Window:  stallWindow + "Another revision, or more of the primary's pods available, restart it.",
	Meaning: "The target's pod template is not the one that the primary was given, and the phase is still that of the last run. " +
		"Flagger starts no run while it is stopped, while the primary has an unready pod, or while a `confirm-rollout` webhook has yet to answer.",
	Impact:   "The Canary still reads Succeeded.",
	Diagnose: []string{canaryEvents, listWorkloads, findFlagger},
	Mend:     "If the message names the primary, fix its pods. If the primary was edited by hand, put that edit in the target's manifest.",
})

var analysing = findings.Analysis.As(health.Reason{
	Name:    "CanaryAnalysis",
	Summary: "the canary analysis has stopped advancing",
	Window: stallWindow + "A higher weight or iteration, a new revision, or more pods updated or available restart it. " +
		"A failed check does not, nor do an autoscaler's pods once they are not all that holds the run up.",
	Meaning: "The phase is Progressing. Flagger takes no step while either workload has an unready pod, " +
		"and a few unready pods in a Deployment that is still available never reach its deadline.",
	Diagnose: []string{canaryEvents, listWorkloads, findFlagger},
	Mend:     "If both workloads are ready, check that Flagger runs and read the Canary's events.",
})

var promoting = findings.RollingOut.As(health.Reason{
	Name:     "CanaryPromotion",
	Summary:  "the promotion has stopped advancing",
	Window:   stallWindow + "A new phase, traffic returning to the primary, or more pods updated or available restart it.",
	Meaning:  "The phase is Promoting or Finalising: the analysis passed, and the primary is taking the new revision and the traffic.",
	Impact:   "No newer revision is analysed until this ends. Flagger's own status metric reads success meanwhile.",
	Diagnose: []string{canaryEvents, listWorkloads, warningEvents},
	Mend:     "Quota and room on nodes are usual causes, since both workloads run at once. If the message names autoscaler bounds, correct `primaryScalerReplicas`.",
})

var primaryRolling = findings.RollingOut.As(health.Reason{
	Name:     "CanaryPrimaryRolling",
	Summary:  "the update of its primary has stopped advancing",
	Window:   stallWindow + "More pods updated or available restart it.",
	Meaning:  "No run is under way, yet the primary is changing its pods. With `skipAnalysis`, Flagger writes Succeeded without waiting for them. Plain scaling does not count.",
	Impact:   "The Canary reads as released meanwhile.",
	Diagnose: []string{listWorkloads, warningEvents},
})

var primaryWaking = findings.ShortOfReplicas.As(health.Reason{
	Name:     "CanaryPrimaryWaking",
	Summary:  "its primary has not started from zero",
	Window:   strings.TrimSpace(stallWindow),
	Meaning:  "The primary was at zero pods and is wanted again, and its first pod is not available yet.",
	Impact:   "The work that woke it waits.",
	Diagnose: []string{listWorkloads, warningEvents},
	Mend:     "If the first pod is only slow, annotate the Canary with `headway/window-stall`.",
})

var primaryDown = findings.Outage.As(health.Reason{
	Name:     "CanaryPrimaryDown",
	Summary:  "its primary has no available pod",
	Window:   "`grace`. For a primary that is starting from zero during a hold, the Canary's stall window.",
	Meaning:  "The primary workload is missing, or wants pods and has none available. This is checked in every phase after initialization, even while suspended.",
	Diagnose: []string{listWorkloads, warningEvents},
	Mend: "Do that on the primary itself, with `kubectl rollout undo`: Flagger starts no run while the primary is unready. " +
		"Flagger recreates a missing primary unless it is stopped or the Canary is suspended.",
})

var primaryUnready = findings.ShortOfReplicas.As(health.Reason{
	Name:    "CanaryPrimaryUnready",
	Class:   health.ClassFault,
	Summary: "its primary is stuck with pods that are not ready",
	Window:  "`grace` once the Deployment or Flagger has given up; otherwise the Canary's stall window. A new high in available pods restarts it.",
	Meaning: "The primary is past its own progress deadline; or the phase is Failed and the primary is half updated or below its minimum availability; " +
		"or, between runs, it has fewer than half of its pods.",
	Impact:   "A fix that is deployed now starts no run.",
	Diagnose: []string{listWorkloads, warningEvents},
	Mend:     "Fix the primary's pods directly, with `kubectl rollout undo` if a promotion broke them. Once it is ready, change the target's pod template again.",
})

var primaryAtZero = &health.Reason{
	Name:    "CanaryPrimaryAtZero",
	Class:   health.ClassFault,
	Summary: "its primary is held at zero pods",
	Window:  "`grace`.",
	Meaning: "The primary's ScaledObject is paused at 0, or the primary is scaled to 0 and has no autoscaler that would raise it. " +
		"A copy that Flagger makes between runs inherits the pause of the canary's ScaledObject, and keeps it. " +
		"KEDA's own scaling to zero and kube-downscaler's are exempt.",
	Impact:   "Nothing serves, while the Canary reads Succeeded.",
	Diagnose: []string{listWorkloads, `kubectl -n $NAMESPACE get scaledobjects -o custom-columns=NAME:.metadata.name,ANNOTATIONS:.metadata.annotations`},
	Mend:     "Remove `autoscaling.keda.sh/paused-replicas` from the primary's ScaledObject, or scale the primary up. If zero is planned, annotate the Canary with `headway/ignore: CanaryPrimaryAtZero`.",
}

var promotionFailed = &health.Reason{
	Name:     "CanaryPromotionFailed",
	Class:    health.ClassFault,
	Summary:  "it failed and left no good primary",
	Window:   "None.",
	Meaning:  "The phase is Failed with traffic left on the canary, because the primary did not become ready with the new revision; or it failed before the first primary was ever ready.",
	Impact:   "Production depends on the canary's pods. Deploying a fix sends all traffic back to the broken primary, and starts no run.",
	Diagnose: []string{canaryEvents, listWorkloads, warningEvents},
	Mend:     "Make the primary ready first, by fixing its pods or with `kubectl rollout undo`. Only then deploy a new revision, and do not scale the canary down before.",
}

var releaseFailed = findings.ReleaseFailed.As(health.Reason{
	Name:    "CanaryFailed",
	Summary: "its last release failed and was rolled back",
	Window:  "None.",
	Meaning: "The failed checks reached the threshold, a rollback webhook fired, or a workload missed its deadline. " +
		"The finding clears when another run starts, or when the target is reverted, although Flagger then keeps the phase Failed.",
	Impact:   "The primary takes all traffic.",
	Diagnose: []string{canaryEvents, describeCanary},
	Mend:     "The cause is in the Canary's events or Flagger's log. To retry, change an annotation in the target's pod template.",
})

var referenceMissing = findings.SpecRefused.As(health.Reason{
	Name:     "CanaryReferenceMissing",
	Summary:  "the workload or autoscaler that it names does not exist",
	Window:   "`grace`.",
	Meaning:  "What `targetRef` or `autoscalerRef` names has gone since initialization. Each tick of Flagger ends on that error, and the phase stays as it was.",
	Impact:   "A run under way is frozen.",
	Diagnose: []string{canaryEvents, `kubectl -n $NAMESPACE get deployments,daemonsets,hpa`},
	Mend:     "If the application is retired, delete the Canary too.",
})

var suspended = findings.Paused.As(health.Reason{
	Name:     "CanarySuspended",
	Summary:  "it has been suspended for a long time",
	Window:   "`hold`.",
	Meaning:  "`spec.suspend` is true. Flagger leaves the Canary, its traffic and its status as they are.",
	Diagnose: []string{describeCanary},
	Mend:     "To resume it, set `spec.suspend` to false.",
})

var rolloutGate = findings.Gate.As(health.Reason{
	Name:     "CanaryRolloutGate",
	Summary:  "a new revision has waited a long time for approval to start",
	Window:   "`hold`, from entering the phase.",
	Meaning:  "The phase is Waiting: a `confirm-rollout` webhook refuses. Flagger has no timeout for this.",
	Impact:   "The canary has no pods and no traffic.",
	Diagnose: []string{canaryEvents, showWebhooks},
	Mend:     openTheGate,
})

var trafficGate = findings.Gate.As(health.Reason{
	Name:    "CanaryTrafficGate",
	Summary: "the next traffic step has waited a long time for approval",
	Window:  "`hold`.",
	Meaning: "The run has a `confirm-traffic-increase` webhook, both workloads are ready, and it has not moved for a whole stall window. " +
		"This gate leaves no trace in the status, so the hold is inferred: a stopped Flagger looks the same.",
	Impact:   "Traffic stays split between two revisions.",
	Diagnose: []string{canaryEvents, showWebhooks, findFlagger},
	Mend:     openTheGate,
})

var promotionGate = findings.Gate.As(health.Reason{
	Name:     "CanaryPromotionGate",
	Summary:  "the promotion has waited a long time for approval",
	Window:   "`hold`, from entering the phase.",
	Meaning:  "The phase is WaitingPromotion: a `confirm-promotion` webhook refuses. The webhook's timeout bounds one call, not the wait.",
	Impact:   "The canary keeps its pods and its traffic, although the status says weight 0. Checks go on, and can still fail the run.",
	Diagnose: []string{canaryEvents, showWebhooks},
	Mend:     openTheGate,
})

var notPickedUp = findings.SpecUnobserved.As(health.Reason{
	Name:     "CanaryNoStatus",
	Class:    health.ClassUnknown,
	Summary:  "Flagger has never written its status",
	Window:   stallWindow + "It runs from the Canary's creation.",
	Meaning:  "Flagger is not running, does not watch this namespace, or refused the spec, which it only logs. A manifest that was never applied also reads this way.",
	Impact:   "Deploys go straight to the workload, with no analysis.",
	Diagnose: []string{findFlagger, describeCanary},
	Mend:     "Its `-namespace` flag says what Flagger watches.",
})

var unknownPhase = findings.UnknownStatus.As(health.Reason{
	Name:     "CanaryUnknownPhase",
	Summary:  "its phase is one that Headway does not know",
	Window:   "`grace`.",
	Meaning:  "Headway knows the phases of Flagger 1.44.",
	Diagnose: []string{describeCanary},
})
