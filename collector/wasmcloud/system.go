// Package wasmcloud judges wasmCloud v2's WorkloadDeployments, with their Workloads and Hosts.
// wasmCloud 1.x is package wadm's.
package wasmcloud

import (
	"slices"

	"github.com/headway/headway/collector/internal/autoscaler"
	"github.com/headway/headway/collector/internal/findings"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// System declares wasmCloud v2.
func System() *system.System { return wasmCloud }

var wasmCloud = &system.System{
	Name:     "wasmCloud v2",
	Operator: "wasmcloud",
	Manual:   "systems/wasmcloud.md",
	Primary:  deployments,
	Related:  []*system.Resource{workloads, hosts, autoscaler.HPAs, autoscaler.ScaledObjects},
	Reasons: slices.Concat([]*health.Reason{
		workloadsNotReady, noWorkloadReady, workloadsScaledToZero, health.Deleting, findings.Loop, findings.LeftRunning,
	}, autoscaler.Reasons),
	Metrics:            slices.Concat([]*health.Metric{replicasMetric, conditionMetric}, autoscaler.Metrics),
	IgnoresAnnotations: true,
	NewJudge:           func() system.Judge { return &judge{} },
}

const group = "runtime.wasmcloud.dev"

var versions = []string{"v1alpha1"}

var deployments = &system.Resource{
	Group: group, Kind: "WorkloadDeployment", Plural: "workloaddeployments", Versions: versions,
	New: func() system.Object { return &deployment{} },
}

// A deployment's status names its WorkloadReplicaSets, so those need no watch of their own.
var workloads = &system.Resource{
	Group: group, Kind: "Workload", Plural: "workloads", Versions: versions, ShortNames: []string{"ww"},
	New: func() system.Object { return &workload{} },
	Links: func(object system.Object) []string {
		return []string{object.Head().Metadata.OwnerOfKind("WorkloadReplicaSet")}
	},
}

// Hosts live in the operator's namespace, and were cluster-scoped in 2.0.0.
var hosts = &system.Resource{
	Group: group, Kind: "Host", Plural: "hosts", Versions: versions, AnyNamespace: true,
	New:   func() system.Object { return &host{} },
	Links: func(object system.Object) []string { return []string{object.(*host).HostID} },
}
