package wasmcloud

import (
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
)

var diagnoseWorkloads = []string{
	`kubectl -n $NAMESPACE get workloaddeployment $NAME -o jsonpath='{.status}'`,
	`kubectl -n $NAMESPACE describe workloads.runtime.wasmcloud.dev $NAME-`,
	`kubectl get hosts.runtime.wasmcloud.dev --all-namespaces`,
}

const fixWorkloads = "Read the first condition of the named Workload that is not True. " +
	"Config: create the ConfigMap or Secret. HostSelection: start a host that matches `hostSelector` and `environment`. " +
	"Placement or Sync: the host's log has the cause, often an image that cannot be pulled or an interface that the host lacks. " +
	"If no host reports, check NATS. During a failed rolling update, a new template makes the operator delete the revision that still serves."

var workloadsNotReady = findings.RollingOut.As(health.Reason{
	Name:    "WorkloadsNotReady",
	Summary: "its workloads are not becoming ready",
	Window: "`start`. A new revision restarts it, and so does each new high in ready workloads. Replacing a failed workload does not, nor does scaling. " +
		"Hosts and established workloads that are lost in turn each get their own, if all are ready in between.",
	Meaning: "A WorkloadDeployment has fewer ready workloads of its current revision than it wants, or waits for an Artifact. " +
		"The operator shows a rollout and a failure alike, as `Ready=Unknown`, and has no deadline.",
	Impact:   "In a rolling update the previous revision keeps serving.",
	Diagnose: diagnoseWorkloads,
	Mend:     fixWorkloads,
})

var noWorkloadReady = findings.Outage.As(health.Reason{
	Name:     "NoWorkloadReady",
	Summary:  "none of its workloads is serving",
	Window:   "`start`, since the operator itself needs about two minutes to replace a lost host's workloads. Nothing restarts it.",
	Meaning:  "A WorkloadDeployment has no ready workload in any revision. A start from zero is left to `WorkloadsNotReady`.",
	Diagnose: diagnoseWorkloads,
	Mend:     fixWorkloads + " After a `Recreate` deploy, put the previous template back.",
})

var workloadsScaledToZero = findings.SwitchedOff.As(health.Reason{
	Name:     "WorkloadsScaledToZero",
	Summary:  "it is scaled to zero",
	Window:   "None: it is never overdue.",
	Meaning:  "A WorkloadDeployment has `spec.replicas: 0`, and no autoscaler that would raise it.",
	Diagnose: []string{`kubectl -n $NAMESPACE get workloaddeployment $NAME -o jsonpath='{.spec.replicas}'`},
	Mend:     "To run it again, raise `spec.replicas`.",
})
