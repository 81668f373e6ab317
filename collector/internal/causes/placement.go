package causes

import (
	"fmt"
	"strings"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// unplaced explains a pod that has no node. Nothing here is Lasting, since a cluster autoscaler may be
// adding a machine, even for a selector that no node matches yet.
func (q *inquiry) unplaced(r pods.Reading) *pods.Why {
	if why := q.unboundClaim(r); why != nil {
		return why
	}
	says := func(phrase string) bool { return strings.Contains(r.Cause, phrase) }
	switch {
	case r.Trouble != pods.Unschedulable:
		return q.unconsidered(r)
	case strings.Contains(strings.ToLower(r.Cause), "persistentvolumeclaim"):
		why := own(r)
		why.Fix, why.Commands = "Create or bind the pod's claim, or correct its name in the pod template.", []string{kubectl(q.Input, "get", "pvc")}
		return why
	case says("scheduling gates"):
		why := own(r)
		why.Fix = "Find the controller that should remove the pod's scheduling gates."
		return why
	}
	if why := q.displaced(r); why != nil {
		return why
	}
	if resource := r.Lacks(); resource != "" {
		why := because("Capacity/"+resource, about(r, r.Words()))
		why.Fix = fmt.Sprintf("Add a node that the pod may use, or free some %s on one. If no node is large enough, lower the pod's request.", resource)
		why.Commands = []string{prose.Kubectl("", "describe", "nodes")}
		return why
	}
	if why := q.selectedNodeAils(r); why != nil && says("taint") {
		return why
	}
	why := own(r)
	if says("node affinity/selector") && !says(", ") {
		why.Fix = "No node has the labels that the pod asks for. Correct its node selector or affinity, or add such a node."
		why.Commands = []string{prose.Kubectl("", "get", "nodes", "--show-labels")}
	}
	return why
}

// selectedNodeAils is for a pod that asks for a node which is down. The scheduler says only that some node has a taint.
func (q *inquiry) selectedNodeAils(r pods.Reading) *pods.Why {
	selector := r.Needs().NodeSelector
	if len(selector) == 0 {
		return nil
	}
	for _, n := range system.Linked[*node](q.Input, nodes, linkAiling) {
		if n.matches(selector) && !isOnlyAPlatform(selector) {
			why := ailingNode(n)
			why.Detail = "it selects node " + n.Metadata.Name + ", which is " + n.words()
			return why
		}
	}
	return nil
}

// isOnlyAPlatform is true of the selector that many charts set, and that nearly every node matches.
func isOnlyAPlatform(selector map[string]string) bool {
	for key := range selector {
		if !strings.HasSuffix(key, "kubernetes.io/os") && !strings.HasSuffix(key, "kubernetes.io/arch") {
			return false
		}
	}
	return true
}

// unconsidered is for a pod that the scheduler has neither placed nor refused. It says nothing while it
// waits for a volume either, so without the claims there is no telling.
func (q *inquiry) unconsidered(r pods.Reading) *pods.Why {
	if r.Needs().Scheduler != "" || (hasClaims(r) && !q.Related.Readable(claims)) || !r.ReadinessChanged().IsZero() || !q.hasWaitedAGrace(r) {
		return nil
	}
	return stopped("kube-scheduler", about(r, "the scheduler has neither placed nor refused it"))
}
