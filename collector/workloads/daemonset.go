package workloads

import (
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/system"
)

var daemonSets = &system.Resource{
	Group: "apps", Kind: kindDaemonSet, Plural: "daemonsets", Versions: []string{"v1"}, ShortNames: []string{"ds"},
	BuiltIn: &system.BuiltIn{
		Object: &appsv1.DaemonSet{}, Trim: trimDaemonSet,
		Unread: []string{"Spec.Template"},
	},
}

type daemonSet struct {
	system.Header
	Spec struct {
		MinReadySeconds int32 `json:"minReadySeconds,omitempty"`
		UpdateStrategy  struct {
			Type          string `json:"type,omitempty"`
			RollingUpdate struct {
				// MaxSurge is 1 for any surge.
				MaxSurge int32 `json:"maxSurge"`
			} `json:"rollingUpdate,omitzero"`
		} `json:"updateStrategy,omitzero"`
	} `json:"spec,omitzero"`
	Status replicas.DaemonSetStatus `json:"status,omitzero"`
}

func trimDaemonSet(object runtime.Object) system.Object {
	whole := object.(*appsv1.DaemonSet)
	strategy := &whole.Spec.UpdateStrategy
	set := &daemonSet{Status: replicas.TrimDaemonSetStatus(&whole.Status)}
	set.Spec.MinReadySeconds = whole.Spec.MinReadySeconds
	if strategy.Type == onDelete {
		set.Spec.UpdateStrategy.Type = onDelete
	} else if strategy.RollingUpdate != nil {
		if surge, err := intstr.GetScaledValueFromIntOrPercent(strategy.RollingUpdate.MaxSurge, 1, true); err == nil && surge > 0 {
			set.Spec.UpdateStrategy.RollingUpdate.MaxSurge = 1
		}
	}
	return set
}

func (set *daemonSet) survey(in system.Input) survey {
	status, strategy := &set.Status, &set.Spec.UpdateStrategy
	s := survey{
		observedGeneration: status.ObservedGeneration,
		hasStatus:          *status != replicas.DaemonSetStatus{},
		minReady:           seconds(set.Spec.MinReadySeconds),
		reported:           status.Counts(),
		reportedPods:       int(status.CurrentNumberScheduled),
		pods:               system.Linked[*pods.Pod](in, allPods, link(kindDaemonSet, set.Metadata.Name)),
		// With a surge, the new pod does not wait for the old one to leave the node.
		holdsUp: func(p *pods.Pod, old bool) bool {
			return strategy.RollingUpdate.MaxSurge == 0 || !old || p.OnLostNode()
		},
		perNode:      true,
		misscheduled: int(status.NumberMisscheduled),
		// The pods and revisions may be a moment behind the status that `wait` goes by.
		rolling: status.Counts().Old > 0,
	}
	var newest *controllerRevision
	for _, revision := range system.Linked[*controllerRevision](in, controllerRevisions, set.Metadata.Name) {
		if newest == nil || revision.Revision > newest.Revision {
			newest = revision
		}
	}
	if newest != nil {
		hash := newest.Metadata.Labels[appsv1.ControllerRevisionHashLabelKey]
		s.revision, s.rolloutID = hash, strconv.FormatInt(newest.Revision, 10)
		s.isOld = func(p *pods.Pod) bool { return p.Revision() != hash && p.Revision() != "" }
	}
	if strategy.Type == onDelete {
		s.holdOnDelete()
	}
	return s
}

// A DaemonSet's status names no revision. The selector keeps a StatefulSet's out of the watch.
var controllerRevisions = &system.Resource{
	Group: "apps", Kind: "ControllerRevision", Plural: "controllerrevisions", Versions: []string{"v1"},
	Selector: map[string]string{appsv1.ControllerRevisionHashLabelKey: ""},
	BuiltIn: &system.BuiltIn{
		Object: &appsv1.ControllerRevision{},
		Unread: []string{system.ManagedFields}, Trim: trimControllerRevision,
	},
	Links: func(object system.Object) []string {
		return []string{object.Head().Metadata.OwnerOfKind(kindDaemonSet)}
	},
}
