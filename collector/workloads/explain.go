package workloads

import (
	"slices"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/system"
)

// explainedPods is how many of a ReplicaSet's pods are named.
const explainedPods = 5

// Pods is the watch that ExplainReplicaSet reads.
func Pods() *system.Resource { return pods }

// ExplainReplicaSet is for a judge whose objects own ReplicaSets directly, with no Deployment to speak
// for. It adds to finding the pods that do not serve, with the cause, fix and commands for the worst.
// It reports whether there were any.
func ExplainReplicaSet(in system.Input, name string, finding *health.Finding) bool {
	var troubled []sighting
	for _, p := range system.Linked[*pod](in, pods, link(kindReplicaSet, name)) {
		if seen, _ := p.sight(in.Now, in.Windows.Grace); seen.trouble > stopping {
			troubled = append(troubled, seen)
		}
	}
	if len(troubled) == 0 {
		return false
	}
	slices.SortFunc(troubled, worstFirst)
	for _, seen := range troubled[:min(len(troubled), explainedPods)] {
		finding.Culprits = append(finding.Culprits, health.Culprit{Name: seen.Metadata.Name, Detail: seen.where()})
	}
	worst, advisor := troubled[0], &pass{meta: &in.Object.Head().Metadata}
	finding.Message += "; " + worst.String()
	finding.Fix, finding.Commands = causeFix(worst), append(advisor.commandsFor(worst), finding.Commands...)
	return true
}
