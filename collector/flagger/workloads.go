package flagger

import (
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headway/headway/collector/internal/replicas"
	"github.com/headway/headway/internal/system"
)

// kube-downscaler leaves this on a workload that it has scaled down on a schedule.
const downscalerAnnotation = "downscaler/original-replicas"

// These watches are Flagger's own because they read the pod template, of which a digest is kept.
var (
	deployments = &system.Resource{
		Group: "apps", Kind: "Deployment", Plural: "deployments", Versions: []string{"v1"},
		Annotations: []string{downscalerAnnotation},
		BuiltIn: &system.BuiltIn{
			Object: &appsv1.Deployment{}, Trim: trimDeployment,
			Unread: []string{system.ManagedFields},
		},
	}
	daemonSets = &system.Resource{
		Group: "apps", Kind: "DaemonSet", Plural: "daemonsets", Versions: []string{"v1"},
		BuiltIn: &system.BuiltIn{
			Object: &appsv1.DaemonSet{}, Trim: trimDaemonSet,
			Unread: []string{system.ManagedFields},
		},
	}
)

type deployment struct {
	system.Header
	Spec struct {
		Replicas int32            `json:"replicas"`
		Template recordedTemplate `json:"template,omitempty"`
	} `json:"spec"`
	Status replicas.DeploymentStatus `json:"status,omitzero"`
}

func trimDeployment(object runtime.Object) system.Object {
	whole := object.(*appsv1.Deployment)
	trimmed := replicas.TrimDeployment(whole)
	d := &deployment{Status: trimmed.Status}
	d.Spec.Replicas, d.Spec.Template = trimmed.Spec.Replicas, recordedTemplate(digestOf(&whole.Spec.Template))
	return d
}

type daemonSet struct {
	system.Header
	Spec struct {
		Template recordedTemplate `json:"template,omitempty"`
	} `json:"spec,omitzero"`
	Status replicas.DaemonSetStatus `json:"status,omitzero"`
}

func trimDaemonSet(object runtime.Object) system.Object {
	whole := object.(*appsv1.DaemonSet)
	d := &daemonSet{Status: replicas.TrimDaemonSetStatus(&whole.Status)}
	d.Spec.Template = recordedTemplate(digestOf(&whole.Spec.Template))
	return d
}

// workload is a Deployment or a DaemonSet. It is Updating during a change of template, and not while merely scaling.
type workload struct {
	replicas.Fleet
	pastDeadline bool
	// belowMinimum means that a Deployment is short of pods and not Available. A large scale-up causes it for a while.
	belowMinimum bool
	downscaled   bool
	// rolledAt is the last step of a roll, or when it passed its deadline. availabilityAt is when
	// belowMinimum last changed. A DaemonSet dates neither.
	rolledAt, availabilityAt time.Time
	template                 digest
}

// findWorkload returns nil if there is none of that name.
func findWorkload(in system.Input, kind *system.Resource, name string) *workload {
	switch object := in.Related.Named(kind, name).(type) {
	case *deployment:
		status := &object.Status
		available := status.Condition(appsv1.DeploymentAvailable)
		w := &workload{
			pastDeadline: status.PastDeadline(), template: digest(object.Spec.Template),
			rolledAt: status.Condition(appsv1.DeploymentProgressing).LastUpdateTime.Time, availabilityAt: available.Since(),
		}
		w.Counts = status.Counts(object.Spec.Replicas)
		w.Updating = (w.Old > 0 && w.Created > 0) || (status.Updating() && !w.Complete(100))
		w.belowMinimum = !available.Holds() && w.Available < w.Wanted
		_, w.downscaled = object.Metadata.Annotations[downscalerAnnotation]
		return w
	case *daemonSet:
		counts := object.Status.Counts()
		return &workload{Fleet: replicas.Fleet{Counts: counts, Updating: counts.Old > 0}, template: digest(object.Spec.Template)}
	default:
		return nil
	}
}

// pods describes the counts for people: "3 of 4 pods available, 2 updated".
func (w *workload) pods() string {
	if w.Old > 0 || w.Created < w.Wanted {
		return fmt.Sprintf("%s, %d updated", w.Availability(), w.Created)
	}
	return w.Availability()
}

func (w *workload) unavailableSince() time.Time {
	if w.belowMinimum {
		return w.availabilityAt
	}
	return time.Time{}
}
