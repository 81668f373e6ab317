package rollouts

import (
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/system"
)

const (
	hashLabel = "rollouts-pod-template-hash"
	// The controller writes here when it will scale an old ReplicaSet down.
	scaleDownAnnotation = "scale-down-deadline"
)

// The selector keeps the ReplicaSets of Deployments out of the watch.
var replicaSets = &system.Resource{
	Group: "apps", Kind: "ReplicaSet", Plural: "replicasets", Versions: []string{"v1"},
	Selector:    map[string]string{hashLabel: ""},
	Annotations: []string{scaleDownAnnotation},
	BuiltIn: &system.BuiltIn{
		Object: &appsv1.ReplicaSet{}, Trim: trimReplicaSet,
		Unread: replicas.UnreadButImages(system.ManagedFields, "Spec.Selector"),
	},
	Links: func(object system.Object) []string {
		return []string{object.Head().Metadata.OwnerOfKind("Rollout")}
	},
}

type replicaSet struct {
	system.Header
	Spec struct {
		Template replicas.Images `json:"template"`
	} `json:"spec,omitzero"`
	Status struct {
		Replicas          int32 `json:"replicas"`
		AvailableReplicas int32 `json:"availableReplicas,omitempty"`
	} `json:"status"`
}

func trimReplicaSet(object runtime.Object) system.Object {
	whole, trimmed := object.(*appsv1.ReplicaSet), &replicaSet{}
	trimmed.Status.Replicas, trimmed.Status.AvailableReplicas = whole.Status.Replicas, whole.Status.AvailableReplicas
	trimmed.Spec.Template = replicas.ImagesOf(&whole.Spec.Template)
	return trimmed
}
