package workload

import (
	"unique"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/internal/system"
)

// kube-downscaler leaves this on a workload that it has scaled down on a schedule.
const downscalerAnnotation = "downscaler/original-replicas"

// Deployments is the watch of Deployments. Only a digest of the pod template is kept.
var Deployments = &system.Resource{
	Group: "apps", Kind: "Deployment", Plural: "deployments", Versions: []string{"v1"},
	Annotations: []string{downscalerAnnotation},
	BuiltIn: &system.BuiltIn{
		Object: &appsv1.Deployment{}, Trim: trimDeployment,
		Unread: []string{system.ManagedFields},
	},
}

// DaemonSets is the watch of DaemonSets. Only a digest of the pod template is kept.
var DaemonSets = &system.Resource{
	Group: "apps", Kind: "DaemonSet", Plural: "daemonsets", Versions: []string{"v1"},
	BuiltIn: &system.BuiltIn{
		Object: &appsv1.DaemonSet{}, Trim: trimDaemonSet,
		Unread: []string{system.ManagedFields},
	},
}

type deployment struct {
	system.Header
	Spec struct {
		Replicas int32    `json:"replicas"`
		Template Template `json:"template,omitempty"`
	} `json:"spec"`
	Status deploymentStatus `json:"status,omitzero"`
}

type deploymentStatus struct {
	Replicas          int32             `json:"replicas,omitempty"`
	UpdatedReplicas   int32             `json:"updatedReplicas,omitempty"`
	AvailableReplicas int32             `json:"availableReplicas,omitempty"`
	Conditions        system.Conditions `json:"conditions,omitempty"`
}

func trimDeployment(object runtime.Object) system.Object {
	whole := object.(*appsv1.Deployment)
	d := &deployment{Status: deploymentStatus{
		Replicas:          whole.Status.Replicas,
		UpdatedReplicas:   whole.Status.UpdatedReplicas,
		AvailableReplicas: whole.Status.AvailableReplicas,
	}}
	d.Spec.Replicas, d.Spec.Template = 1, digestOf(&whole.Spec.Template)
	if whole.Spec.Replicas != nil {
		d.Spec.Replicas = *whole.Spec.Replicas
	}
	for _, c := range whole.Status.Conditions {
		d.Status.Conditions = append(d.Status.Conditions, system.Condition{
			Type:               unique.Make(string(c.Type)).Value(),
			Status:             unique.Make(string(c.Status)).Value(),
			Reason:             unique.Make(c.Reason).Value(),
			LastUpdateTime:     system.TimeOf(c.LastUpdateTime),
			LastTransitionTime: system.TimeOf(c.LastTransitionTime),
		})
	}
	return d
}

type daemonSet struct {
	system.Header
	Spec struct {
		Template Template `json:"template,omitempty"`
	} `json:"spec,omitzero"`
	Status daemonSetStatus `json:"status,omitzero"`
}

type daemonSetStatus struct {
	DesiredNumberScheduled int32 `json:"desiredNumberScheduled,omitempty"`
	CurrentNumberScheduled int32 `json:"currentNumberScheduled,omitempty"`
	UpdatedNumberScheduled int32 `json:"updatedNumberScheduled,omitempty"`
	NumberAvailable        int32 `json:"numberAvailable,omitempty"`
}

func trimDaemonSet(object runtime.Object) system.Object {
	whole := object.(*appsv1.DaemonSet)
	status := &whole.Status
	d := &daemonSet{Status: daemonSetStatus{
		DesiredNumberScheduled: status.DesiredNumberScheduled,
		CurrentNumberScheduled: status.CurrentNumberScheduled,
		UpdatedNumberScheduled: status.UpdatedNumberScheduled,
		NumberAvailable:        status.NumberAvailable,
	}}
	d.Spec.Template = digestOf(&whole.Spec.Template)
	return d
}
