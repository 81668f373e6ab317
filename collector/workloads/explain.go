package workloads

import (
	"slices"

	"github.com/headway/headway/collector/internal/causes"
	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// explainedPods is how many of a ReplicaSet's pods are named.
const explainedPods = 5

// Pods is the watch that PodsOfReplicaSet reads.
func Pods() *system.Resource { return allPods }

// PodsOfReplicaSet is for a judge whose objects own ReplicaSets directly, with no Deployment to speak for.
func PodsOfReplicaSet(in system.Input, name string) []*pods.Pod {
	return system.Linked[*pods.Pod](in, allPods, link(kindReplicaSet, name))
}

// ExplainReplicaSet adds to finding those of the pods that are the ReplicaSet's and do not serve, with
// the cause, fix and commands for the worst. It reports whether there were any.
func ExplainReplicaSet(all []pods.Reading, name string, finding *health.Finding) bool {
	troubled := slices.DeleteFunc(slices.Clone(all), func(r pods.Reading) bool {
		return ownerOf(r.Pod).Name != name || r.Trouble <= pods.Stopping || r.Ended()
	})
	if len(troubled) == 0 {
		return false
	}
	slices.SortFunc(troubled, pods.WorstFirst)
	for _, r := range troubled[:min(len(troubled), explainedPods)] {
		finding.Culprits = append(finding.Culprits, r.Culprit())
	}
	worst := causes.Lead(troubled)
	finding.Message += "; " + worst.String()
	finding.Cause = causes.Of(worst)
	finding.Fix, finding.Commands = worst.Fix(), append(worst.Commands(), finding.Commands...)
	return true
}
