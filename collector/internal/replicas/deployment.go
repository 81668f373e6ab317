package replicas

import (
	"cmp"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/collector/internal/pods"
	"github.com/headway/headway/internal/system"
)

// RevisionAnnotation numbers a Deployment's templates, on it and on its ReplicaSets.
const RevisionAnnotation = "deployment.kubernetes.io/revision"

// defaultProgressDeadline is the API's, in seconds.
const defaultProgressDeadline = 600

// Deployments is the watch of Deployments, without their pod templates.
var Deployments = &system.Resource{
	Group: "apps", Kind: "Deployment", Plural: "deployments", Versions: []string{"v1"}, ShortNames: []string{"deploy"},
	Annotations: []string{RevisionAnnotation},
	BuiltIn: &system.BuiltIn{
		Object: &appsv1.Deployment{}, Unread: []string{"Spec.Template"},
		Trim: func(object runtime.Object) system.Object { return TrimDeployment(object.(*appsv1.Deployment)) },
	},
}

// Deployment is a trimmed Deployment.
type Deployment struct {
	system.Header
	Spec struct {
		Replicas        int32 `json:"replicas"`
		MinReadySeconds int32 `json:"minReadySeconds,omitempty"`
		// The largest int32 means no deadline.
		ProgressDeadlineSeconds int32 `json:"progressDeadlineSeconds"`
		Paused                  bool  `json:"paused,omitempty"`
		Strategy                struct {
			Type appsv1.DeploymentStrategyType `json:"type,omitempty"`
		} `json:"strategy,omitzero"`
	} `json:"spec"`
	Status DeploymentStatus `json:"status,omitzero"`
}

// DeploymentStatus is a trimmed status.
type DeploymentStatus struct {
	ObservedGeneration int64      `json:"observedGeneration,omitempty"`
	Replicas           int32      `json:"replicas,omitempty"`
	UpdatedReplicas    int32      `json:"updatedReplicas,omitempty"`
	AvailableReplicas  int32      `json:"availableReplicas,omitempty"`
	Conditions         Conditions `json:"conditions,omitempty"`
}

// TrimDeployment applies the API's defaults, which a manifest lacks.
func TrimDeployment(whole *appsv1.Deployment) *Deployment {
	spec, status := &whole.Spec, &whole.Status
	d := &Deployment{Status: DeploymentStatus{
		ObservedGeneration: status.ObservedGeneration, Replicas: status.Replicas,
		UpdatedReplicas: status.UpdatedReplicas, AvailableReplicas: status.AvailableReplicas,
	}}
	d.Spec.Replicas = *cmp.Or(spec.Replicas, new(int32(1)))
	d.Spec.ProgressDeadlineSeconds = *cmp.Or(spec.ProgressDeadlineSeconds, new(int32(defaultProgressDeadline)))
	d.Spec.MinReadySeconds, d.Spec.Paused = spec.MinReadySeconds, spec.Paused
	if spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType {
		d.Spec.Strategy.Type = appsv1.RecreateDeploymentStrategyType
	}
	for _, c := range status.Conditions {
		kept := NewCondition(string(c.Type), c.Status, c.Reason, c.LastTransitionTime)
		switch c.Type {
		case appsv1.DeploymentProgressing:
			kept.LastUpdateTime = system.TimeOf(c.LastUpdateTime)
		case appsv1.DeploymentReplicaFailure:
			kept.Message = pods.Refusal(c.Message)
		case appsv1.DeploymentAvailable:
		default:
			continue
		}
		d.Status.Conditions = append(d.Status.Conditions, kept)
	}
	return d
}

// Condition returns a zero condition if there is none of that type.
func (s *DeploymentStatus) Condition(conditionType appsv1.DeploymentConditionType) Condition {
	return s.Conditions.Get(string(conditionType))
}

// Counts are by the status, for that many wanted replicas.
func (s *DeploymentStatus) Counts(wanted int32) Counts {
	return OfStatus(wanted, s.Replicas, s.UpdatedReplicas, s.AvailableReplicas)
}

// Updating reports whether the controller says that a rollout is under way. Once one is complete,
// the reason stays NewReplicaSetAvailable, however the Deployment is scaled.
func (s *DeploymentStatus) Updating() bool {
	switch s.Condition(appsv1.DeploymentProgressing).Reason {
	case "NewReplicaSetCreated", "FoundNewReplicaSet", "ReplicaSetUpdated":
		return true
	default:
		return s.PastDeadline()
	}
}

// PastDeadline reports whether the controller has given up on the rollout.
func (s *DeploymentStatus) PastDeadline() bool {
	return s.Condition(appsv1.DeploymentProgressing).Reason == "ProgressDeadlineExceeded"
}
