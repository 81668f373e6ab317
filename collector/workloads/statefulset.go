package workloads

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

const onDelete = "OnDelete"

var statefulSets = &system.Resource{
	Group: "apps", Kind: kindStatefulSet, Plural: "statefulsets", Versions: []string{"v1"}, ShortNames: []string{"sts"},
	BuiltIn: &system.BuiltIn{
		Object: &appsv1.StatefulSet{}, Trim: trimStatefulSet,
		Unread: replicas.UnreadButImages(),
	},
}

type statefulSet struct {
	system.Header
	Spec struct {
		Replicas        int32           `json:"replicas"`
		MinReadySeconds int32           `json:"minReadySeconds,omitempty"`
		Template        replicas.Images `json:"template,omitempty"`
		Ordinals        struct {
			Start int32 `json:"start"`
		} `json:"ordinals,omitzero"`
		UpdateStrategy struct {
			Type          string `json:"type,omitempty"`
			RollingUpdate struct {
				Partition int32 `json:"partition"`
			} `json:"rollingUpdate,omitzero"`
		} `json:"updateStrategy,omitzero"`
	} `json:"spec"`
	Status statefulSetStatus `json:"status,omitzero"`
}

type statefulSetStatus struct {
	ObservedGeneration int64  `json:"observedGeneration,omitempty"`
	Replicas           int32  `json:"replicas,omitempty"`
	UpdatedReplicas    int32  `json:"updatedReplicas,omitempty"`
	AvailableReplicas  int32  `json:"availableReplicas,omitempty"`
	CurrentRevision    string `json:"currentRevision,omitempty"`
	UpdateRevision     string `json:"updateRevision,omitempty"`
}

func trimStatefulSet(object runtime.Object) system.Object {
	whole := object.(*appsv1.StatefulSet)
	spec, status := &whole.Spec, &whole.Status
	set := &statefulSet{Status: statefulSetStatus{
		ObservedGeneration: status.ObservedGeneration, Replicas: status.Replicas,
		UpdatedReplicas: status.UpdatedReplicas, AvailableReplicas: status.AvailableReplicas,
		CurrentRevision: status.CurrentRevision, UpdateRevision: status.UpdateRevision,
	}}
	// Before Kubernetes 1.22 the status had only readyReplicas, and no updatedReplicas outside a rollout.
	if spec.MinReadySeconds == 0 {
		set.Status.AvailableReplicas = max(status.AvailableReplicas, status.ReadyReplicas)
	}
	if status.UpdatedReplicas == 0 && status.CurrentRevision == status.UpdateRevision {
		set.Status.UpdatedReplicas = status.CurrentReplicas
	}
	set.Spec.Replicas, set.Spec.MinReadySeconds = valueOr(spec.Replicas, 1), spec.MinReadySeconds
	set.Spec.Template = replicas.ImagesOf(&spec.Template)
	if spec.Ordinals != nil {
		set.Spec.Ordinals.Start = spec.Ordinals.Start
	}
	if spec.UpdateStrategy.Type == onDelete {
		set.Spec.UpdateStrategy.Type = onDelete
	} else if rolling := spec.UpdateStrategy.RollingUpdate; rolling != nil {
		set.Spec.UpdateStrategy.RollingUpdate.Partition = valueOr(rolling.Partition, 0)
	}
	return set
}

func (set *statefulSet) survey(in system.Input) survey {
	status, strategy := &set.Status, &set.Spec.UpdateStrategy
	s := survey{
		observedGeneration: status.ObservedGeneration,
		hasStatus:          *status != statefulSetStatus{},
		minReady:           seconds(set.Spec.MinReadySeconds),
		reported:           replicas.OfStatus(set.Spec.Replicas, status.Replicas, status.UpdatedReplicas, status.AvailableReplicas),
		reportedPods:       int(status.Replicas),
		pods:               system.Linked[*pods.Pod](in, allPods, link(kindStatefulSet, set.Metadata.Name)),
		revision:           status.UpdateRevision,
		holdsUp:            func(*pods.Pod, bool) bool { return true },
		ordered:            true,
	}
	// The two revisions agree after a revert that left a bad pod, so only the pods can tell.
	if status.UpdateRevision != "" {
		s.isOld = func(p *pods.Pod) bool { return p.Revision() != status.UpdateRevision && p.Revision() != "" }
	}
	switch partition := int(strategy.RollingUpdate.Partition); {
	case strategy.Type == onDelete:
		// currentRevision never catches up under OnDelete.
		s.holdOnDelete()
	case partition > 0:
		s.hold = &health.Finding{
			Reason: partitioned, Message: fmt.Sprintf("the partition is %d", partition),
			Fix: "Lower the partition to go on: `" + prose.Kubectl(set.Metadata.Namespace, "patch", "statefulset/"+set.Metadata.Name,
				"-p", `{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}`) + "`.",
		}
		s.spared = func(p *pods.Pod) bool { return ordinalOf(p)-int(set.Spec.Ordinals.Start) < partition }
		s.maxSpared = partition
	default:
		s.rolling = status.CurrentRevision != status.UpdateRevision
	}
	return s
}

func (s *survey) holdOnDelete() {
	s.hold = &health.Finding{Reason: awaitingPodDeletion, Message: "the update strategy is OnDelete"}
	s.spared, s.maxSpared = func(*pods.Pod) bool { return true }, math.MaxInt
}

func ordinalOf(p *pods.Pod) int {
	ordinal, _ := strconv.Atoi(p.Metadata.Name[strings.LastIndexByte(p.Metadata.Name, '-')+1:])
	return ordinal
}
