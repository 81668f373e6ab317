package autoscaler

import "github.com/headway/headway/internal/health"

// Reasons lists what RaiseHazards can raise.
var Reasons = []*health.Reason{Doubled, Saturated, Blind, Paused}

const (
	listHPAs          = `kubectl -n $NAMESPACE get hpa`
	describeHPAs      = `kubectl -n $NAMESPACE describe hpa`
	listScaledObjects = `kubectl -n $NAMESPACE get scaledobjects`
)

// Doubled is for a workload with more than one scaler.
var Doubled = &health.Reason{
	Name:    "AutoscalerDoubled",
	Class:   health.ClassHazard,
	Summary: "several autoscalers target one workload",
	Window:  "`grace`.",
	Meaning: "More than one HPA or ScaledObject has the same `scaleTargetRef`. A ScaledObject and the HPA that KEDA made for it count as one. " +
		"Flagger's copy for the primary counts before it is made.",
	Impact:   "They overwrite each other's replica count, or Kubernetes disables them all with `AmbiguousSelector`.",
	Diagnose: []string{listHPAs, listScaledObjects},
	Mend:     "Move the metrics that you need into one autoscaler, and delete the others.",
}

// Saturated is for a scaler that wants more than its maximum.
var Saturated = &health.Reason{
	Name:    "AutoscalerSaturated",
	Class:   health.ClassHazard,
	Summary: "an autoscaler is at its maximum and demand asks for more",
	Window:  "15m; less in proportion if `grace` is below 2m.",
	Meaning: "The HPA reports `TooManyReplicas`, has working metrics, and runs its maximum. " +
		"A scaler whose minimum equals its maximum is exempt, and so is a canary's between runs.",
	Impact:   "More load brings no more pods. On a canary, the overload can fail the analysis of a good release.",
	Diagnose: []string{describeHPAs},
	Mend: "Raise the maximum, or find out why each pod does more work than before. " +
		"Under Flagger, a new maximum reaches the primary only at the next promotion.",
}

// Blind is for a scaler that cannot read its metrics or its target.
var Blind = &health.Reason{
	Name:    "AutoscalerBlind",
	Class:   health.ClassHazard,
	Summary: "an autoscaler cannot scale",
	Window:  "10m; less in proportion if `grace` is below 2m.",
	Meaning: "The HPA has `AbleToScale=False`, or `ScalingActive=False` although its target is not at zero; " +
		"or the ScaledObject has `Ready=False` or `Fallback=True`, which KEDA also leaves on one that is soundly at zero; that is exempt. The message gives the condition's reason.",
	Impact:   "The workload stays at its present or fallback size, whatever the load.",
	Diagnose: []string{describeHPAs, listScaledObjects, `kubectl get apiservices | grep metrics`},
	Mend: "Fix the source of the metric: metrics-server, the adapter, or the trigger's address and credentials. " +
		"A CPU or memory target also needs a request on every container.",
}

// Paused is for a ScaledObject that is paused while its workload serves.
var Paused = &health.Reason{
	Name:    "AutoscalerPaused",
	Class:   health.ClassHazard,
	Summary: "the autoscaler of a serving workload is paused",
	Window:  "5m; less in proportion if `grace` is below 2m.",
	Meaning: "The ScaledObject carries `autoscaling.keda.sh/paused` or `autoscaling.keda.sh/paused-replicas`. " +
		"A pause in one direction, Flagger's own pause of the canary's scaler, and kube-downscaler's are exempt.",
	Impact:   "The workload stays at one size, whatever the load.",
	Diagnose: []string{`kubectl -n $NAMESPACE get scaledobjects -o custom-columns=NAME:.metadata.name,ANNOTATIONS:.metadata.annotations`},
	Mend:     "Remove the annotation from the ScaledObject that the finding names.",
}
