package kinds

import (
	"slices"

	"github.com/headway/headway/collector/rollouts"
	"github.com/headway/headway/collector/workloads"
	"github.com/headway/headway/internal/system"
)

// sharePods lets Rollouts name their pods where all pods are watched already, which costs no new rights.
func sharePods(chosen []*system.System) {
	isRollouts := func(sys *system.System) bool { return sys.Primary == rollouts.System().Primary }
	if i := slices.IndexFunc(chosen, isRollouts); i >= 0 && slices.Contains(system.Resources(chosen), workloads.Pods()) {
		chosen[i] = rollouts.SystemWithPods().WithNamespaces()
	}
}
