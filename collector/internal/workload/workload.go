// Package workload reads Deployments and DaemonSets, and gives one view of both.
package workload

import (
	"strconv"
	"time"

	"github.com/headway/headway/internal/system"
)

// Workload is a Deployment or a DaemonSet, as counts of pods.
type Workload struct {
	Wanted, Updated, Available int
	// Old counts the pods of earlier templates.
	Old int
	// Rolling is true during a change of template, and not while merely scaling.
	Rolling bool
	// PastDeadline is a Deployment's own ProgressDeadlineExceeded.
	PastDeadline bool
	// BelowMinimum means that a Deployment is short of pods and not Available. A large scale-up causes it for a while.
	BelowMinimum bool
	// Downscaled means that kube-downscaler has put the workload to rest.
	Downscaled bool
	// RolledAt is the last step of a roll, or when it passed its deadline. AvailabilityAt is when
	// BelowMinimum last changed. A DaemonSet dates neither.
	RolledAt, AvailabilityAt time.Time
	Template                 Template
}

// Find returns the workload of that name among Deployments or DaemonSets, or nil.
func Find(in system.Input, resource *system.Resource, name string) *Workload {
	switch object := in.Related.Named(resource, name).(type) {
	case *deployment:
		return object.view()
	case *daemonSet:
		return object.view()
	default:
		return nil
	}
}

func (d *deployment) view() *Workload {
	progressing, available := d.Status.Conditions.Get("Progressing"), d.Status.Conditions.Get("Available")
	_, downscaled := d.Metadata.Annotations[downscalerAnnotation]
	w := &Workload{
		Wanted:         int(d.Spec.Replicas),
		Updated:        int(d.Status.UpdatedReplicas),
		Available:      int(d.Status.AvailableReplicas),
		Old:            max(int(d.Status.Replicas)-int(d.Status.UpdatedReplicas), 0),
		PastDeadline:   progressing.Reason == "ProgressDeadlineExceeded",
		BelowMinimum:   available.Status != "True" && d.Status.AvailableReplicas < d.Spec.Replicas,
		Downscaled:     downscaled,
		RolledAt:       progressing.LastUpdateTime.Time,
		AvailabilityAt: available.LastTransitionTime.Time,
		Template:       d.Spec.Template,
	}
	// Once a roll is complete the reason stays NewReplicaSetAvailable, however the Deployment is scaled.
	switch progressing.Reason {
	case "NewReplicaSetCreated", "FoundNewReplicaSet", "ReplicaSetUpdated", "ProgressDeadlineExceeded":
		w.Rolling = !w.Ready(100)
	default:
		w.Rolling = w.Old > 0 && w.Updated > 0
	}
	return w
}

func (d *daemonSet) view() *Workload {
	w := &Workload{
		Wanted:    int(d.Status.DesiredNumberScheduled),
		Updated:   int(d.Status.UpdatedNumberScheduled),
		Available: int(d.Status.NumberAvailable),
		Old:       max(int(d.Status.CurrentNumberScheduled)-int(d.Status.UpdatedNumberScheduled), 0),
		Template:  d.Spec.Template,
	}
	w.Rolling = w.Old > 0
	return w
}

// Ready reports whether every pod is of the current template, and that percentage of them,
// rounded down, is available.
func (w *Workload) Ready(percent int) bool {
	return w.Updated >= w.Wanted && w.Old == 0 && w.Available >= w.Updated*percent/100
}

// Pods describes the counts for people: "3 of 4 pods available, 2 updated".
func (w *Workload) Pods() string {
	text := strconv.Itoa(w.Available) + " of " + strconv.Itoa(w.Wanted) + " pods available"
	if w.Old > 0 || w.Updated < w.Wanted {
		text += ", " + strconv.Itoa(w.Updated) + " updated"
	}
	return text
}
